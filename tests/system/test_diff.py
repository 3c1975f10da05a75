"""anoa diff: what it finds is checked by both parsers, and what it misses by enumeration."""

import json
import re
import subprocess
from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

import corpus
from devkit.grammar import Level
from devkit.places import ANOA, SHARED
from devkit.process import run
from devkit.random_grammar import random_grammars
from trying import trees_of

SQL = SHARED / "grammars/postgres-18.4.y"
SUMS = "%token N\n%left '+'\n%left '*'\n%%\ne: N | e '+' e | e '*' e;"


def diffed(folder, old, new, *options):
    (folder / "old.y").write_text(str(old))
    (folder / "new.y").write_text(str(new))
    done = subprocess.run([ANOA, "diff", "--json", *options, "old.y", "new.y"], cwd=folder,
                          capture_output=True, timeout=60)
    if done.returncode == 2:
        return None
    found = json.loads(done.stdout)
    assert done.returncode == found["differs"]
    return found


def edited(grammar, random):
    rules, levels = list(grammar.rules), list(grammar.levels)
    at = random.randrange(len(rules))
    rhs = list(rules[at].rhs)
    symbol = random.choice([*(token.name for token in grammar.terminals), rules[at - 1].lhs])
    kind = random.randrange(6)
    if kind == 0:
        del rules[at]
    elif kind == 1:
        random.shuffle(rules)
    elif kind == 2 and levels:
        level = levels.pop(random.randrange(len(levels)))
        levels.append(Level(random.choice(["%left", "%right", "%nonassoc"]), level.terminals))
    else:
        place = random.randrange(len(rhs) + 1)
        rhs[place:place + random.randrange(2)] = [symbol] * random.randrange(2)
        rules[at:at + (kind != 3)] = [replace(rules[at], rhs=tuple(rhs))]
    return replace(grammar, rules=tuple(rules), levels=tuple(levels))


def shape(tree):
    return tree and re.sub(r"\(\w+", "(", tree)


def test_random_edits_against_enumeration(tmp_path):
    outcomes = Counter()
    for number, old in enumerate(islice(random_grammars("diff", True),
                                        3000 if corpus.EXHAUSTIVE else 400)):
        new = edited(old, Random(number))
        found = diffed(tmp_path, old, new, "--steps=200k")
        if found is None:
            continue
        names = [token.name for token in old.terminals]
        inputs = [words for size in range(5) for words in product(names, repeat=size)]
        inputs += [found[key]["tokens"] for key in ("only_old", "only_new", "regrouped")
                   if found[key]]
        trees = dict(zip(map(tuple, inputs), zip(*(
            trees_of(tmp_path / name, inputs) for name in ("old.y", "new.y")))))
        for side, key in enumerate(["only_old", "only_new"]):
            lengths = [len(words) for words, both in trees.items()
                       if both[side] and not both[~side]]
            assert bool(found[key]) == bool(lengths), (str(old), str(new))
            if found[key]:
                both = trees[tuple(found[key]["tokens"])]
                assert both[side] and not both[~side]
                assert len(found[key]["tokens"]) == min(lengths), (str(old), str(new))
        if found["regrouped"]:
            before, after = trees[tuple(found["regrouped"]["tokens"])]
            assert before and after and before != after
        if found["proved_equal"]:
            assert all(shape(before) == shape(after) for before, after in trees.values())
        outcomes.update(key for key, value in found.items() if value)
    assert min(outcomes[key] for key in ("only_old", "only_new", "regrouped", "proved_equal")) >= 3


@pytest.mark.parametrize("new", [
    "%token N\n%left '+'\n%left '*'\n%%\nsum: sum '*' sum | sum '+' sum { f(); } | N;",
    SUMS.replace("N", "NUMBER"), "%define lr.type canonical-lr\n" + SUMS,
    SUMS.replace("%token N", '%token N "number"')])
def test_renaming_and_reordering_are_proved_to_be_no_difference(tmp_path, new):
    found = diffed(tmp_path, SUMS, new)
    assert found["proved_equal"] and not found["differs"]


def test_swapped_names_are_no_difference(tmp_path):
    assert diffed(tmp_path, "%%\ns: a b; a: 'x' | a 'x'; b: 'y';",
                  "%%\ns: b a; b: 'x' | b 'x'; a: 'y';")["proved_equal"]


def test_another_character_is_no_renaming(tmp_path):
    found = diffed(tmp_path, SUMS, SUMS.replace("*", "/"))
    assert (found["only_old"]["tokens"], found["only_new"]["tokens"]) == (
        ["N", "'*'", "N"], ["N", "'/'", "N"])


def test_what_is_only_not_found_is_not_called_proved(tmp_path):
    diffed(tmp_path, "%%\ns: 'x' | s t; t: ',' 'x';", "%%\ns: 'x' | s ',' 'x';")
    assert "That is no proof" in run(ANOA, "diff", "old.y", "new.y", cwd=tmp_path)


def test_the_dangling_else_groups_differently(tmp_path):
    rules = "%%\ns: 'i' s | 'i' s 'e' s | 'x';"
    found = diffed(tmp_path, rules, "%left 'i' 'e'\n%glr-parser\n" + rules)
    assert found["conflicts_gone"] == [{"token": "'e'", "shift": True, "rules": ["s: 'i' s"]}]
    found = diffed(tmp_path, rules, "%glr-parser\n" + rules)
    assert "".join(found["regrouped"]["tokens"]).replace("'", "") == "iixex"


def test_a_changed_pattern(tmp_path):
    found = diffed(tmp_path, "%token N /[0-9]+/\n%%\ns: N;", "%token N /0|[1-9][0-9]*/\n%%\ns: N;")
    assert found["scanning"] == {"text": "00", "mode": "INITIAL", "old": "the token N",
                                 "new": "no token"}


def test_as_a_git_difftool(tmp_path):
    (tmp_path / "g.y").write_text(SUMS)
    run("sh", "-c", "git init -q && git add g.y", cwd=tmp_path)
    (tmp_path / "g.y").write_text(SUMS.replace("%left '+'", "%nonassoc '+'"))
    assert "Only the old parser accepts this, and nothing shorter:\n  N '+' N '+' N\n" in run(
        "git", "difftool", "-y", "-x", f"{ANOA} diff", "g.y", cwd=tmp_path)


@pytest.mark.skipif(not SQL.exists(), reason="the shared grammars are absent")
@pytest.mark.parametrize("pattern, replacement, key, token", [
    ("%left '[+]'", "%right '+'", "regrouped", "'+'"),
    ("%left '[+]'", "%nonassoc '+'", "only_old", "'+'"),
    (r"(?s)(\nunreserved_keyword.*?)\| ACCESS\b(.*?\nreserved_keyword\s*:)", r"\1\2 ACCESS |",
     "only_old", "ACCESS"),
    (r"\| a_expr '%' a_expr", "", "only_old", "'%'")])
def test_edits_of_sql(pattern, replacement, key, token, tmp_path):
    old = SQL.read_text()
    assert token in diffed(tmp_path, old, re.sub(pattern, replacement, old))[key]["tokens"]
