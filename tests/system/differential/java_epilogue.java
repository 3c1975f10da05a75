// The program of protocol.py. A line that starts with `//NAME` counts if that option is on.
class Main implements YYParser.Lexer {
  static final int[] codes = {CODES};
  static int tokensRead;
  final String[] words;

  Main(String line) {
    words = line.split(" ");
    tokensRead = 0;
  }

  public int yylex() {
    System.out.println("scan");
    return ++tokensRead + 1 >= words.length ? 0 : codes[Integer.parseInt(words[tokensRead + 1])];
  }

  public Object getLVal() { return tokensRead; }
  public Integer getStartPos() { return 10 * tokensRead; }
  public Integer getEndPos() { return 10 * tokensRead + 5; }
  public void yyerror(String message) { System.out.println("message " + message); }
  //locations public void yyerror(YYParser.Location where, String message) { yyerror(where.begin + "-" + where.end + message); }
  //custom public void reportSyntaxError(YYParser.Context context) {
  //custom   YYParser.SymbolKind[] expected = new YYParser.SymbolKind[YYParser.Context.NTOKENS];
  //custom   context.getExpectedTokens(expected, expected.length);
  //custom   yyerror(context.getToken() + " " + java.util.Arrays.toString(expected));
  //custom }

  boolean parse() throws java.io.IOException {
    YYParser parser = new YYParser(this);
    //pull return parser.parse();
    //push int status = YYParser.YYPUSH_MORE;
    //push while (status == YYParser.YYPUSH_MORE) status = parser.push_parse(yylex(), getLVal(), getEndPos());
    //push return status == YYParser.YYACCEPT;
  }

  public static void main(String[] arguments) throws java.io.IOException {
    for (java.util.Scanner lines = new java.util.Scanner(System.in); lines.hasNextLine();) {
      System.out.println("sentence");
      System.out.println("result " + (new Main(lines.nextLine()).parse() ? 0 : 1));
    }
  }
}
