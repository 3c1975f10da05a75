"""The interface of Python parsers. test_conformance.py compares their steps with the others'."""

import ast
import builtins
import copy
import importlib.util
import itertools
import pickle
import random
import re
import sys
import traceback

import pytest

from devkit.places import ANOA
from devkit.process import CommandFailed, run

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
        monkeypatch.setattr(sys, "dont_write_bytecode", True)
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


def letters(text):
    return [(c, at) for at, c in enumerate(text)]


@pytest.mark.parametrize("action, text, told, last", [
    ("{ yyparser.errok() }", ";a;aa", [0, 4], 4), ("", ";aa", [0], 2)])
def test_with_on_error_the_exception_is_what_ended_the_parse(load, action, text, told, last):
    g = load(f"%%\ns: %empty | s 'a' ';' | s error ';' {action};")
    seen = []
    with pytest.raises(g.ParseError, match="unexpected 'a', expected ';'") as raised:
        g.parse(letters(text), on_error=seen.append)
    assert [error.token.value for error in seen] == told
    assert (raised.value.token.value, raised.value.others) == (last, [])


@pytest.mark.parametrize("more", ["", "| error ';'"])
def test_a_phrase_that_an_action_rejects(load, more):
    g = load(f"%token NUMBER\n%locations\n%%\nrange: NUMBER NUMBER {{ raise Recover }} {more};")
    with pytest.raises(g.ParseError) as raised:
        g.parse(tokens("21"))
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.rejected) == ("syntax error, invalid range", "range")
    assert (error.token.value, error.location, error.expected) == (1, (1, 1, 1, 3), [])


def test_any_code_can_discard_the_lookahead(load):
    g = load("%%\ns: t 'c' | error 'c'; t: 'a' { yyparser.context(yyparser) } | 'a' 'b';")
    assert g.parse(letters("axc"), context=g.Parser.clearin) == 0

    def reject(parser):
        parser.clearin()
        raise g.Recover
    with pytest.raises(g.ParseError, match="invalid t"):
        g.parse(letters("ac"), context=reject)


def test_errors_in_a_right_recursive_list_take_linear_time_and_stay_exact(load, monkeypatch):
    g = load("""%label end "an end"\n%%\ns: 'a' list end s | 'c' list 'd'; end: 'b';
             list: %empty | item list; item: 'x' ';' | error ';';""",
             "-Dlr.default-reduction=accepting", "-Dlr.type=lalr")
    steps, action = itertools.count(), g._yy_action
    monkeypatch.setattr(g, "_yy_action", lambda *key: (next(steps), action(*key))[1])
    text = "a{0}bc{0}d".format("x;x;;" * 500)
    seen = []
    g.parse(letters(text), on_error=seen.append)
    assert [error.phrases for error in seen] == [["an end", "'x'"]] * 500 + [["'d'", "'x'"]] * 500
    assert next(steps) < 100 * len(text)


def test_deep_trees(load):
    g = load("%%\nlist: %empty | list 'x';")
    tree, same, other = (g.parse([("x", first), *[("x", 1)] * 20_000]) for first in (1, 1, 2))
    assert tree == same and tree != other and not tree != same and not tree == other
    assert repr(tree) == str(tree) == "Tree(symbol='list', children=[" * 20_002 + "])" + (
        ", Token(kind='x', value=1, location=None)])" * 20_001)
    assert pickle.loads(pickle.dumps(tree)) == copy.deepcopy(tree) == tree
    assert copy.copy(tree).children is tree.children


def test_a_tree_is_still_a_tuple_and_may_hold_itself(load):
    g = load("%%\ns: 'x';")
    assert g.Tree("s", [g.Tree("t", ())]) == ("s", [("t", ())]) != g.Tree("s", [])
    assert g.Tree("s", []) != 1 and repr(g.Tree("t", ())) == "Tree(symbol='t', children=())"
    tree, shared = g.Tree("s", []), g.Tree("t", [])
    tree.children.extend([shared, shared, tree])
    assert repr(tree) == (f"Tree(symbol='s', children=[{shared}, {shared}, "
                          "Tree(symbol='s', children=[...])])")
    twin = copy.deepcopy(tree)
    assert twin == tree and twin.children[2] is twin and twin.children[0] is twin.children[1]


PUBLIC = {"Kind", "Location", "Token", "Tree", "ParseError", "Recover", "Parser", "parse"}


def test_the_module_has_only_its_documented_names(load):
    assert {name for name in vars(load(SUMS)) if not re.match("_yy|__.*__$", name)} == PUBLIC


