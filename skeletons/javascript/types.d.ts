@# The types that TypeScript has in the module, and JavaScript beside it.
@if scanner
/** Both count from 1. A column is one ${scanner.utf8?code point$:byte}. */
@else
/** Counted as the scanner likes. */
@end
export interface Position {
  line: number;
  column: number;
}

@if scanner
/** The index of a phrase's first UTF-16 code unit, and that past its last, as `slice` takes them. */
@end
export interface Location {
  begin: ${scanner?number$:Position};
  end: ${scanner?number$:Position};
}

/** The kind is a code of `Kind`, or a token's name, alias or character. 0 ends the input. */
export interface Token {
  kind: number | string;
  value?: unknown;
  location?: Location;
}

/** One step of a repair. */
export interface Edit {
  action: "insert" | "delete" | "keep";
  token: string;
}

export interface Options {
  /** Gets each syntax error. Without it, the first is thrown even if the parser recovers. */
  onError?: (error: ParseError) => void;
}

/** The value of the start symbol. */
export type Result = ${result_type};
@if tree

export type NodeKind =
${node_kind_union};

export type Field =
${field_union};
@end
