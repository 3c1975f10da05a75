export interface Result {
  /** The exit status, as the command has it. */
  status: number;
  output: string;
  errors: string;
  /** The files that the run has made or changed, by name. */
  files: Record<string, string>;
}

/** Offsets count UTF-16 units, as `slice` does. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

export interface Finding {
  severity: 'error' | 'warning' | 'info' | 'hint';
  from: number;
  to: number;
  message: string;
  fixes: {title: string; edits: Edit[]}[];
}

/** Runs anoa in an empty folder in memory, which holds `files`. The name "-" is standard input. */
export function run(words: string[], files?: Record<string, string>): Promise<Result>;

/** A grammar's errors, warnings and conflicts. To `explain` conflicts may take seconds. */
export function check(grammar: string, options?: {explain?: boolean; mostStates?: number}): Promise<Finding[]>;
