@# The parser of `api.tree`. run/node_tree.cpp defines its nodes.
  // For each slot: the kind of its node, if it makes one, and where its parts start. A part is three
  // numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and its field.
  private static final int[] yySLOT_KINDS = yyunpack(
${slot_kinds}
  );
  private static final int[] yySLOT_PARTS = yyunpack(
${slot_parts}
  );
  private static final int[] yyPARTS = yyunpack(
${rule_parts}
  );

  /** Each symbol on the parser's stack of states has a run of the nodes that have no parent yet. */
  private final class yyBuilder {
    final String source;
    final java.util.List<Node> open = new java.util.ArrayList<>();
    final java.util.List<Node> dropped = new java.util.ArrayList<>(); // They go before the next token.
    int[] starts = new int[yystates.length]; // Where each run starts, by its index on the stack.
    int edge; // The end of the last token.
    boolean isMissing, isStuck, isAccepted;
    Node root;

    yyBuilder(String source) {
      this.source = source;
@if repair
      yymender = new yyMender(yyINSERTABLE_IN_TREES);
@end
      reduce(yyNO_TOKEN);
    }

    /** Null if it must wait for a token. */
    Node build()${all_throws} {
      while (root == null) {
        int terminal = ${repair?yymender.next()$:yyread()};
@if repair
        isStuck |= yymender.hasGivenUp;
        if (yymender.hasGivenUp) terminal = yyEND;
@end
        if (terminal < 0) break;
        if (isStuck) drop(terminal);
        if (!isStuck) take(terminal == yyERROR ? yyINVALID : terminal);
        // Rules may name the end of the input too.
        while (terminal == yyEND && !isStuck && !isAccepted) take(terminal);
        if (terminal == yyEND) finish();
      }
      return root;
    }

    /** Tokens never overlap or leave the text, whatever the scanner says. */
    Node token(int terminal) {
      int from = edge;
      if (!isMissing) edge = Math.max(from, Math.min(yyend, source.length()));
      Node node = new Node(terminal == yyERROR ? yyINVALID : terminal, source, Math.max(from, Math.min(yybegin, edge)), edge);
      node.isMissing = isMissing;
      isMissing = false;
      return node;
    }

    void drop(int terminal) {
      if (terminal == yyEND) return;
      dropped.add(token(terminal));
      dropped.get(dropped.size() - 1).isError = true;
    }

    void takeDropped() {
      open.addAll(dropped);
      dropped.clear();
    }

    /** Starts the run of a symbol above the top. */
    void mark() {
      if (yytop + 2 >= yystates.length) yygrow();
      if (starts.length < yystates.length) starts = java.util.Arrays.copyOf(starts, yystates.length);
      starts[yytop + 1] = open.size();
    }

    void take(int terminal) {
      if (yyerrstatus_ == 0 && !yyfits(terminal)) {
        Context context = new Context(new yyTrial(yystates, yytop), terminal);
        yyreport(context, ${errors.exact?yymessageOf(context)$:"syntax error, unexpected " + yywithoutArticle(yyWORDS[terminal])});
      }
      int state;
      while ((state = reduce(terminal)) >= yyCODES) {
        if (isAccepted || !recover(terminal)) return;
      }
      mark();
      yystates[++yytop] = state;
      if (terminal != yyEND) {
        takeDropped();
        open.add(token(terminal));
      }
      if (yyerrstatus_ > 0) --yyerrstatus_;
      reduce(yyNO_TOKEN);
    }

    /** Pops to a state that shifts the token error. Tells whether to try the token again. */
    boolean recover(int terminal) {
      boolean discards = yyerrstatus_ == 3;
      int top = yytop;
      yyerrstatus_ = 3;
      while (top >= 0 && yyactionOf(yystates[top], yyERROR) >= yyCODES) --top;
      isStuck = top < 0 || discards && terminal == yyEND;
      if (discards || isStuck) drop(terminal);
      if (isStuck) return false;
      mark();
      yystates[yytop = top + 1] = yyactionOf(yystates[top], yyERROR);
      takeDropped();
      reduce(yyNO_TOKEN);
      return !discards;
    }

    /** Makes the reductions that a token calls for, or those that need none. Returns the next action. */
    int reduce(int terminal) {
      while (terminal >= 0 || yystates[yytop] < yySLOTS) {
        int slot = yyactionOf(yystates[yytop], terminal) - yyCODES;
        if (slot < yyFIRST_REDUCING) {
          isAccepted = slot >= yyFIRST_ACCEPTING;
          return yyCODES + slot;
        }
        mark();
        shape(yySLOT_PARTS[slot]);
        yytop += 1 - yySLOT_LENGTHS[slot];
        if (yySLOT_KINDS[slot] != 0) adopt(yySLOT_KINDS[slot], starts[yytop], open.size());
        yystates[yytop] = yygoto(yystates[yytop - 1], slot);
      }
      return yystates[yytop];
    }

    /** From the right, so that the runs still to come stay where they are. */
    void shape(int start) {
      int part = start;
      while (yyPARTS[part] != 0) part += 3;
      for (int symbol = yytop + 1; (part -= 3) >= start;) {
        int holder = yyPARTS[part + 1], field = yyPARTS[part + 2];
        int end = starts[symbol], first = starts[yyPARTS[part] == 1 ? --symbol : symbol];
        if (holder != 0) end = adopt(holder, first, end);
        for (int at = first; field != 0 && at < end; ++at) {
          if (open.get(at).field == 0 && (holder != 0 || !open.get(at).isError)) open.get(at).field = field;
        }
      }
    }

    /**
     * Puts some open nodes under a new one, and returns the index after that. Empty ones at the front
     * move up to the first with text, so that no node starts with skipped text.
     */
    int adopt(int kind, int first, int end) {
      int solid = first, last = end > 0 ? open.get(end - 1).end : 0;
      while (solid < end && open.get(solid).begin == open.get(solid).end) ++solid;
      for (int at = first; at < solid && solid < end; ++at) {
        int begin = open.get(solid).begin;
        open.get(at).walk(below -> below.begin = below.end = begin, below -> { });
      }
      Node node = new Node(kind, source, first < end ? open.get(first).begin : last, last);
      node.isError = kind == yyERROR;
      node.children = new java.util.ArrayList<>(open.subList(first, end));
      for (Node child : node.children) child.parent = node;
      open.subList(first, end).clear();
      open.add(first, node);
      return first + 1;
    }

    void finish() {
      if (!isAccepted${!has_root_node? || root == null}) {
        takeDropped();
        adopt(${root_kind}, 0, open.size());
      }
      root = open.get(0);
      root.children.addAll(dropped);
      for (Node node : dropped) node.parent = root;
      root.begin = 0;
      root.end = source.length();
      root.isError = !isAccepted;
    }
  }
