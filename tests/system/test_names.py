"""A C or C++ parser leaves the user's names alone, or says at the grammar's line that it cannot."""

import re

import pytest

from devkit.places import ANOA, BISON, ROOT
from devkit.process import run
from mixes.program import Program

FLEX_INTERFACE = {"yylex", "yylval", "yylloc", "YYSTYPE", "YYLTYPE"}
# What the manual adds to Bison's names.
ADDITIONS = {"YYANOA_VERSION", "YYMAXEXPECTED", "YYMAXGRAPH", "yypcontext_expected_phrases",
             "yypstate_expected_phrases", "yysymbol_label"}
RICH = {"locations": "on", "errors": "verbose", "lac": "none", "method": "lalr", "trace": "on",
        "assert": "on", "cleanup": "on", "values": "%union", "size": "large", "standard": "c17"}
EXACT = {"errors": "exact", "labels": "on"}
MERGING = {"settled by": "%merge"}
KINDS = {
    "pull": RICH | EXACT | {"skeleton": "yacc.c", "starts": "on", "private names": "on"},
    "push": RICH | {"skeleton": "yacc.c", "interface": "both", "lac": "full", "pure": "full"},
    "glr": RICH | EXACT | MERGING | {"skeleton": "glr.c"},
    "variants": RICH | EXACT | {"skeleton": "lalr1.cc", "values": "variant", "constructors": "on"},
    "class": RICH | {"skeleton": "lalr1.cc", "lac": "full"},
    "glr-class": RICH | MERGING | {"skeleton": "glr.cc"},
}
BARE = "%code { int yylex(void); void yyerror(const char *); }\n%%\ns: 'a';"


def yy_names(text):
    code = re.sub(r'"(?:\\.|[^"\n])*"|/\*.*?\*/|//[^\n]*|^ *@#[^\n]*', "", text, flags=re.S | re.M)
    return set(re.findall(r"\b(?:yy|YY)\w*", code))


def generated(generator, text, folder, *options):
    (folder / "g.y").write_text(text)
    run(generator, "-Wnone", *options, "-o", "g.c", "g.y", cwd=folder)
    return (folder / "g.c").read_text()


def compiler_for(skeleton):
    return ["g++", "-xc++"] if skeleton.endswith(".cc") else ["gcc"]


def without_built_in_scanner(skeleton):
    skeleton = re.sub(r"(?ms)^( *)@(el)?if scanner\b.*?^\1(?=@e)", "", skeleton)
    return re.sub(r"\$\{scanner[\w.]*\?(\$\{.*?\}|.)*?(\$:|\})", "", skeleton)


def test_parsers_use_no_name_of_flex(tmp_path):
    flex_names = set()
    for options in ("", "reentrant bison-bridge bison-locations stack yylineno reject"):
        (tmp_path / "s.l").write_text(f"%option noyywrap {options}\n%%\n. yymore();\n")
        flex_names |= yy_names(run("flex", "--stdout", "s.l", cwd=tmp_path))
    assert {"yytext", "yycolumn", "YY_START"} <= flex_names
    skeletons = [path for path in (ROOT / "skeletons").rglob("*")
                 if path.suffix in (".c", ".h", ".cc", ".hh")
                 and path.parent.name not in ("flex", "matcher", "scanner")
                 and path.stem not in ("input", "scanner", "main")]
    assert len(skeletons) > 40
    for skeleton in skeletons:
        names = yy_names(without_built_in_scanner(skeleton.read_text()))
        assert names & flex_names <= FLEX_INTERFACE, skeleton


@pytest.fixture(scope="module")
def bisons_names(tmp_path_factory):
    names = set()
    for mix in [*KINDS.values(), KINDS["push"] | {"errors": "custom"}]:
        plain = mix | {"errors": mix["errors"].replace("exact", "detailed"), "labels": ""}
        names |= yy_names(generated(BISON, str(Program(plain)), tmp_path_factory.mktemp("bison")))
    return names


