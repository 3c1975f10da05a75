  public static final String bisonVersion = "3.8.2";
  public static final String bisonSkeleton = "lalr1.java";

  /** An action can return these, to end the parse or to start error recovery. */
  public static final int YYACCEPT = 0, YYABORT = 1, YYERROR = 2;
@if push
  /** The parser needs another token. */
  public static final int YYPUSH_MORE = 4;
@end
@if scanner

  /** The index of a phrase's first char, and that past its last, as substring takes them. */
  public static final class ${Location} {
    public final int begin, end;

    public ${Location}(int begin, int end) {
      this.begin = begin;
      this.end = end;
    }

    @Override
    public String toString() {
      return begin + "-" + end;
    }
  }
@elif locations

  /** From the first position of a phrase to the one past it. */
  public static class ${Location} {
    public ${Position} begin;
    public ${Position} end;

    /** An empty range. */
    public ${Location}(${Position} at) {
      this(at, at);
    }

    public ${Location}(${Position} begin, ${Position} end) {
      this.begin = begin;
      this.end = end;
    }

    @Override
    public String toString() {
      return begin.equals(end) ? begin.toString() : begin + "-" + end;
    }
  }
@end

  /** The tokens and the nonterminals. */
  public enum SymbolKind {
${symbol_kinds}
    ;

    private static final SymbolKind[] yyALL = values();

    static SymbolKind get(int code) {
      return yyALL[code];
    }

    public int getCode() {
      return ordinal();
    }

    public String getName() {
      return ${translations?yyTRANSLATABLE[ordinal()] != 0 ? i18n(yyNAMES[ordinal()]) : }yyNAMES[ordinal()];
    }
  }

  /** ${scanner?The codes of the tokens$:What the parser needs of a scanner, and the codes of the tokens}. */
  public interface Lexer {
${token_constants}
@if !scanner
  @if pull

    /** Returns the code of the next token. */
    int yylex()${lex_throws};

    /** The value of that token. */
    ${Value} getLVal();
    @if locations

    ${Position} getStartPos();

    ${Position} getEndPos();
    @end
  @end

    void yyerror(${locations?${Location} where, }String message);
  @if errors.custom

    void reportSyntaxError(Context context);
  @end
  @if openers

    int getLine(${Location} where);
  @end
@end
  }
@if code.lexer

  private class YYLexer implements Lexer {
${code.lexer}
  }
@end
@if scanner || mends

  /** One step of a repair. */
  public static final class Edit {
    public enum Action { KEEP, INSERT, DELETE }

    public final Action action;
    public final SymbolKind token;

    Edit(Action action, int terminal) {
      this.action = action;
      this.token = SymbolKind.get(terminal);
    }
  }

  public static final class SyntaxError {
    public final String message;
    /** Where the token starts.${scanner? Lines and columns count from 1, and a column is one code point.} */
    public final int offset${scanner?, line, column};
    /** What a repair assumes, from the token on. */
    public final java.util.List<Edit> repair;

    SyntaxError(String message, int offset${scanner?, int line, int column}, java.util.List<Edit> repair) {
      this.message = message;
      this.offset = offset;
  @if scanner
      this.line = line;
      this.column = column;
  @end
      this.repair = repair;
    }

    @Override
    public String toString() {
      return ${scanner?line + ":" + column$:offset} + ": " + message;
    }
  }

  private java.util.List<SyntaxError> yyerrors = new java.util.ArrayList<>();

  /** Those of the last ${scanner?parse$:tree}. */
  public final java.util.List<SyntaxError> getErrors() {
    return yyerrors;
  }
@end

@if !scanner
  private final Lexer yylexer;
@end
@for parameters
  protected final ${parameter};
@end
@if code.lexer

  public ${class}(${lex.formal_list}${lex.formals?${parse.formals}$:${parse.formal_list}})${init_throws} {
${code.init}
    this.yylexer = new YYLexer(${lex.argument_list});
  @for parameters
    this.${parameter.name} = ${parameter.name};
  @end
  }
@end

  ${code.lexer?protected$:public} ${class}(${scanner?${parse.formal_list}$:Lexer yylexer${parse.formals}})${init_throws} {
${code.init}
@if !scanner
    this.yylexer = yylexer;
@end
@for parameters
    this.${parameter.name} = ${parameter.name};
@end
  }

  public final int getNumberOfErrors() {
    return yynerrs;
  }

  /** As in Bison's parsers, and against its manual, this is false while recovery is under way. */
  public final boolean recovering() {
    return yyerrstatus_ == 0;
  }

@if scanner
  /** Adds an error at the token that was read last. */
  public final void yyerror(String message) {
    yyerrors.add(yyerrorAt(yybegin, message, java.util.Collections.emptyList()));
  }

  public final void yyerror(${Location} where, String message) {
    yyerrors.add(yyerrorAt(where.begin, message, java.util.Collections.emptyList()));
  }
@else
  public final void yyerror(String message) {
    yylexer.yyerror(${locations?(${Location}) null, }message);
  }
  @if locations

  public final void yyerror(${Location} where, String message) {
    yylexer.yyerror(where, message);
  }

  public final void yyerror(${Position} where, String message) {
    yylexer.yyerror(new ${Location}(where), message);
  }
  @end
@end
