@# The parser of `api.tree`. run/node_tree.cpp defines its nodes.
// For each slot: the kind of its node, if it makes one, and where its parts start. A part is three
// numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and its field.
const yySLOT_KINDS = [
${slot_kinds}
];
const yySLOT_PARTS = [
${slot_parts}
];
const yyPARTS = [
${rule_parts}
];

/** Each symbol on the stack has a run of the nodes that have no parent yet. */
class yyBuilder extends Parser {
  yysource = "";
  yyopen/*: TreeNode[]*/ = [];
  yystarts = [0]; // Where each run starts, by its index on the stack.
  yydropped/*: TreeNode[]*/ = []; // They go before the next token.
  yyedge = 0; // The end of the last token.
  yyisMissing = false;
  yyisBuilt = false;

  yystart(source/*: string*/)/*: this*/ {
    this.yysource = source;
@if repair
    this.yymender.insertable = yyINSERTABLE_IN_TREES;
@end
    this.yyreduce(yyNO_TOKEN);
    return this;
  }

  yybuild(tokens/*: Iterator<Token> | null*/)/*: void*/ {
    this.yytokens = tokens;
    while (!this.yyisBuilt) {
      const terminal = ${repair?this.yymender.next()$:this.yyread()};
      if (terminal < 0) return;
      if (!this.yyisStuck) this.yytake(terminal);
      else if (terminal !== yyEND) this.yydrop(terminal);
      // Rules may name the end of the input too.
      while (terminal === yyEND && !this.yyisStuck && !this.yyisAccepted) this.yytake(terminal);
      if (terminal === yyEND) this.yyfinish();
    }
  }
@if repair

  yyinvent(_terminal/*: number*/, isMissing/*: boolean*/)/*: void*/ {
    this.yyisMissing = isMissing;
  }

  yygiveUp()/*: void*/ {
    this.yyisStuck = true;
  }
@end

  /** Tokens never overlap or leave the text, whatever the scanner says. */
  yytoken(terminal/*: number*/)/*: TreeNode*/ {
@if scanner
    const { yybegin: begin, yyend: end } = this;
@else
    const begin = this.yyplace?.begin.column ?? 0, end = this.yyplace?.end.column ?? 0;
@end
    const edge = this.yyedge;
    if (!this.yyisMissing) this.yyedge = Math.max(edge, Math.min(end, this.yysource.length));
    const node = new TreeNode(terminal, this.yysource, Math.max(edge, Math.min(begin, this.yyedge)), this.yyedge);
    [node.isMissing, this.yyisMissing] = [this.yyisMissing, false];
    return node;
  }

  yydrop(terminal/*: number*/)/*: void*/ {
    const node = this.yytoken(terminal);
    node.isError = true;
    this.yydropped.push(node);
  }

  yytakeDropped()/*: void*/ {
    if (this.yydropped.length > 0) for (const node of this.yydropped.splice(0)) this.yyopen.push(node);
  }

  yytake(terminal/*: number*/)/*: void*/ {
    if (this.yyquiet === 0 && !yyfits(this.yystates, this.yytop, terminal)) {
      const error = this.yyunexpected(terminal, this.yytop);
@if !errors.exact
      error.message = "syntax error, unexpected " + yywithoutArticle(yyWORDS[terminal]);
@end
      this.yyreport(error);
    }
    let state;
    while ((state = this.yyreduce(terminal)) >= ${code_count}) {
      if (this.yyisAccepted || !this.yycatch(terminal)) return;
    }
    this.yystates[++this.yytop] = state;
    this.yystarts[this.yytop] = this.yyopen.length;
    if (terminal !== yyEND) {
      this.yytakeDropped();
      this.yyopen.push(this.yytoken(terminal));
    }
    if (this.yyquiet > 0) this.yyquiet -= 1;
    this.yyreduce(yyNO_TOKEN);
  }

