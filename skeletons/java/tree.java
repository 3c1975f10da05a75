@# The interface of `api.tree`. report/node_tree_text.cpp defines the formats.
  /** The kinds of node that have a name in Java. */
  public interface NodeKind {
@for node_kinds
    int N_${constant} = ${constant.number};
@end
  }

  /** What rules call their symbols in brackets. */
  public interface Field {
    int NONE = 0;
@for node_fields
    int F_${constant} = ${constant.number};
@end
  }

  /** A token or a phrase. No method recurses. */
  public static final class Node {
    private static final String[] yyKIND_NAMES = {
${node_names}
    };
    private static final String[] yyFIELD_NAMES = {
${field_names}
    };
    // 1 for a token whose name does not tell its text, and 2 for a list.
    private static final int[] yyTRAITS = yyunpack(
${node_traits}
    );

    private final int kind;
    private final String source;
    private int field, begin, end;
    private boolean isMissing, isError;
    private Node parent;
    private java.util.List<Node> children = java.util.Collections.emptyList();

    private Node(int kind, String source, int begin, int end) {
      this.kind = kind;
      this.source = source;
      this.begin = begin;
      this.end = end;
    }

    /** Compare it with the constants of NodeKind. */
    public int kind() {
      return kind;
    }

    public String name() {
      return yyKIND_NAMES[kind];
    }

    /** A constant of Field. */
    public int field() {
      return field;
    }

    public int begin() {
      return begin;
    }

    public int end() {
      return end;
    }

    public String text() {
      return source.substring(begin, end);
    }

    public boolean isToken() {
      return kind > yyERROR && kind < yyTERMINALS;
    }

    public boolean isList() {
      return yyTRAITS[kind] == 2;
    }

    /** Holds for a token that a repair has inserted. */
    public boolean isMissing() {
      return isMissing;
    }

    /** Holds for a token that was deleted, for what an error rule has caught, and for a root that is no sentence. */
    public boolean isError() {
      return isError;
    }

    /** Null for the root. */
    public Node parent() {
      return parent;
    }

    public java.util.List<Node> children() {
      return java.util.Collections.unmodifiableList(children);
    }

    /** The first child in that field, or null. */
    public Node child(int wanted) {
      return children.stream().filter(child -> child.field == wanted).findFirst().orElse(null);
    }

    /** Visits this node and each below it: one consumer before its children, and the other after them. */
    public void walk(java.util.function.Consumer<Node> before, java.util.function.Consumer<Node> after) {
      java.util.ArrayDeque<java.util.Iterator<Node>> path = new java.util.ArrayDeque<>();
      before.accept(this);
      path.push(children.iterator());
      for (Node at = this; !path.isEmpty();) {
        if (path.peek().hasNext()) {
          before.accept(at = path.peek().next());
          path.push(at.children.iterator());
        } else {
          after.accept(at);
          at = at.parent;
          path.pop();
        }
      }
    }

    private static void quote(StringBuilder out, String text, boolean isJson) {
      out.append('"');
      for (char c : text.toCharArray()) {
        int known = "\"\\\n\r\t".indexOf(c);
        if (known >= 0) {
          out.append('\\').append("\"\\nrt".charAt(known));
        } else if (c < ' ' || c == 0x7f) {
          out.append('\\').append(String.format(isJson ? "u%04x" : "x%02x", (int) c));
        } else {
          out.append(c);
        }
      }
      out.append('"');
    }

    /** On one line. */
    @Override
    public String toString() {
      StringBuilder out = new StringBuilder();
      walk(node -> {
        out.append(node.isToken() ? " " : " (");
        out.append(node.isMissing ? "MISSING:" : node.isError && node.kind != yyERROR ? "ERROR:" : "").append(node.name());
        if (yyTRAITS[node.kind] == 1 && !node.isMissing) quote(out.append(':'), node.text(), false);
      }, node -> out.append(node.isToken() ? "" : ")"));
      return out.substring(1);
    }

    public String json() {
      StringBuilder out = new StringBuilder(" ");
      walk(node -> {
        quote(out.append(out.charAt(out.length() - 1) == '}' ? "," : "").append("{\"kind\":"), node.name(), true);
        if (node.field != 0) quote(out.append(",\"field\":"), yyFIELD_NAMES[node.field], true);
        out.append(",\"begin\":").append(node.begin).append(",\"end\":").append(node.end);
        out.append(node.isMissing ? ",\"missing\":true" : node.isError ? ",\"error\":true" : "");
        out.append(node.isToken() ? ",\"text\":" : ",\"children\":[");
        if (node.isToken()) quote(out, node.text(), true);
      }, node -> out.append(node.isToken() ? "}" : "]}"));
      return out.substring(1);
    }
  }

@if scanner
  /** Parses with no actions of rules, and returns the root, also of a text with errors. */
  public Node parseTree(CharSequence text)${all_throws} {
    yysetText(text.toString());
    yystart();
    return (yybuilder = new yyBuilder(yysource)).build();
  }
@else
  /** Starts to parse a text with no actions, from its tokens. */
  public void startTree(CharSequence text)${throws} {
    yystart();
    yyisPushing = true;
    yyerrors = new java.util.ArrayList<>();
    yybuilder = new yyBuilder(text.toString());
  }

  /** Takes a token's code and its offsets, which must not go back. After the code 0 it returns the root, and before that null. */
  public Node pushToTree(int token, int begin, int end)${all_throws} {
    yypushed = Math.max(token, 0);
    yybegin = begin;
    yyend = end;
    Node root = yybuilder.build();
    yyisPushing = root == null;
    return root;
  }
@end
