"""Builds the programs of each race. Each prints a checksum and its seconds."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory


from benchmarks.race.notation import FLAGS
from benchmarks.text.languages import Language, Rule
from devkit.places import ANOA, BISON, FLEX
from devkit.process import Word, run

HERE = Path(__file__).parent
Commands = dict[str, list[Word]]


def text_of(language: Language, size: int, folder: Path) -> bytes:
    """The real files that the grammar accepts, repeated to at least that size."""
    (folder / "judge.y").write_text(
        pattern_lines(language, "", "") + rule_lines(language, lambda _: ""))
    run(ANOA, "-Wnone", "--main", "-o", "judge.c", "judge.y", cwd=folder)
    run("gcc", "-o", "judge", "judge.c", cwd=folder)
    texts = {str(number): text for number, text in enumerate(language.texts())}
    with TemporaryDirectory() as cases:
        for name, part in texts.items():
            Path(cases, name).write_bytes(part)
        errors = run("sh", "-c", '"$@" || true', "sh", folder / "judge", *texts, cwd=Path(cases))
    rejected = {line.partition(":")[0] for line in errors.splitlines()}
    parts = [part for name, part in texts.items() if name not in rejected]
    text = bytearray()
    while parts and len(text) < size:
        for part in parts:
            text += part * (len(text) < size)
    return bytes(text)


def pattern_lines(language: Language, tag: str, action: str) -> str:
    return "".join(["%define scanner.case insensitive\n" * language.is_caseless,
                    *(f"%token {tag} {name} /{pattern.common}/ {action}\n"
                      for name, pattern in language.tokens.items()),
                    *(f"%skip /{pattern.common}/\n" for pattern in language.skips)])


def rule_lines(language: Language, action: Callable[[Rule], str], by_name: bool = False,
               tag: str = "", top: str = "") -> str:
    names = language.literals() if by_name else {}
    types = f"%type {tag} {' '.join(dict.fromkeys(rule.lhs for rule in language.rules()))}\n"
    tokens = f"%token {' '.join(names.values())}\n%token {tag} {' '.join(language.tokens)}\n"
    levels = re.sub(r'"\S+?"', lambda text: names.get(text[0], text[0]), language.levels)
    return f"{tokens * by_name}{types * bool(tag)}{levels}%%\ntop: start {top};\n" + "".join(
        f"{rule.lhs}: {' '.join(names.get(symbol, symbol) for symbol in rule.symbols)} "
        f"{rule.precedence and '%prec ' + names.get(rule.precedence, rule.precedence) + ' '}"
        f"{'' if rule.is_chain else action(rule)};\n" for rule in language.rules())


def checksum_action(rule: Rule) -> str:
    return f"{{ $$ = {rule.checksum('${}')}; }}"


def compiled(folder: Path, name: str, *sources: Word, compiler: str = "gcc") -> list[Word]:
    run(compiler, *FLAGS, "-w", "-o", name, *sources, HERE.parent / "scanners/main.c", cwd=folder)
    return [folder / name]


C_HEAD = "%define api.value.type {unsigned}\n%code {\n#include <stdio.h>\nstatic unsigned sum;\n}\n"
PARSE = "yyparse(&in); return sum;"
CONSUME = "unsigned long consume(FILE *file, char *text, size_t size)"


def ours_in_c(language: Language, folder: Path, body: str, *options: str, compiler: str = "gcc",
              action: Callable[[Rule], str] = checksum_action,
              top: str = "{ sum = $1; }") -> list[Word]:
    (folder / "ours.y").write_text(
        C_HEAD + pattern_lines(language, "", "{ $$ = yyleng; }")
        + rule_lines(language, action, top=top)
        + f'%%\n{CONSUME} {{ yyinput in; yyinput_init(&in, "text", text, size); {body} }}\n')
    run(ANOA, "-Wnone", *options, "-o", "ours.c", "ours.y", cwd=folder)
    return compiled(folder, "ours" + "".join(options), "ours.c", compiler=compiler)


def with_and_without_repair(language: Language, folder: Path) -> Commands:
    return {"anoa": ours_in_c(language, folder, PARSE),
            "repair": ours_in_c(language, folder, PARSE, "-Dparse.repair")}


def in_c(language: Language, folder: Path, compiler: str) -> Commands:
    (folder / "theirs.y").write_text(
        C_HEAD + "%code { int yylex(void); static void yyerror(const char *message) {} }\n"
        + rule_lines(language, checksum_action, by_name=True, top="{ sum = $1; }")
        + "%%\nvoid *yy_scan_buffer(char *, size_t);\n"
        + f"{CONSUME} {{ yy_scan_buffer(text, size + 2); yyparse(); return sum; }}\n")
    (folder / "scanner.l").write_text("\n".join([
        "%option caseless" * language.is_caseless,
        '%option noyywrap\n%{\n#include "theirs.h"\n%}\n%%',
        *(f"{text} return {name};" for text, name in language.literals().items()),
        *(f"{pattern.common} {{ yylval = yyleng; return {name}; }}"
          for name, pattern in language.tokens.items()),
        *(f"{pattern.common} ;" for pattern in language.skips), ". return YYUNDEF;\n"]))
    run(BISON, "-Wnone", "-d", "-o", "theirs.c", "theirs.y", cwd=folder)
    run(FLEX, "-o", "scanner.c", "scanner.l", cwd=folder)
    return {"anoa": ours_in_c(language, folder, PARSE, compiler=compiler),
            "flex and Bison": compiled(folder, "theirs", "theirs.c", "scanner.c",
                                       compiler=compiler)}


def scanners_alone(language: Language, folder: Path) -> Commands:
    """Each scanner is compiled into a loop that adds up the tokens' codes and values."""
    ours = ours_in_c(language, folder, """
        const char *cursor = text; unsigned value = 0, total = 0; int code;
        while ((code = yysc_scan(&in, &cursor, &value)) != 0) total = 3 * total + code + value;
        return total;""")
    codes = [*language.tokens, *language.literals()]
    (folder / "scanner.re").write_text("\n".join([
        f"#include <stdio.h>\n{CONSUME} {{",
        "const unsigned char *YYCURSOR = (void *) text, *YYMARKER, *start;",
        "unsigned value = 0, total = 0; int code = 0;",
        "give: total = 3 * total + code + value;\nnext: start = YYCURSOR;",
        '/*!re2c re2c:define:YYCTYPE = "unsigned char"; re2c:yyfill:enable = 0;',
        r'"\x00" { return total; } * { return 0; }',
        *(f"{text} {{ code = {258 + codes.index(text)}; goto give; }}"
          for text in language.literals()),
        *(f"{pattern.for_re2c} {{ code = {258 + codes.index(name)}; value = YYCURSOR - start; "
          "goto give; }" for name, pattern in language.tokens.items()),
        *(f"{pattern.for_re2c} {{ goto next; }}" for pattern in language.skips), "*/\n}\n"]))
    run("re2c", "-b", "-o", "scanner.c", "scanner.re", cwd=folder)
    return {"anoa": ours, "re2c -b": compiled(folder, "theirs", "scanner.c")}


