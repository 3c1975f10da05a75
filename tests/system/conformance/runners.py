"""Builds a program around a grammar, in each language."""

from dataclasses import dataclass
from pathlib import Path

from conformance.text import JAVAC
from devkit.grammar import Grammar
from devkit.places import ANOA
from devkit.process import Word, run
from differential.instrument import Site, with_logging
from differential.java_driver import STATEMENTS

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Runner:
    output: str
    declarations: str
    code_of: str  # How the program spells the code of the token named {}.
    action: str
    statements: dict[str, str]  # For the C in a grammar's own actions.
    build: str
    command: str
    tag: str = ""
    invalid: str = "9999"

    def make(self, grammar: Grammar, directives: str, folder: Path) -> list[Word]:
        codes = [token.name if token.name.startswith("'") else self.code_of.format(token.name)
                 for token in grammar.terminals]
        symbols = [*(token.name for token in grammar.terminals),
                   *dict.fromkeys(rule.lhs for rule in grammar.rules)]
        declarations, rules = str(with_logging(grammar, self._action, self.tag)).split("\n%%\n")
        program = (HERE / f"program{Path(self.output).suffix}.in").read_text()
        (folder / "parser.y").write_text("\n".join([
            self.declarations, "%define parse.error exact", "%define api.token.prefix {TOKEN_}",
            directives, declarations, f"%type {self.tag} {' '.join(symbols)}" * bool(self.tag),
            "%%", rules, "%%", program.replace("CODES", ", ".join([*codes, self.invalid]))]))
        run(ANOA, "-Wnone", "-o", self.output, "parser.y", cwd=folder)
        assert run("sh", "-c", self.build, cwd=folder) == ""
        return [*self.command.split()]

    def _action(self, site: Site) -> str:
        terms = [f"{2 * at + 1} * ${at}" for at in site.operands if at not in site.valueless]
        name = f"{site.label.partition('#')[0]} {len(site.operands)}"
        value = f"({' + '.join([str(len(site.label)), *terms])}) % 10007"
        return (self.action.format(value=value, name="@ 0" if site.is_midrule else name)
                + self.statements.get(site.code, site.code))


C_ACTION = '$$ = {value}; printf("reduce {name} %d %d\\n", $$, tokens_read);'
C_PROLOGUE = "%define api.value.type {int}\n%code {\n#include <stdio.h>\nstatic int tokens_read;\n"
SANITIZED = "-fsanitize=address,undefined -fno-sanitize-recover=all"

RUNNERS = {
    "c": Runner(
        "parser.c", C_PROLOGUE + "int yylex(void);\nvoid yyerror(const char *message);\n}",
        "TOKEN_{}", C_ACTION, {}, f"gcc {SANITIZED} -DYYINITDEPTH=3 -o parser parser.c",
        "./parser"),
    "c++": Runner(
        "parser.cc", f'%language "c++"\n{C_PROLOGUE}int yylex(int *value);\n}}',
        "yy::parser::token::TOKEN_{}", C_ACTION, {}, f"g++ {SANITIZED} -o parser parser.cc",
        "./parser"),
    "go": Runner(
        "parser.go",
        '%language "go"\n%{\npackage main\nimport ("os";"fmt";"bufio";"strings")\n%}\n'
        "%union {\nnumber int\n}",
        "TOKEN_{}", '$$={value};fmt.Println("reduce {name}",$$,tokensRead);',
        {"yyerrok;": "Errflag = 0", "yyclearin;": "yyrcvr.char = -1"},
        "gofmt -d parser.go && go vet parser.go && go build -o parser parser.go", "./parser",
        "<number>"),
    "python": Runner(
        "parser.py", '%language "python"\n%{\nimport sys\nfrom collections.abc import Iterator\n%}',
        "Kind.TOKEN_{}", '$$ = {value}; print("reduce {name}", $$, tokens_read);',
        {"yyerrok;": "yyparser.errok()", "yyclearin;": "yyparser.clearin()"},
        "", "/usr/bin/python3 parser.py", "<int>"),
    "javascript": Runner(
        "parser.mjs", '%language "javascript"', "Kind.TOKEN_{}",
        '$$ = {value}; console.log(`reduce {name} ${{$$}} ${{tokensRead}}`);',
        {"yyerrok;": "yyparser.errok();", "yyclearin;": "yyparser.clearin();"},
        "", "node parser.mjs", "<number>"),
    "rust": Runner(
        "parser.rs", '%language "rust"', "Token::TOKEN_{}",
        '$$ = {value}; println!("reduce {name} {{}} {{}}", $$, tokens_read());',
        {"yyerrok;": "yyparser.errok();", "yyclearin;": "yyparser.clearin();"},
        "/usr/bin/rustc --edition 2021 parser.rs", "./parser", "<i64>", "invalid"),
    "java": Runner(
        "YYParser.java", '%language "java"', "TOKEN_{}",
        '$$ = {value}; System.out.println("reduce {name} " + $$ + " " + Main.tokensRead);',
        STATEMENTS, f"{JAVAC} YYParser.java", "java Main", "<Integer>"),
}
