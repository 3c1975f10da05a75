@# The program of --main.
  private static int yyparseFile(String path${tree?, String option}) throws Exception {
    String name = path.equals("-") ? "<stdin>" : path;
    java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
    try (java.io.InputStream stream = path.equals("-") ? System.in : new java.io.FileInputStream(path)) {
      byte[] block = new byte[65536];
      for (int count; (count = stream.read(block)) >= 0;) bytes.write(block, 0, count);
    } catch (java.io.IOException failure) {
      System.err.println(name + ": " + failure.getMessage());
      return 2;
    }
    ${class} parser = new ${class}();
    String text = bytes.toString("${scanner.utf8?UTF-8$:ISO-8859-1}");
@if tree
    boolean isAccepted = !option.isEmpty() || parser.parse(text);
    if (!option.isEmpty()) {
      Node root = parser.parseTree(text);
      System.out.write(((option.equals("--json") ? root.json() : root) + "\n").getBytes("UTF-8"));
    }
@else
    boolean isAccepted = parser.parse(text);
@end
    for (SyntaxError error : parser.getErrors()) System.err.write((name + ":" + error + "\n").getBytes("UTF-8"));
    return isAccepted && parser.getErrors().isEmpty() ? 0 : 1;
  }

  public static void main(String[] arguments) throws Exception {
@if tree
    String option = arguments.length > 0 && arguments[0].matches("--tree|--json") ? arguments[0] : "";
@end
    int at = ${tree?option.isEmpty() ? 0 : 1$:0}, worst = at == arguments.length ? yyparseFile("-"${tree?, option}) : 0;
    for (; at < arguments.length; ++at) worst = Math.max(worst, yyparseFile(arguments[at]${tree?, option}));
    System.out.flush();
    System.exit(worst);
  }