  /** Pops to a state that shifts the token error. Tells whether to try the token again. */
  yycatch(terminal/*: number*/)/*: boolean*/ {
    const discards = this.yyquiet === 3;
    let top = this.yytop;
    this.yyquiet = 3;
    while (top >= 0 && yyaction(this.yystates[top], yyERROR) >= ${code_count}) top -= 1;
    this.yyisStuck = top < 0 || (discards && terminal === yyEND);
    if (terminal !== yyEND && (discards || this.yyisStuck)) this.yydrop(terminal);
    if (this.yyisStuck) return false;
    this.yystarts[this.yytop + 1] = this.yyopen.length;
    this.yystates[this.yytop = top + 1] = yyaction(this.yystates[top], yyERROR);
    this.yytakeDropped();
    this.yyreduce(yyNO_TOKEN);
    return !discards;
  }

  /** Makes the reductions that a token calls for, or those that need none. Gives the next action. */
  yyreduce(terminal/*: number*/)/*: number*/ {
    const states = this.yystates;
    while (terminal >= 0 || states[this.yytop] < ${slot_count}) {
      const slot = yyaction(states[this.yytop], terminal) - ${code_count};
      if (slot < ${first_reducing_slot}) {
        this.yyisAccepted = slot >= ${first_accepting_slot};
        return ${code_count} + slot;
      }
      this.yystarts[this.yytop + 1] = this.yyopen.length;
      if (yySLOT_PARTS[slot] !== 0) this.yyshape(yySLOT_PARTS[slot]);
      this.yytop += 1 - yySLOT_LENGTHS[slot];
      if (yySLOT_KINDS[slot] !== 0) this.yyadopt(yySLOT_KINDS[slot], this.yystarts[this.yytop], this.yyopen.length);
      states[this.yytop] = yygoto(states[this.yytop - 1], slot);
    }
    return states[this.yytop];
  }

  /** From the right, so that the runs still to come stay where they are. */
  yyshape(start/*: number*/)/*: void*/ {
    let part = start;
    while (yyPARTS[part] !== 0) part += 3;
    for (let symbol = this.yytop + 1; (part -= 3) >= start;) {
      const holder = yyPARTS[part + 1], field = yyPARTS[part + 2];
      let end = this.yystarts[symbol];
      const first = this.yystarts[yyPARTS[part] === 1 ? --symbol : symbol];
      if (holder !== 0) end = this.yyadopt(holder, first, end);
      for (let at = first; field !== 0 && at < end; at += 1) {
        const node = this.yyopen[at];
        if (holder !== 0 || !node.isError) node.field ??= yyFIELD_NAMES[field]/*:: as Field*/;
      }
    }
  }

  /**
   * Puts some open nodes under a new one, and returns the index after that. Empty ones at the front
   * move up to the first with text, so that no node starts with skipped text.
   */
  yyadopt(kind/*: number*/, first/*: number*/, end/*: number*/)/*: number*/ {
    const open = this.yyopen, children = open.slice(first, end);
    const solid = children.findIndex(child => child.begin < child.end);
    for (let at = 0; at < solid; at += 1) {
      for (const below of children[at].walk()) below.begin = below.end = children[solid].begin;
    }
    const edge = end > 0 ? open[end - 1].end : 0;
    const node = new TreeNode(kind, this.yysource, first < end ? children[0].begin : edge, edge, children);
    node.isError = kind === yyERROR;
    for (const child of children) child.parent = node;
    open.splice(first, end - first, node);
    return first + 1;
  }

  yyfinish()/*: void*/ {
@if has_root_node
    if (!this.yyisAccepted) {
      this.yytakeDropped();
      this.yyadopt(${root_kind}, 0, this.yyopen.length);
    }
    const [root] = this.yyopen;
    root.children = root.children.concat(this.yydropped);
    for (const node of this.yydropped) node.parent = root;
@else
    this.yytakeDropped();
    this.yyadopt(${root_kind}, 0, this.yyopen.length);
    const [root] = this.yyopen;
@end
    [root.begin, root.end, root.isError] = [0, this.yysource.length, !this.yyisAccepted];
    this.yyisBuilt = true;
  }
}
