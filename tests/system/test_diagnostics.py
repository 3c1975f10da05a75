"""What a faulty or doubtful grammar is told."""

import re

import pytest

from devkit import places
from devkit.process import run

RULES = "\n%%\ns: 'a';"
SHIFT_REDUCE = "%%\ns: s s | 'a';"
REDUCE_REDUCE = "%%\ns: a | b;\na: 'x';\nb: 'x';"

# The grammar, the place of its first error, and part of the message.
ERRORS = [
    ("%tokn A" + RULES, "1.1-5", "did you mean '%token'"),
    ("%define api.pur full" + RULES, "1.1-20", "did you mean 'api.pure'"),
    ("%define lr.type lalrr" + RULES, "1.1-21", "did you mean 'lalr'"),
    ("%token NUMBER\n%%\ns: NUMBR;", "3.4-8", "did you mean 'NUMBER'"),
    ("%code require {}" + RULES, "1.7-13", "did you mean 'requires'"),
    ("%%\n", "1.1-2", "no rules"),
    ("%%\ns: 'a' { f();", "2.8", "no matching '}'"),
    ("%{ int x;" + RULES, "1.1-2", "no matching '%}'"),
    ("%%\ns: 'a'; /* and", "2.9-10", "no matching '*/'"),
    ("%%\ns: 'a' ~;", "2.8", "unexpected character '~'"),
    *((f"%token A {pattern}\n%%\ns: A;", place, message) for pattern, place, message in [
        ("/a(/", "1.12", "this '(' has no matching ')'"),
        ("/[z-a]/", "1.12-14", "ends before it begins"),
        ("/a*/", "1.10-13", "matches the empty string"),
        (r"/\p{Nope}/", "1.11-18", "unknown Unicode property"),
        (r"/\u{D800}/", "1.11-18", "surrogate"),
        ("/{X}/", "1.11-13", "no %pattern is called X"),
        ("/abc", "1.10", "no matching '/'"),
        ("/(a{1000}){1000}{1000}/", "1.11-31", "pattern is too large"),
        ("/[ab]*a[ab]{30}/", "1.10-25", "automaton too large"),
        ("/a/ %push NO", "1.20-21", "no %mode is called NO"),
        ("/a+/ B /[ab]/", "1.17-22", 'A and B both match "a"')]),
    ("%mode X" + RULES, "1.1-5", "needs a pattern or a %skip"),
    ("%rule f(X): X | f(list(X));\n%%\ns: f('a');", "1.19-25", "does not end"),
    ("%%\ns: option('a','b');", "2.4-18", "takes 1 argument"),
    ("%%\ns: lisst('a');", "2.4-13", "did you mean 'list'"),
    ("%no-stdlib\n%%\ns: list('a');", "3.4-12", "%no-stdlib has dropped"),
    ("%token <n> A\n%type <n> s\n%%\ns: A* { $$ = $1; };", "4.14-15", "make one with a %rule"),
    ("%%\ns: 'ab';", "2.4-7", "holds one byte"),
    ("%%\ns: '';", "2.4-5", "is empty"),
    ("%%\ns: '\\400';", "2.5-8", "from 1 to 255"),
    ("%token A 99999999999" + RULES, "1.10-20", "too large"),
    ("%token A 300 B 300" + RULES, "1.14", "has the code 300"),
    ("%token s" + RULES, "3.1", "s is a token"),
    ("%token <a> A\n%type <b> A" + RULES, "2.7-9", "already has a type"),
    ("%left A\n%right A" + RULES, "2.8", "already has a precedence"),
    ("%prec A" + RULES, "1.1-5", "belongs in a rule"),
    ("%%\ns: s 'a';", "2.1", "derives no sentence"),
    ("%%\ns: %empty 'a';", "2.4-13", "says %empty, but is not"),
    ("%%\ns: 'a' { $2; };", "2.10-11", "$2 is out of range"),
    ("%%\ns: 'a' { $b; };", "2.10-11", "names no symbol"),
    ("%%\ns: t t { $t; };\nt: 'a';", "2.10-11", "names several symbols"),
    ("%union { int i; }\n%%\ns: 'a' { $$ = 1; };", "3.10-11", "has no type"),
    ('%language "d"' + RULES, "1.1-13", "generates no 'd'"),
    ('%skeleton "mine.m4"' + RULES, "1.1-19", "no skeleton 'mine.m4'"),
    ('#line 40\n%tokn A' + RULES, "40.1-5", "unknown directive"),
]

# The category, whether it is on by default, a grammar that draws it, and part of the message.
WARNINGS = [
    ("conflicts-sr", True, SHIFT_REDUCE, "1 shift/reduce conflict"),
    ("conflicts-rr", True, REDUCE_REDUCE, "1 reduce/reduce conflict"),
    ("cycle", True, "%%\ns: s t | 'a';\nt: %empty;", "s derives itself"),
    ("deprecated", True, "%pure-parser" + RULES, "%define api.pure"),
    ("other", True, RULES + "\nlost: 'b';", "lost is useless"),
    ("dangling-alias", False, '%%\ns: "a";', "alias of no token"),
    ("empty-rule", False, "%%\ns: ;", "lacks %empty"),
    ("midrule-values", False, "%%\ns: { $$ = 1; } 'a' {};", "$1 is never used"),
    ("precedence", False, "%left 'a'" + RULES, "settles no conflict"),
    ("yacc", False, "%locations" + RULES, "POSIX yacc has no %locations"),
]


