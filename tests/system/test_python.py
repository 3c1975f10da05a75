"""The interface of Python parsers. test_conformance.py compares their steps with the others'."""

import ast
import importlib.util
import pickle
import sys
import traceback

import pytest

from devkit.places import ANOA
from devkit.process import run

SUMS = """
%token <int> NUMBER "number" None
%type <int> sum
%left '+'
%label sum "a sum"
%%
sum[total]: NUMBER | sum[a] '+' sum[b] { $total = $a + $b } | '(' sum ')' { $$ = $2 }
  | '(' error ')' { $$ = 0; yyparser.errok() }
  | '→' sum { yyparser.context.append((@$, @2)); $$ = $2 } %prec '+'
  | None { raise Recover };
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    def module(grammar, *options):
        (tmp_path / "g.y").write_text(grammar)
        assert run(ANOA, "-Lpython", *options, tmp_path / "g.y", cwd=tmp_path) == ""
        ast.parse((tmp_path / "g.py").read_text(), feature_version=(3, 9))
        spec = importlib.util.spec_from_file_location("g", tmp_path / "g.py")
        monkeypatch.setitem(sys.modules, "g", importlib.util.module_from_spec(spec))
        spec.loader.exec_module(sys.modules["g"])
        return sys.modules["g"]
    return module


def tokens(text):
    return [("NUMBER", int(c), (1, at, 1, at + 1)) if c.isdigit() else (c, None, (1, at, 1, at + 1))
            for at, c in enumerate(text, 1)]


def test_kinds_by_code_name_alias_and_character(load, tmp_path):
    g = load(SUMS)
    assert g.parse([g.Token(g.Kind.NUMBER, 1), ("+", None), ("NUMBER", 2), (ord("+"), None),
                    ("number", 3)]) == 6
    assert g.Kind.None_ == g.Kind.NUMBER + 1
    with pytest.raises(TypeError, match="tuple"):
        g.parse(["NUMBER"])
    run("mypy", "--strict", "--python-version=3.9", "g.py", cwd=tmp_path)


def test_pushing_and_locations(load):
    g = load(SUMS)
    parser = g.Parser(context=[])
    for token in tokens("1+→(2+3"):
        parser.push(token)
    assert parser.expected() == ["'+'", "')'"]
    parser.push(")", None, g.Location(2, 1, 2, 2))
    assert parser.finish() == 6
    assert parser.context == [((1, 3, 2, 2), (1, 4, 2, 2))]
    with pytest.raises(ValueError, match="ended"):
        parser.push("+")


def test_an_error_carries_its_facts(load):
    g = load(SUMS)
    with pytest.raises(g.ParseError) as raised:
        g.parse(tokens("1+)"))
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.token.kind, error.location) == (")", (1, 3, 1, 4))
    assert error.expected == ["number", "None", "'('", "'→'"]
    assert str(error) == "syntax error, unexpected ')', expected a sum"
    with pytest.raises(g.ParseError, match="unexpected end of file") as raised:
        g.parse(tokens("1+"))
    assert raised.value.location == (1, 3, 1, 3)


def test_recovery_is_never_silent(load):
    g = load(SUMS)
    with pytest.raises(g.ParseError) as raised:
        g.parse(tokens("(+)+4+(1 2)"))
    assert [error.location[1] for error in [raised.value, *raised.value.others]] == [2, 9]
    seen = []
    assert g.parse(tokens("(+)+4+(1 2)"), on_error=seen.append) == 4 and len(seen) == 2
    assert g.parse([("(", 0), ("None", 0), (")", 0)]) == 0


def test_a_bare_grammar_gives_a_tree(load):
    g = load("%%\nlist: %empty | list 'x';")
    assert g.parse([("x", 1)]) == g.Tree("list", [g.Tree("list", []), g.Token("x", 1)])
    assert g.parse([("x", 1)] * 200_000).symbol == "list"


@pytest.mark.parametrize("action", [
    "{ $$ = 'yes' }",
    "{\n\tif $1:\n\t\t$$ = 'yes'\n\telse:\n\t\t$$ = 'no'\n}",
    "{ x = 'y'\n          $$ = x + 'es' }",
    "{ if $1:\n     $$ = 'yes'\n   else:\n     $$ = 'no' }",
    "{ if $1:\n  $$ = 'yes' }",
    "{\n# it's }\n      $$ = ('y' +\n'es')  # $9\n\n   }",
    "{\n    $$ = '''y\n es'''.replace('\\n ', '')\n}",
    '{ $$ = f"{$1}{{$2}}$3"[:3] if {1: 2} else "}" }',
    "{\n  @staticmethod\n  def f(): return 'yes'\n  $$ = f.__func__()\n}",
])
def test_actions_are_indented_as_the_user_likes(load, action):
    assert load(f"%%\ns: 'a' {action};").parse([("a", "yes")]) == "yes"


def test_an_exception_leads_to_the_grammars_line(load, tmp_path):
    g = load("%{\n  import math\n%}\n%%\ns: 'a' {\n  x = 1\n  $$ = [math.log(n)\n for n in $1]\n};")
    with pytest.raises(ValueError) as raised:
        g.parse([("a", [0])])
    frame = traceback.extract_tb(raised.tb)[-1]
    assert (frame.filename, frame.lineno) == (str(tmp_path / "g.y"), 7)


@pytest.mark.parametrize("language", ["go", "python"])
@pytest.mark.parametrize("directive, name", [
    ("%glr-parser", "%glr-parser"), ("%destructor {} 'a'", "%destructor"),
    ("%parse-param {int x}", "%parse-param"), ("%header", "%header"),
    ("%define api.pure full", "api.pure"), ("%define parse.error custom", "custom"),
    ('%skeleton "yacc.c"', "yacc.c")])
def test_what_a_language_cannot_honour_is_refused(tmp_path, language, directive, name):
    (tmp_path / "g.y").write_text(f"{directive}\n%%\ns: 'a';")
    assert name in run(ANOA, f"-L{language}", "-fno-caret", "g.y", cwd=tmp_path, status=1)
    assert len(list(tmp_path.iterdir())) == 1
