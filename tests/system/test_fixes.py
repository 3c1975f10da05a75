"""Each fix that `anoa explain` offers is applied, and checked for what it claims."""

import json
import re
import subprocess
from collections import Counter
from itertools import islice, product

import pytest

import corpus
from devkit.places import ANOA
from devkit.process import run
from devkit.random_grammar import random_grammars
from devkit.reader import read_grammar
from trying import trees_of


def answer(*arguments):
    done = subprocess.run([ANOA, *arguments], capture_output=True, text=True, timeout=120)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def groups_of(path):
    return json.loads(answer("explain", "--json", path))["conflicts"]


def applied(path, numbers):
    """Returns the edited copy, which builds, and has fewer conflicts and no new one."""
    copy = path.with_name("fixed.y")
    copy.write_bytes(path.read_bytes())
    answer("explain", f"--fix={numbers}", copy)
    assert copy.with_name("fixed.y~").read_bytes() == path.read_bytes()
    run(ANOA, "-o", "fixed.c", copy, cwd=path.parent)
    changes = json.loads(answer("diff", "--json", "--steps=1", path, copy))
    assert changes["conflicts_gone"] and not changes["conflicts_new"]
    return copy


def accepts(path, words):
    return subprocess.run([ANOA, "parse", path], input=" ".join(words), text=True,
                          capture_output=True).returncode == 0


def check_claims(path, group):
    copy = applied(path, group["number"])
    for change, sentence in re.findall(r"then (no longer|also) accepts: (.*)", group["fix"]):
        words = [] if sentence == "(the empty input)" else [sentence]
        assert (accepts(path, words), accepts(copy, words)) == (change != "also", change == "also")
    return copy


def test_on_random_grammars(tmp_path):
    path, kinds = tmp_path / "g.y", Counter()
    for grammar in islice(random_grammars("fixes"), 1500 if corpus.EXHAUSTIVE else 80):
        path.write_text(str(grammar))
        names = [token.name for token in grammar.terminals]
        inputs = [words for size in range(5) for words in product(names, repeat=size)]
        for group in groups_of(path):
            if group["lost"] is not None:
                assert not accepts(path, group["lost"])
                (tmp_path / "glr.y").write_text(f"%glr-parser\n{grammar}")
                assert accepts(tmp_path / "glr.y", group["lost"])
            if not group["fix"]:
                continue
            copy = check_claims(path, group)
            kinds[group["fix"].split()[0]] += 1
            if "accepts the same inputs" in group["fix"]:
                assert trees_of(path, inputs) == trees_of(copy, inputs)
    assert len(kinds) >= 3


@pytest.mark.parametrize("source", corpus.shared("age", "gawk-3.1.0", "cim"), ids=corpus.stem)
def test_on_real_grammars(source, tmp_path):
    path = tmp_path / "g.y"
    path.write_text(str(read_grammar(source)))
    for group in groups_of(path):
        if group["fix"]:
            check_claims(path, group)


def saved(tmp_path, text):
    (tmp_path / "g.y").write_text(text)
    return tmp_path / "g.y"


def test_an_operator_inside_a_nonterminal_is_made_inline(tmp_path):
    path = saved(tmp_path, "%token N\n%left '+'\n%left '*'\n%%\n"
                 "exp: N | exp binop exp; binop: '+' | '*';")
    assert "precedence cannot see it" in groups_of(path)[0]["fix"]
    assert trees_of(applied(path, 1), ["N*N+N"]) == ["(exp (exp (exp N) '*' (exp N)) '+' (exp N))"]


def test_a_keyword_that_loses_sentences_is_reserved(tmp_path):
    path = saved(tmp_path, "%token SELECT QUALIFY STR ID\n%%\nq: SELECT target clause;"
                 "target: e | e name; clause: %empty | QUALIFY e; e: name | name STR | STR;"
                 "name: ID | QUALIFY;")
    group, = groups_of(path)
    assert "QUALIFY" in group["lost"] and "reserve the keyword" in group["fix"]
    assert accepts(check_claims(path, group), "SELECT ID QUALIFY ID".split())


@pytest.mark.parametrize("rules", [
    "s: 'k' opt 'q' | label 'q'; opt: %empty | 'a'; label: 'k';",
    "s: a 'x' | b 'x' | c 'x' | 'y' 'x' 'z'; a: 'y'; b: 'y'; c: 'y';"])
def test_no_fix_where_none_would_work(rules, tmp_path):
    path = saved(tmp_path, f"%%\n{rules}")
    assert not any(group["fix"] for group in groups_of(path))
    assert "no fix 1" in run(ANOA, "explain", "--fix=1", path, status=2)
    assert path.read_text() == f"%%\n{rules}"


@pytest.mark.parametrize("text, edited", [
    ("%%\ne: e '+' e | e '*' e | 'n';", "%left '+' '*'\n%%"),
    ("%expect 1\n%%\ns: 'i' s { f(); } | 'i' s 'e' s | 'x';",
     "%expect 0\n%precedence SHORTER\n%precedence 'e'\n%%\ns: 'i' s { f(); } %prec SHORTER |"),
    ("%%\ns: o 'a' 'b' | 'a' 'c'; o: %empty | 'o'", "%rule %inline o: %empty | 'o';"),
    ("%%\ns: { f(); } 'a' 'b' { $$ = $2 + $3; } | 'a' 'c';", "'a' { f(); } 'b' { $$ = $1 + $3; }"),
    ("%%\ns: l | l ','; l: 'x' | 'x' ',' l;", "l: 'x' | l ',' 'x';"),
    ("%define lr.type slr\n%%\ns: 'a' x 'd' | 'a' 'c' 'e' | x 'e'; x: 'c';", "lr.type lalr\n%%")])
def test_the_edit_of_each_kind(text, edited, tmp_path):
    path = saved(tmp_path, text)
    assert edited in applied(path, 1).read_text()
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert edited.replace("\n", "\r\n").encode() in applied(path, 1).read_bytes()


def test_a_list_with_an_action_gets_advice_and_no_edit(tmp_path):
    group, = groups_of(saved(tmp_path, "%%\ns: l | l ','; l: 'x' | 'x' ',' l { $$ = $3; };"))
    assert "l: l ',' 'x'" in group["advice"] and not group["fix"]


@pytest.mark.parametrize("numbers", ["all", "1,2,3"])
def test_several_fixes_together(numbers, tmp_path):
    path = saved(tmp_path, "%%\ns: 'i' s | 'i' s 'e' s | 'w' t;\nt: 'j' t | 'j' t 'f' t | e ';';\n"
                 "e: e '+' e | 'n';")
    assert len(groups_of(path)) == 3 and not groups_of(applied(path, numbers))