def in_go(language: Language, folder: Path) -> Commands:
    head = "%{\npackage main\n%}\n%union {\nn int\n}\n"
    (folder / "ours.y").write_text(
        head + pattern_lines(language, "<n>", "{ $$ = len(yytext) }")
        + rule_lines(language, checksum_action, tag="<n>", top="{ sum = $1 }")
        + "%%\nfunc consume(text string) { yyParse(&yyInput{Text: text}) }\n")
    (folder / "theirs.y").write_text(
        head + rule_lines(language, checksum_action, by_name=True, tag="<n>", top="{ sum = $1 }"))
    names = language.literals()
    (folder / "lexer.go").write_text(re.sub(
        r'TOKEN\(("\S+?")\)', lambda call: names[call[1]],
        (HERE / f"{language.name}.go.in").read_text()))
    (folder / "main.go").write_text((HERE / "main.go.in").read_text())
    run(ANOA, "-Wnone", "-Lgo", "ours.y", cwd=folder)
    run("/usr/bin/goyacc", "-o", "theirs.go", "theirs.y", cwd=folder)
    run("go", "build", "-o", "ours", "ours.go", "main.go", cwd=folder)
    run("go", "build", "-o", "theirs", "theirs.go", "lexer.go", "main.go", cwd=folder)
    return {"anoa": [folder / "ours"], "goyacc": [folder / "theirs"]}