@pytest.mark.parametrize("kind", KINDS)
def test_the_user_may_have_any_name_that_bison_leaves(bisons_names, kind, tmp_path):
    """Each name in our parser becomes a constant of the user's, which every piece of code reads."""
    text = str(Program(KINDS[kind]))
    ours = yy_names(generated(ANOA, text, tmp_path)) - bisons_names - ADDITIONS - {"YYLAST"}
    names = sorted(name for name in ours if not re.match("yyg?lr(_|$)|YYG?LR_|YYSYMBOL_", name))
    assert len(names) > 20
    check = f"{{ enum {{ all = 1 / ({' && '.join(f'{name} == 7' for name in names)}) }}; }}"
    declaration = f"enum {{ {', '.join(f'{name} = 7' for name in names)} }};"
    text = text.replace("static int seen;", f"static int seen; {declaration}")
    generated(ANOA, re.sub(r"(?=seen \+= \$|\$\$ = 0;)", check, text), tmp_path)
    run(*compiler_for(KINDS[kind]["skeleton"]), "-fsyntax-only", "-DYYDEBUG", "g.c", cwd=tmp_path)


@pytest.mark.parametrize("options", ["", "-t -Dparse.error=verbose -Dparse.assert --locations"])
@pytest.mark.parametrize("skeleton", ["yacc.c", "glr.c", "lalr1.cc", "glr.cc", "glr2.cc"])
def test_no_more_macros_than_with_bison(skeleton, options, tmp_path):
    """A further header would bring its macros, and so would a macro of ours without a prefix."""
    def macros(generator):
        generated(generator, BARE, tmp_path, f"-S{skeleton}", *options.split())
        told = run(*compiler_for(skeleton), "-dM", "-E", "g.c", cwd=tmp_path)
        return {name for name in re.findall(r"^#define (\w+)", told, re.M)
                if not re.match("yy|YY|_GLIBCXX|_STL_|__cpp_lib|_VECTOR_TCC", name)}
    assert macros(ANOA) - macros(BISON) == set()


@pytest.mark.parametrize("command", ["gcc", "gcc -DYYDEBUG", "g++ -xc++ -DYYDEBUG"])
@pytest.mark.parametrize("options", ["", "-y", "-Sglr.c -Dparse.assert"])
def test_tokens_keep_their_codes_past_the_parsers_headers(command, options, tmp_path):
    def macros(text):
        told = run("gcc", "-O2", "-D_GNU_SOURCE", "-dM", "-E", "-", stdin=text)
        return set(re.findall(r"^#define ([A-Z]\w*) ", told, re.M))
    headers = "assert libintl stddef stdint stdio stdlib string".split()
    names = sorted(macros("".join(f"#include <{header}.h>\n" for header in headers)))
    assert {"BIG_ENDIAN", "EOF", "NULL", "LC_ALL"} <= set(names)
    kept = " && ".join(f"{name} == {code}" for code, name in enumerate(names, 258))
    generated(ANOA, f"%token {' '.join(names)}\n{BARE}\n%%\nenum {{ all = 1 / ({kept}) }};",
              tmp_path, *options.split())
    run(*command.split(), "-O2", "-DYYENABLE_NLS", "-DENABLE_NLS", "-Werror", "-fsyntax-only",
        "g.c", cwd=tmp_path)


@pytest.mark.parametrize("options, first_lines, name, cause", [
    ("", "\n", "while", "a keyword of C;"),
    ("-Lc++", "\n", "class", "a keyword of C++"),
    ("-Lc++", "\n", "EOF", "<stdio.h>"),
    ("-Lc++", "\n", "token", "the parser uses"),
    ("", "%{ #include <stdio.h>\n%}", "EOF", "<stdio.h>"),
    ("", "%{ #include <stdlib.h>\n%}", "div", "<stdlib.h>"),
    ("", "%{ enum kind { CALL = 1, RETURN }; %}\n", "RETURN", "declares"),
    ("", "%{ typedef struct { int x; } NODE; %}\n", "NODE", "declares"),
    ("-Lc++", "%code requires { #define MAX 1\n}", "MAX", "declares"),
    ("", "\n", "YYEMPTY", "the parser uses"),
    ("", "\n", "YYABORT", "the parser uses"),
    ("", "\n", "free", "the parser uses"),
    ("-y --locations", "\n", "first_line", "the parser uses"),
    ("", "%define api.prefix {calc}\n", "CALCEOF", "the parser uses"),
    ("", "%define api.prefix {calc}\n", "calcparse", "the parser uses"),
    ("", "%define api.token.prefix {wh}\n", "ile", "a keyword"),
    ("", "%define api.symbol.prefix {K_}\n%token s2", "K_s2", "s2 has that name too"),
])
def test_a_clash_is_reported_at_the_tokens_line(options, first_lines, name, cause, tmp_path):
    (tmp_path / "g.y").write_text(f"{first_lines}\n%token {name}\n%%\ns: {name};")
    told = run(ANOA, *options.split(), "-Werror", "-Wno-yacc", "-fno-caret", "g.y", cwd=tmp_path)
    assert re.match(rf"g\.y:3\.8.*{re.escape(cause)}.*\[-Wname-clash\]", told), told
    run(ANOA, *options.split(), "-Werror=name-clash", "g.y", cwd=tmp_path, status=1)


