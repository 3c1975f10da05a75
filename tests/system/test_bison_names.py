"""Code that reads Bison's private tables and variables gets from anoa what it gets from Bison."""

import pytest

import corpus
from comparison import assert_same_lines
from devkit.places import ANOA, BISON
from devkit.process import run
from devkit.reader import read_grammar
from differential.instrument import with_logging
from differential.sentences import sample

# Where a row lies differs between the two, so the program prints what the tables mean.
DUMP = r"""
static int entry(int base, int key) {
  return 0 <= base + key && base + key <= YYLAST && yycheck[base + key] == key;
}
static void dump(void) {
  printf("final %d\n", YYFINAL);
  for (int state = 0; state < YYNSTATES; ++state) {
    printf("state %d by %d, default %d:", state, yystos[state], yydefact[state]);
    for (int kind = 0; !yypact_value_is_default(yypact[state]) && kind < YYNTOKENS; ++kind) {
      if (!entry(yypact[state], kind)) continue;
      int action = yytable[yypact[state] + kind];
      printf(" %d=%d", kind, yytable_value_is_error(action) ? 0 : action);
    }
    puts("");
  }
  for (int rule = 1; rule <= YYNRULES; ++rule) printf("%d: %d %d\n", rule, yyr1[rule], yyr2[rule]);
}
static int goes_to(int state, int rule) {
  int column = yyr1[rule] - YYNTOKENS;
  return entry(yypgoto[column], state) ? yytable[yypgoto[column] + state] : yydefgoto[column];
}
static int steps, code;
static int yylex(void) { return code = code && scanf("%d", &code) == 1 ? code : 0; }
int main(void) {
  dump();
  for (; !feof(stdin); steps = 0) {
    code = 1;
    yyparse();
    while (yylex()) {}
  }
}
"""
PROLOGUE = r"""%code {
#include <stdio.h>
static int yylex(void), goes_to(int, int), steps;
#define yyerror(...) (void) printf("error in %d\n", *yyssp)
#define LOG printf("rule %d in %d, height %d, to %d\n", yyn, yystate, (int) (yyssp - yyss), \
                   goes_to(yyssp[-yyr2[yyn]], yyn)); if (++steps > 999) YYABORT
}
"""


@pytest.mark.parametrize("path, options", [
    *((corpus.GRAMMARS / "statements.y", options) for options in (
        "", "-Dparse.lac=full -Dparse.error=verbose", "-Dlr.default-reduction=accepting")),
    *(pytest.param(*grammar.values, "", marks=grammar.marks) if hasattr(grammar, "marks")
      else (grammar, "") for grammar in corpus.shared("gawk-3.1.0", "php-8.6.7"))],
    ids=lambda value: getattr(value, "stem", value))
def test_the_tables_the_stack_and_the_rule(anoa_as_bison, path, options, tmp_path):
    grammar = read_grammar(path).with_plain_names()
    codes = {token.name: 258 + number for number, token in enumerate(grammar.terminals)}
    text = PROLOGUE + str(with_logging(grammar, lambda site: "LOG;")) + "\n%%" + DUMP
    (tmp_path / "g.y").write_text(text)
    inputs = "".join(" ".join(str(codes.get(token, 999)) for token in sentence.tokens) + " 0\n"
                     for sentence in sample(grammar, 200, "tables"))

    def log(generator):
        run(generator, "-Wnone", *options.split(), "-o", "g.c", "g.y", cwd=tmp_path)
        run("gcc", "g.c", cwd=tmp_path)
        return run(tmp_path / "a.out", stdin=inputs)

    bisons = log(BISON)
    assert bisons.count("rule ") > 200 and bisons.count("error in") > 20
    assert_same_lines(log(anoa_as_bison), bisons, f"in {tmp_path}, the log")


@pytest.mark.parametrize("code, options, has_tables", [
    ("int f(void) { return yypact[0]; }", "", True),
    ("", "-Dapi.bison-tables", True),
    ('#include "errors.c"', "", True),
    ("int f(void) { return yypact[0]; }", "-Dapi.bison-tables=false", False),
    ('/* yypact */ char *s = "yystate";', "", False),
    ("#define yypact calc_pact", "", False),
    ('#include "errors.h"', "", False)])
def test_when_the_tables_are_written(code, options, has_tables, tmp_path):
    (tmp_path / "g.y").write_text(f"%{{\n{code}\n%}}\n%%\ns: 'a';")
    run(ANOA, *options.split(), "g.y", cwd=tmp_path)
    assert ("yycheck[]" in (tmp_path / "g.tab.c").read_text()) == has_tables


@pytest.mark.parametrize("use, compiles", [
    *((use, True) for use in ("goto yyerrlab1", "(void) YYFINAL", "(void) YYLAST",
                              "(void) YYSIZE_MAXIMUM", "(void) YYSTACK_ALLOC_MAXIMUM",
                              "(void) YYSIZEOF (int)", "(void) YYPTRDIFF_MAXIMUM")),
    *((f"(void) {name}", False) for name in ("yyn", "yyr1[1]", "yyr2[1]", "yystos[1]", "yystate"))])
def test_a_name_that_only_a_header_uses(use, compiles, tmp_path):
    """It is right, or else it is not there."""
    (tmp_path / "g.y").write_text("%code { int yylex(void); void yyerror(const char *); }\n"
                                  "%%\ns: 'a' { USE; };")
    run(ANOA, "g.y", cwd=tmp_path)
    run("gcc", "-fsyntax-only", f"-DUSE={use}", "g.tab.c", cwd=tmp_path, status=not compiles)