@pytest.fixture
def diagnose(tmp_path):
    def messages(grammar, *options, status=0, program=places.ANOA):
        (tmp_path / "g.y").write_bytes(grammar if isinstance(grammar, bytes) else grammar.encode())
        return run(program, *options, "g.y", cwd=tmp_path, status=status)
    return messages


@pytest.mark.parametrize("grammar, place, message", ERRORS, ids=[row[2] for row in ERRORS])
def test_error(diagnose, tmp_path, grammar, place, message):
    first = diagnose(grammar, status=1).splitlines()[0]
    assert first.startswith(f"g.y:{place}: error: ")
    assert message in first
    assert not (tmp_path / "g.tab.c").exists()


@pytest.mark.parametrize("category, by_default, grammar, message", WARNINGS,
                         ids=[row[0] for row in WARNINGS])
def test_warning(diagnose, category, by_default, grammar, message):
    flag = re.escape(category)
    assert (f"[-W{category}]" in diagnose(grammar)) == by_default
    assert re.search(rf"warning: .*{re.escape(message)}.* \[-W{flag}\]",
                     diagnose(grammar, f"-W{category}"))
    assert f"[-W{category}]" not in diagnose(grammar, "-Weverything", f"-Wno-{category}")
    assert re.search(rf"error: .* \[-Werror={flag}\]",
                     diagnose(grammar, f"-Werror={category}", status=1))


def test_each_kind_of_conflict_is_promoted_alone(diagnose):
    assert "warning: 1 shift/reduce" in diagnose(SHIFT_REDUCE, "-Werror=conflicts-rr")
    assert "warning: 1 reduce/reduce" in diagnose(REDUCE_REDUCE, "-Werror=conflicts-sr")


def test_expect_must_be_exact(diagnose):
    assert diagnose("%expect 1\n" + SHIFT_REDUCE) == ""
    assert "shift/reduce" in diagnose("%expect 2\n" + SHIFT_REDUCE, status=1)


def test_own_categories_do_not_fail_a_bison_build(diagnose, anoa_as_bison):
    grammar = "%expect 1\n%%\ns: s | 'a';"
    options = ("-Werror", "-Wno-other")
    assert "[-Wcycle]" in diagnose(grammar, *options, program=anoa_as_bison)
    assert "[-Werror=cycle]" in diagnose(grammar, *options, status=1)


def test_caret_allows_for_tabs_and_wide_characters(diagnose):
    lines = diagnose("%%\ns:\t/*語*/ 'a' { $22; };", status=1).splitlines()
    assert lines[0].startswith("g.y:2.22-24: ")
    assert lines[1:] == ["    2 | s:      /*語*/ 'a' { $22; };",
                         "      |                      ^~~"]


def test_carets_can_be_turned_off(diagnose):
    assert len(diagnose("%tokn A" + RULES, "-fno-caret", status=1).splitlines()) == 1


def test_colour_only_adds_escapes(diagnose):
    plain = diagnose("%tokn A" + RULES, status=1)
    coloured = diagnose("%tokn A" + RULES, "--color=always", status=1)
    assert coloured != plain
    assert re.sub("\033\\[[0-9;]*m", "", coloured) == plain


def test_several_errors_in_one_run(diagnose):
    messages = diagnose("%tokn A\n%expect x\n%%\ns: 'a' 1;\nt: 'b' %prec;\nu: 'c' <x>;", status=1)
    assert re.findall(r"^g\.y:(\d+)\S*: error", messages, re.M) == ["1", "2", "4", "5", "6"]


def test_a_flood_of_errors_is_cut_short(diagnose):
    messages = diagnose("%tokn\n" * 150 + RULES, status=1)
    assert messages.count("error: ") == 100
    assert "50 further errors" in messages


def test_wrong_encoding_gets_one_message(diagnose):
    messages = diagnose(RULES.encode("utf-16"), status=1)
    assert messages.count("error: ") == 1
    assert "UTF-16" in messages


def test_a_version_too_new_has_its_own_status(diagnose):
    assert "requires Bison 9.0" in diagnose('%require "9.0"' + RULES, status=63)


def test_fix_its_for_editors(diagnose):
    messages = diagnose("%pure-parser" + RULES, "-ffixit")
    assert 'fix-it:"g.y":{1:1-1:13}:"%define api.pure"\n' in messages


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_update_edits_the_grammar_and_keeps_a_copy(diagnose, tmp_path, newline):
    old = f"%pure-parser\n%error-verbose{RULES}".replace("\n", newline).encode()
    new = f"%define api.pure\n%define parse.error verbose{RULES}".replace("\n", newline).encode()
    diagnose(old, "--update")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "g.y": new, "g.y~": old}
    assert diagnose(new) == ""
