"""`anoa format`."""

import re
from random import Random

import pytest

import corpus
from devkit.formatting import faults_in_formatting
from devkit.places import ANOA, ROOT
from devkit.process import run

STYLES = {
    "joined": "sum: sum '+' N { add(); }\n   | N         { one(); }\n   ;\n",
    "leading": "sum\n    : sum '+' N { add(); }\n    | N { one(); }\n    ;\n",
    "trailing": "sum:\n\t  sum '+' N\n\t\t{ add(); }\n\t| N\n\t\t{ one(); }\n;\n"}


def formatted(text, *options):
    return run(ANOA, "format", *options, "-", stdin=text)


@pytest.mark.parametrize("style, expected", [
    ("joined", "odd: A   { a(); }\n   | B C { b(); }\n   ;\n"),
    ("leading", "odd\n    : A { a(); }\n    | B C { b(); }\n    ;\n"),
    ("trailing", "odd:\n\t  A { a(); }\n\t| B C { b(); }\n;\n")])
def test_a_rule_follows_the_rest_of_the_file(style, expected):
    rest = "%%\n" + STYLES[style] * 3
    assert formatted(rest + "  odd :A { a(); }|\n B   C{ b(); };") == rest + expected


def test_options_fix_the_style():
    assert formatted("%%\n" + STYLES["joined"], "--colon=trailing", "--indent=tab",
                     "--actions=close",
                     "--semicolon=joined") == (
        "%%\nsum:\n\t  sum '+' N { add(); }\n\t| N { one(); };\n")


@pytest.mark.parametrize("before, after", [
    ("  %token  A  B   %left'+'  \n\n\n\n\n%union{int i;}",
     "%token A B\n%left '+'\n\n\n%union {int i;}"),
    ('%token A    "a"\n%token LONG "long"', None), ("%token <x> A\n           B", None),
    ("%token A\n\n\f\n%token B", None), ('%name-prefix="x"\n#line 7 "f"\n%token A, B;', None)])
def test_declarations(before, after):
    assert formatted(f"{before}\n%%\ns:;") == f"{after or before}\n%%\ns:;\n"


@pytest.mark.parametrize("before, after", [
    ("s:f(a ,b)*[x]  g  (a|b)<t>{c}d;", "s: f(a , b)*[x] g (a | b)<t>{c} d;"),
    ("s\t\t: A\n\t\t| B\n\t\t;\nlong_name\t: A\n\t\t| B\n\t\t;", None),
    ("s:    A  { a }\nlong: BB { b }", None),
    ("s\n  : A | B\n  | C | D\n  ;", None),
    ("s\n : /* empty */\n// why\n| A // so\n     B\n | C\n ;",
     "s\n : /* empty */\n // why\n | A // so\n   B\n | C\n ;"),
    ("s: A     { one();\n           two(); }\n |   B {\n  three();\n }\n | C\n | D\n ;",
     "s: A     { one();\n           two(); }\n | B {\n  three();\n }\n | C\n | D\n ;"),
    ("s: // first\n   A\n | B\n ;\n%%  \n  left   alone  ",
     "s: // first\n   A\n | B\n ;\n%%  \n  left   alone  ")])
def test_rules_comments_and_actions(before, after):
    assert formatted(f"%%\n{before}") == f"%%\n{after or before}" + "\n" * ("%%" not in before)


def test_files_are_rewritten_checked_and_refused(tmp_path):
    messy, bad = b"\xef\xbb\xbf%%\r\n\r\n\r\n\r\n\r\ns:  'a'  { /* \xff\n */ };", b"%%\ns:  : 'a'"
    (tmp_path / "a.y").write_bytes(messy)
    (tmp_path / "bad.y").write_bytes(bad)
    assert run(ANOA, "format", "--check", "a.y", cwd=tmp_path, status=1) == "a.y is not formatted\n"
    assert (tmp_path / "a.y").read_bytes() == messy
    errors = run(ANOA, "format", "bad.y", "none.y", "a.y", cwd=tmp_path, status=2)
    assert "bad.y:2.5: error" in errors and "cannot read none.y" in errors
    assert (tmp_path / "bad.y").read_bytes() == bad
    assert (tmp_path / "a.y").read_bytes() == (
        b"\xef\xbb\xbf%%\r\n\r\n\r\ns:  'a'  { /* \xff\n */ };\r\n")
    assert run(ANOA, "format", "--check", "a.y", cwd=tmp_path) == ""


def random_options(random):
    return [random.choice(choices) for choices in (
        ["--colon=joined", "--colon=leading", "--colon=trailing"], ["--indent=3", "--indent=tab"],
        ["--actions=aligned", "--actions=close"], ["--semicolon=alone", "--semicolon=joined"])
        if random.random() < 0.5]


@pytest.mark.parametrize("path", [*sorted((ROOT / "examples").rglob("*.y*")),
                                  *corpus.shared("bash", "nix", "postgres-18.4", "swig")],
                         ids=lambda path: path and f"{path.parent.name}/{path.name}")
def test_the_parser_stays_the_same(path):
    for options in ([], random_options(Random(str(path.relative_to(path.parent.parent))))):
        assert faults_in_formatting(path.read_bytes(), *options) == [], options


def test_random_white_space():
    words = re.findall(r"\{.*?\}|\S+",
                       "%token <t> A B %left '+' C %% s : A B { a } | | s '+' s %prec C "
                       "{ b\n c } | ( A | B ) * [x] {\n d } C ; t [y] : | A | B | C ; u : { e }",
                       re.DOTALL)
    gaps = [" "] * 8 + ["\n", "\n  ", "\t", "   ", "\n\n\n", " /* c */ ", "\n/* c */ ", " // c\n",
                        " /* a\n b */\n"]
    random = Random(1)
    for _ in range(3000 if corpus.EXHAUSTIVE else 150):
        text = "".join(word + random.choice(gaps) for word in words)
        options = random_options(random)
        once = formatted(text, *options)
        assert "".join(once.split()) == "".join(text.split())
        assert formatted(once, *options) == once, text