def test_the_grammars_code_may_define_any_other_name(load, tmp_path):
    names = [name for name in vars(builtins) if re.match("(?!True|False|None$)[a-zA-Z]", name)]
    names += ["annotations", "_t", "_action", "_goto", "_NAMES", "_values", "_places", "_1", "__"]
    code = "".join(f"{name} = 'own'\n" for name in names) + "from builtins import int as Number\n"
    rule = "| 'o' { yyparser.context.append((_values, _places, _1, __, _action, len)); $$ = $1 };"
    g = load(f"%{{\n{code}%}}{SUMS.replace('<int>', '<Number>')}{rule}")
    seen = []
    assert g.parse([*tokens("(+)+→1+(2+"), ("o", 3), (")", 0)], on_error=seen.append,
                   context=seen) == 6
    assert str(seen[0]) == "syntax error, unexpected '+', expected a sum"
    assert seen[-1] == ("own",) * 6
    tree = g.parse(tokens("1"), tree=True)
    assert copy.deepcopy(tree) == tree and repr(tree).startswith("Tree(")
    assert {vars(g)[name] for name in names} == {"own"}
    run("mypy", "--strict", "g.py", cwd=tmp_path)


def test_the_epilogue_may_take_over_a_public_name(load):
    g = load("%locations\n%%\ns: 'a' 'a';\n%%\n" + " = ".join(PUBLIC - {"parse"}) + " = None")
    assert g.parse(letters("aa")).children[1].value == 1
    with pytest.raises(Exception, match="unexpected end of file"):
        g.parse(letters("a"))


def test_tokens_with_names_that_python_treats_apart(load):
    g = load("%token {0}\n%%\ns: {0};".format("__x __asm__ __slots__ __name__ Kind"))
    names = ["__x", "__asm__", "__slots___", "__name___", "Kind"]
    assert g.parse((getattr(g.Kind, name), None) for name in names).symbol == "s"


@pytest.mark.parametrize("declarations, cause", [
    ("%token None\n%token None_", "None and None_ would both be Kind.None_"),
    ("%token __x\n%token _Kind__x", "would both be Kind._Kind__x"),
    ("%define api.token.prefix {i} %token f\n%token f_", "would both be Kind.if_"),
    ("%token A\n%define api.token.prefix {a.}", "cannot start with 'a.'")])
def test_names_that_must_clash(tmp_path, declarations, cause):
    (tmp_path / "g.y").write_text(f"{declarations}\n%%\ns: 'a';")
    first = run(ANOA, "-Lpython", "g.y", cwd=tmp_path, status=1).splitlines()[0]
    assert first.startswith("g.y:2.") and cause in first


OPTIONS = [
    ["", "--locations"], ["", "-l"], ["", "-k"], ["", "-y"], ["", "-M/=/elsewhere/"],
    ["", "-Dapi.token.prefix={T_}", "-Dapi.token.prefix={__}"], ["", "-Dlr.keep-unreachable-state"],
    [f"-Dlr.type={name}" for name in ("lr0", "slr", "lalr", "ielr", "canonical-lr")],
    [f"-Dlr.default-reduction={name}" for name in ("most", "consistent", "accepting")],
    ["", *(f"-Dparse.error={name}" for name in ("simple", "verbose", "detailed", "exact"))]]


def settings_with_every_pair():
    draw = random.Random(1)
    numbered = [[(at, value) for value in values] for at, values in enumerate(OPTIONS)]
    due = {pair for first, second in itertools.combinations(numbered, 2)
           for pair in itertools.product(first, second)}
    while due:
        setting = max(([draw.choice(values) for values in numbered] for _ in range(20)),
                      key=lambda drawn: len(due.intersection(itertools.combinations(drawn, 2))))
        due.difference_update(itertools.combinations(setting, 2))
        yield [value for _, value in setting if value]


def test_every_pair_of_options(load):
    grammar = SUMS.replace("yyparser.context.append((@$, @2)); ", "")
    for options in settings_with_every_pair():
        if "-k" in options and {"-Dparse.error=detailed", "-Dparse.error=exact"} & set(options):
            with pytest.raises(CommandFailed, match="%token-table"):  # As in every language.
                load(grammar, *options)
            options.remove("-k")
        g = load(grammar, "-og.py", *options, "-Wnone", "-Wno-yacc")
        number = next(code for name, code in vars(g.Kind).items() if name.endswith("NUMBER"))
        seen = []
        assert g.parse([*tokens("(+)+→4+"), (number, 2)], on_error=seen.append) == 6, options
        assert [error.phrases for error in seen] == [["a sum"]], options
        assert (str(seen[0]) == "syntax error") == ("-Dparse.error=simple" in options)
        with pytest.raises(g.ParseError) as raised:
            g.parse([("None", 0)])
        assert raised.value.rejected == "sum", options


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
    ("%initial-action {}", "%initial-action"), ("%header", "%header"),
    ("%define api.pure full", "api.pure"), ("%define parse.error custom", "custom"),
    ('%skeleton "yacc.c"', "yacc.c")])
def test_what_a_language_cannot_honour_is_refused(tmp_path, language, directive, name):
    (tmp_path / "g.y").write_text(f"{directive}\n%%\ns: 'a';")
    assert name in run(ANOA, f"-L{language}", "-fno-caret", "g.y", cwd=tmp_path, status=1)
    assert len(list(tmp_path.iterdir())) == 1
