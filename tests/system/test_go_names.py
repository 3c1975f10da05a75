"""A Go parser brings no names of its own, and anoa says where the grammar's names must clash."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from devkit.places import ANOA
from devkit.process import run
from goyacc import GOYACC, OURS

KEYWORDS = """break case chan const continue default defer else fallthrough for func go goto if
    import interface map package range return select struct switch type var""".split()
PREDECLARED = """any append bool byte cap copy false int int16 int32 int8 iota len make new nil rune
    string true uint uint16 uint32 uint8 init main _""".split()
EXACT = [ANOA, "-Lgo", "-Dparse.error=exact"]
GRAMMAR = """%{{
package main
{code}
%}}
%union {{
n int
}}
%token {token}
{more}
%%
s: {token} {{ }} | s error;
"""


def grammar(token="TOKEN", code="", more=""):
    return GRAMMAR.format(token=token, code=code, more=more)


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    """For each Go file: its names, or None if it does not compile."""
    folder = tmp_path_factory.mktemp("names")
    shutil.copy(Path(__file__).with_name("goyacc") / "names.go.in", folder / "names.go")
    run("go", "build", "names.go", cwd=folder)
    return lambda *paths: [set(line.split()[1:]) if line.startswith("ok") else None
                           for line in run(folder / "names", *paths).splitlines()]


def generate(command, text, path):
    """The exit status and the messages."""
    path.with_name("g.y").write_text(text)
    done = subprocess.run([*command, "-o", path.name, "g.y"], cwd=path.parent, text=True,
                          capture_output=True, timeout=60)
    return done.returncode, done.stderr


@pytest.mark.parametrize("prefix", ["yy", "calc", "ñ", "yyyy"])
def test_no_name_beyond_goyaccs(prefix, check, tmp_path):
    commands = {"theirs": [GOYACC], "ours": [OURS], "exact": EXACT}
    for name, command in commands.items():
        text = grammar(more='%label s "a list"' * (name == "exact"))
        assert generate([*command, "-p", prefix], text, tmp_path / f"{name}.go") == (0, "")
    theirs, ours, exact = check(*(tmp_path / f"{name}.go" for name in commands))
    assert {f"{prefix}Parse", f"{prefix}VAL", "yys", "label:ret1"} <= ours <= theirs
    assert exact - theirs == {"Expected", f"{prefix}MaxExpected"}


@pytest.mark.parametrize("command, more", [([OURS, "-v="], ""), (EXACT, '%label s "a list"')],
                         ids=["goyacc", "exact"])
def test_a_token_of_any_name_compiles_or_is_refused(command, more, check, tmp_path):
    generate(command, grammar(more=more), tmp_path / "plain.go")
    plain = (tmp_path / "plain.go").read_text()
    code = re.sub(r'//.*|".*?"|\.\w+', "", plain)
    names = sorted({*re.findall(r"\b[A-Za-z_]\w*", code), *KEYWORDS, *PREDECLARED} - {"s"})
    refused = []
    for number, name in enumerate(names):
        path = tmp_path / f"{number}.go"
        status, messages = generate(command, grammar(name, more=more), path)
        if status != 0:
            assert messages.startswith("g.y:8.8") and f"called {name}," in messages
            refused.append(name)
            path.write_text(plain.replace("const TOKEN", f"const {name}"))
    verdicts = check(*(tmp_path / f"{number}.go" for number in range(len(names))))
    assert [name for name, verdict in zip(names, verdicts, strict=True) if not verdict] == refused
    assert {"type", "len", "yyParse", "main"} <= set(refused)
    if command[0] == OURS:
        for name in refused:
            generate([GOYACC, "-v="], grammar(name), tmp_path / f"theirs_{name}.go")
        assert not any(check(*tmp_path.glob("theirs_*.go")))


@pytest.mark.parametrize("text, status, message", [
    (grammar(code="func yyParse() {}"), 1, "g.y:3.6-12: error: the parser declares yyParse too"),
    (grammar(code="var (\na, yyDebug = 1, 2\n)"), 1, "g.y:4.4-10: error: the parser declares"),
    (grammar(code="type yySymType int"), 1, "g.y:3.6-14: error: the parser declares yySymType"),
    (grammar(code="const TOKEN = 1"), 1, "g.y:8.8-12: error: this token's constant is called"),
    (grammar("time", 'import "time"'), 1, "g.y:8.8-11: error: this token's constant is called"),
    (grammar("ast", 'import "go/ast"'), 0, "g.y:8.8-10: warning: this token's constant is called"),
    (grammar("Nerrs"), 0, "g.y:8.8-12: warning: this token's constant is called Nerrs"),
    (grammar(code="func len() {}"), 0, "g.y:3.6-8: warning: this hides Go's own len"),
    (grammar("Parse", more="%define api.token.prefix {yy}"), 1, "g.y:8.8-12: error: this token"),
    (grammar(more="%define api.token.prefix {a.}"), 1, "g.y:9.1-29: error: this prefix makes"),
    (grammar(more="%define api.prefix {le}"), 1, "g.y:9.1-23: error: the prefix le turns"),
])
def test_a_clash_is_reported_at_its_line(text, status, message, tmp_path):
    seen_status, messages = generate([ANOA, "-Lgo"], text, tmp_path / "g.go")
    assert (seen_status, messages[:len(message)]) == (status, message)


def test_what_only_looks_like_a_clash(check, tmp_path):
    texts = [
        grammar("type", more="%define api.token.prefix {T_}"),
        grammar(code="type T int\nfunc (T) yyParse() { var yyDebug, TOKEN T; _ = yyDebug+TOKEN }"),
        grammar(code='var yyAct, yyPact, yyAct_, yyg, yyj string; type uint8 string').replace(
            "{ }", "{ _ = yyAct + yyPact + yyg + yyj + `` }"),
        grammar().replace("n int", "n, yys string"),
    ]
    for number, text in enumerate(texts):
        assert generate(EXACT, text, tmp_path / f"{number}.go") == (0, "")
    assert all(check(*tmp_path.glob("*.go")))


def test_only_a_declaration_replaces_the_value_type(check, tmp_path):
    own = ["type yySymType struct{ own int }", "type  /**/ yySymType = struct{ own int }",
           "type (\nother int\nyySymType struct{ own int }\n)"]
    mentions = ["// type yySymType struct{}", "var _ = `type yySymType`", "type yySymTypes int",
                "func f() { type yySymType int }"]
    paths = [tmp_path / f"{number}.go" for number in range(len(own + mentions))]
    for code, path in zip(own + mentions, paths, strict=True):
        assert generate([ANOA, "-Lgo"], f"%%\ns: 'a';\n%%\n{code}\n", path) == (0, "")
    assert [("yys" in names) for names in check(*paths)] == [False] * 3 + [True] * 4