PYTHON_MAIN = """
import sys, time
text = open(sys.argv[2], encoding="utf-8", newline="").read()
start = time.perf_counter()
print(consume(text), time.perf_counter() - start)
"""
# With an expression that matches nothing, each token is left to the tables.
BY_TABLES = ('_yy_MATCHERS[0] = (_yy_re.compile(b"()").match, [0, 0], {})\n')


def in_python(language: Language, folder: Path) -> Commands:
    """Here the value of a token is its length in characters."""
    (folder / "ours.y").write_text(
        pattern_lines(language, "", "{ $$ = len(yytext) }")
        + rule_lines(language, checksum_action, top="{ $$ = $1 }"))
    run(ANOA, "-Wnone", "-Lpython", "ours.y", cwd=folder)
    ours = (folder / "ours.py").read_text() + "consume = parse\n"
    programs = {"anoa": ours, "Lark": _for_lark(language), "PLY": _for_ply(language),
                "its own tables": ours + BY_TABLES}
    for number, program in enumerate(programs.values()):
        (folder / f"entrant{number}.py").write_text(program + PYTHON_MAIN)
    return {name: [sys.executable, f"entrant{number}.py"] for number, name in enumerate(programs)}


def _for_lark(language: Language) -> str:
    bodies: dict[str, list[str]] = {}
    methods = [f"    {name} = staticmethod(len)" for name in language.tokens]
    for rule in language.rules():
        alias = "" if rule.is_chain else f" -> r{rule.number}"
        bodies.setdefault(rule.lhs, []).append(" ".join(rule.symbols) + alias)
        valued = rule.checksum("p[{}]", 0)
        # Lark leaves the literals out.
        for place, at in enumerate(at for at, name in enumerate(rule.symbols) if name[0] != '"'):
            valued = valued.replace(f"p[{at}]", f"q[{place}]")
        methods.append(f"    def r{rule.number}(self, q): return {valued}")
    grammar = "\n".join([
        *(f"?{lhs}: {' | '.join(alternatives)}" for lhs, alternatives in bodies.items()),
        *(f"{name}: /{pattern.common}/" for name, pattern in language.tokens.items()),
        *(f"%ignore /{pattern.common}/" for pattern in language.skips)])
    return "\n".join([
        "import lark\nclass Sum(lark.Transformer):", *methods,
        f"consume = lark.Lark({grammar!r}, parser='lalr', transformer=Sum()).parse"])


def _for_ply(language: Language) -> str:
    names = language.literals()
    keywords = {text[1:-1]: name for text, name in names.items()
                if text[1].isalpha() and "NAME" in language.tokens}
    lines = ["from ply import lex, yacc", f"tokens = {[*names.values(), *language.tokens]}",
             f"keywords = {keywords}", r't_ignore = " \t\r\n"',
             "def t_error(t): raise ValueError(t)"]
    lines += [f"t_{name} = {re.escape(text[1:-1])!r}" for text, name in names.items()
              if text[1:-1] not in keywords]
    for name, pattern in language.tokens.items():
        look_up = "t.type = keywords.get(t.value, 'NAME'); " * (name == "NAME")
        lines.append(f"def t_{name}(t):\n    {pattern.common!r}\n"
                     f"    {look_up}t.value = len(t.value); return t")
    lines += [f"t_ignore_{number} = {pattern.common!r}"
              for number, pattern in enumerate(language.skips[1:])]
    for rule in language.rules():
        symbols = " ".join(names.get(symbol, symbol) for symbol in rule.symbols)
        lines.append(f'def p_{rule.number}(p):\n    "{rule.lhs} : {symbols}"\n'
                     f"    p[0] = {'p[1]' if rule.is_chain else rule.checksum('p[{}]')}")
    return "\n".join([*lines, "lex.lex()", "consume = yacc.yacc(start='start', debug=False, "
                      "write_tables=False, errorlog=yacc.NullLogger()).parse"])
