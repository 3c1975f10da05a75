@# The interface of `api.tree`. report/node_tree_text.cpp defines the formats.
const yyNODE_NAMES/*: NodeKind[]*/ = [
${node_names}
];
const yyFIELD_NAMES = [
${field_names}
];
// 1 for a token whose name does not tell its text, and 2 for a list.
const yyNODE_TRAITS = [
${node_traits}
];
const yyNO_CHILDREN/*: TreeNode[]*/ = [];

function yyquoted(text/*: string*/, isJson/*: boolean*/)/*: string*/ {
  const escape = (character/*: string*/) => {
    const code = character.charCodeAt(0), known = '"\\\n\r\t'.indexOf(character);
    if (known >= 0) return "\\" + '"\\nrt'[known];
    if (!isJson) return "\\x" + code.toString(16).padStart(2, "0");
    return code < 0x80 ? "\\u" + code.toString(16).padStart(4, "0") : "\\ufffd";
  };
  return `"$${text.replace(/["\\\0-\x1f\x7f${scanner && !scanner.utf8?-\xff}]/g, escape)}"`;
}

/**
 * A token or a phrase. A token that a repair has inserted is missing. One that was deleted is an
 * error, as are what an error rule has caught and a root that is no sentence. No method recurses.
 */
export class TreeNode {
  /** What its rule calls it in brackets. */
  field/*: Field | null*/ = null;
  begin/*: number*/;
  end/*: number*/;
  children/*: readonly TreeNode[]*/;
  parent/*: TreeNode | null*/ = null;
  isMissing = false;
  isError = false;
  yykind/*: number*/;
  yysource/*: string*/;

  constructor(kind/*: number*/, source/*: string*/, begin/*: number*/, end/*: number*/, children = yyNO_CHILDREN) {
    this.yykind = kind;
    this.yysource = source;
    this.begin = begin;
    this.end = end;
    this.children = children;
  }

  get kind()/*: NodeKind*/ {
    return yyNODE_NAMES[this.yykind];
  }

  get isToken()/*: boolean*/ {
    return this.yykind > yyERROR && this.yykind < ${terminal_count};
  }

  get isList()/*: boolean*/ {
    return yyNODE_TRAITS[this.yykind] === 2;
  }

  get text()/*: string*/ {
    return this.yysource.slice(this.begin, this.end);
  }

  /** The first child in that field. */
  child(field/*: Field*/)/*: TreeNode | undefined*/ {
    return this.children.find(child => child.field === field);
  }

  /** This node and all below it, in preorder. */
  *walk()/*: Generator<TreeNode>*/ {
    for (const [node, isEntering] of this.visits()) if (isEntering) yield node;
  }

  /** Each of those nodes twice: with true before its children, and with false after them. */
  *visits()/*: Generator<[TreeNode, boolean]>*/ {
    const due/*: [TreeNode, boolean][]*/ = [[this, true]];
    for (let visit = due.pop(); visit; visit = due.pop()) {
      const [node, isEntering] = visit;
      yield visit;
      if (!isEntering) continue;
      due.push([node, false]);
      for (let at = node.children.length - 1; at >= 0; at -= 1) due.push([node.children[at], true]);
    }
  }

  /** On one line. */
  toString()/*: string*/ {
    let line = "";
    for (const [node, isEntering] of this.visits()) {
      if (!isEntering) {
        if (!node.isToken) line += ")";
        continue;
      }
      const mark = node.isMissing ? "MISSING:" : node.isError && node.yykind !== yyERROR ? "ERROR:" : "";
      line += (node.isToken ? " " : " (") + mark + node.kind;
      if (yyNODE_TRAITS[node.yykind] === 1 && !node.isMissing) line += ":" + yyquoted(node.text, false);
    }
    return line.slice(1);
  }

  /** Unlike JSON.stringify, it takes any depth. */
  json()/*: string*/ {
    let json = "", comma = "";
    for (const [node, isEntering] of this.visits()) {
      if (isEntering) {
        json += `$${comma}{"kind":$${JSON.stringify(node.kind)}$${node.field ? `,"field":"$${node.field}"` : ""}`;
        json += `,"begin":$${node.begin},"end":$${node.end}`;
        json += node.isMissing ? ',"missing":true' : node.isError ? ',"error":true' : "";
        json += node.isToken ? ',"text":' + yyquoted(node.text, true) : ',"children":[';
      } else {
        json += node.isToken ? "}" : "]}";
      }
      comma = isEntering ? "" : ",";
    }
    return json;
  }
}

@if scanner
/** Parses with no actions, and returns the root, also of a text with errors. */
export function parseTree(source/*: string | Input*/${parse.formals}, options/*: Options*/ = {})/*: TreeNode*/ {
  const builder = new yyBuilder(${parse.formals?${parse.argument_list}, }options);
  builder.input = typeof source === "string" ? new Input(source) : source;
  builder.yystart(builder.input.text).yybuild(null);
  return builder.yyopen[0];
}
@else
/** Parses a text with no actions, from its tokens' kinds and their offsets. */
export class TreeBuilder {
  errors/*: ParseError[]*/;
  yybuilder/*: yyBuilder*/;

  constructor(text/*: string*/${parse.formals}, options/*: Options*/ = {}) {
    this.yybuilder = new yyBuilder(${parse.formals?${parse.argument_list}, }options).yystart(text);
    this.errors = this.yybuilder.errors;
  }

  /** The offsets must not go back. An error's location has them as its columns, on line 0. */
  push(kind/*: number | string*/, begin/*: number*/, end/*: number*/)/*: void*/ {
    const location = { begin: { line: 0, column: begin }, end: { line: 0, column: end } };
    this.yybuilder.yybuild([{ kind, location }].values());
  }

  /** Ends the input, and returns the root, also of a text with errors. */
  finish()/*: TreeNode*/ {
    this.push(0, this.yybuilder.yysource.length, this.yybuilder.yysource.length);
    return this.yybuilder.yyopen[0];
  }
}
@end