@pytest.mark.parametrize("options, first_lines, name", [
    ("", "", "EOF"), ("", "", "class"), ("", "%{ #include <stdio.h>\n#undef EOF\n%}", "EOF"),
    ("", "%{ struct A { int B; }; void f(int B); /* int B; */ %}", "A B"),
    ("-Lc++", "%{ enum { RETURN }; %}", "RETURN"), ("", "%define api.token.prefix {T_}", "while"),
    ("", "", "YYEOF 0 YY_OWN")])
def test_what_is_no_clash(options, first_lines, name, tmp_path):
    (tmp_path / "g.y").write_text(f"{first_lines}\n%token {name}\n%%\ns: 'a';")
    assert run(ANOA, *options.split(), "g.y", cwd=tmp_path) == ""


def test_the_compiler_shows_a_clash_with_a_header_at_the_tokens_line(tmp_path):
    (tmp_path / "own.h").write_text("enum { RETURN };")
    generated(ANOA, f'%{{ #include "own.h"\n%}}\n%token RETURN\n{BARE}', tmp_path, "-y", "-d")
    assert "#line" not in (tmp_path / "g.h").read_text()
    generated(ANOA, f'%{{ #include "own.h"\n%}}\n%token RETURN\n{BARE}', tmp_path)
    assert run("gcc", "-c", "g.c", cwd=tmp_path, status=1).startswith("g.y:3:")


@pytest.mark.parametrize("declaration, use", [
    ("typedef void *Handle;", "%param {Handle scanner}"),
    ("typedef int (*Handle)(int);", "%union { Handle call; }"),
    ("typedef struct { int x; } *Other, Handle;", "%define api.value.type union %token <Handle> A"),
    ("class Handle;", '%language "c++" %parse-param {Handle &driver}')])
def test_a_type_that_the_header_lacks(declaration, use, tmp_path):
    def told(code, *options):
        (tmp_path / "g.y").write_text(f"{code}\n{use}\n%%\ns: 'a';")
        return run(ANOA, "-Wall", "-Werror", *options, "g.y", cwd=tmp_path)
    assert re.match(r"g\.y:1.*Handle.*%code requires", told(f"%{{ {declaration} %}}", "-d"))
    assert told(f"%{{ {declaration} %}}") == told(f"%code requires {{ {declaration} }}", "-d") == ""


@pytest.mark.parametrize("skeleton", ["yacc.c", "glr.c"])
def test_two_parsers_keep_the_one_definition_rule(skeleton, tmp_path):
    for name, options in (("one", "--locations -Dparse.lac=full"), ("two", "")):
        (tmp_path / f"{name}.y").write_text(
            f"%define api.prefix {{{name}_}}\n%union {{ int {name}; }}\n%token {name.upper()}\n"
            "%code { static int yylex() { return 0; } static void yyerror(const char *) {} }\n"
            f"%%\n{name}: %empty;\n%%\n"
            + (name == "two") * '#include "one.h"\nint main() { return one_parse() + yyparse(); }')
        run(ANOA, f"-S{skeleton}", "-td", "-Dparse.error=verbose", *options.split(), "-o",
            f"{name}.c", f"{name}.y", cwd=tmp_path)
    run("g++", "-xc++", "-O1", "-flto", "-Werror=odr", "one.c", "two.c", cwd=tmp_path)
    run(tmp_path / "a.out")
