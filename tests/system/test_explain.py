"""anoa explain: each derivation and each verdict is checked without its help."""

import json
import re
import subprocess
from collections import Counter
from functools import reduce
from itertools import islice, product

import pytest

import corpus
from devkit.grammar import first_of
from devkit.places import ANOA, BISON
from devkit.process import run
from devkit.random_grammar import random_grammars
from devkit.reader import read_grammar
from lr1 import END, CanonicalStates, core

MIDRULE = re.compile(r"\$?@\d+")


def explained(grammar, folder, *options):
    (folder / "g.y").write_text(str(grammar))
    done = subprocess.run([ANOA, "explain", "--json", *options, folder / "g.y"],
                          capture_output=True, timeout=120)
    document = json.loads(done.stdout)
    assert document["format"] == 1 and done.returncode in (0, 1)
    assert "--resolved" in options or done.returncode == bool(document["conflicts"])
    return document["conflicts"]


def plain(symbol):
    return "@" if MIDRULE.fullmatch(symbol) else symbol


def rules_of(grammar):
    return {("@", ()), ("$accept", (grammar.starts[0], END)),
            *((rule.lhs, tuple(part if isinstance(part, str) else "@" for part in rule.rhs))
              for rule in grammar.rules)}


def walk(tree, rules):
    """The leaves, and each rule used with the number of leaves up to its end."""
    leaves, uses = [], set()

    def visit(node):
        if "children" not in node:
            return leaves.append(plain(node["symbol"]))
        rule = plain(node["symbol"]), tuple(plain(child["symbol"]) for child in node["children"])
        assert rule in rules
        for child in node["children"]:
            visit(child)
        uses.add((rule, len(leaves)))

    visit(tree)
    return leaves, uses


def reduced_rule(action):
    lhs, *rhs = action["rule"]["text"].split()
    return plain(lhs[:-1]), tuple(plain(symbol) for symbol in rhs if symbol != "%empty")


def check_derivations(conflict, grammar, first):
    """Returns the leaves before the conflict, of each derivation."""
    token = conflict["cells"][0]["token"]
    yields, prefixes = [], []
    for tree, action, at in zip(conflict["derivations"], conflict["actions"],
                                conflict["positions"], strict=True):
        leaves, uses = walk(tree, rules_of(grammar))
        ends = [END] * (tree["symbol"] == grammar.starts[0])
        starters = first_of([*leaves[at:], *ends], first)
        assert token in starters or ("" in starters and conflict["verdict"] == "ambiguous")
        assert action["action"] == "shift" or (reduced_rule(action), at) in uses
        yields.append((tree["symbol"], leaves))
        prefixes.append(leaves[:at])
    if conflict["verdict"] == "ambiguous":
        assert yields[0] == yields[1] and conflict["derivations"][0] != conflict["derivations"][1]
    else:
        assert yields[0][0] == yields[1][0]
        assert (prefixes[0] == prefixes[1]) == (conflict["verdict"] == "undecided")
    return prefixes


def checked(grammar, folder, *options):
    first = grammar.first_sets() | {END: {END}, "@": {""}}
    return [(conflict, check_derivations(conflict, grammar, first))
            for conflict in explained(grammar, folder, *options)]


@pytest.mark.parametrize("path", corpus.shared(), ids=corpus.stem)
@pytest.mark.one_in(3)
def test_real_grammar(path, tmp_path):
    grammar = read_grammar(path).with_plain_names()
    conflicts = [conflict for conflict, _ in checked(grammar, tmp_path)]
    assert "merge" not in {conflict["verdict"] for conflict in conflicts}
    bisons = corpus.recorded(path, "lalr")
    assert bool(conflicts) == (bisons["sr"] + bisons["rr"] > 0)
    run(ANOA, "-Wnone", "-v", "g.y", cwd=tmp_path)
    report = (tmp_path / "g.output").read_text()
    losers = {(int(state.split()[0]), token) for state in re.split(r"^State (?=\d+$)", report,
                                                                   flags=re.MULTILINE)[1:]
              for token in re.findall(r"^ +(\S+) +\[reduce", state, re.MULTILINE)}
    assert losers == {(cell["state"], cell["token"]) for conflict in conflicts
                      for cell in conflict["cells"]}


def test_random_grammars(tmp_path):
    verdicts = Counter()
    for grammar in islice(random_grammars("explain"), 1500 if corpus.EXHAUSTIVE else 120):
        canonical = CanonicalStates(grammar)
        for conflict, prefixes in checked(grammar, tmp_path, "-Dlr.type=lalr"):
            verdicts[conflict["verdict"]] += 1
            if conflict["verdict"] != "merge":
                continue
            token = conflict["cells"][0]["token"]
            reductions = {(lhs, rhs, len(rhs), token)
                          for lhs, rhs in map(reduced_rule, conflict["actions"])}
            root, states = conflict["derivations"][0]["symbol"], canonical.all()
            merged = [core(reduce(canonical.after, prefixes[0], state)) for state in states
                      if any(item[0] == root and item[2] == 0 for item in state)]
            twins = [state for state in states if core(state) in merged]
            assert len(twins) > 1 and not any(reductions <= state for state in twins), str(grammar)
    assert min(verdicts[verdict] for verdict in ("ambiguous", "undecided", "merge")) >= 10


@pytest.mark.parametrize("options", ["-Dlr.type=ielr", "-Dlr.type=canonical-lr", "--resolved"])
@pytest.mark.one_in(3)
def test_random_grammars_with_precedence(options, tmp_path):
    grammars = islice(random_grammars(options, True), 1500 if corpus.EXHAUSTIVE else 100)
    assert sum(len(checked(grammar, tmp_path, options)) for grammar in grammars) > 20


def test_a_grammar_whose_conflicts_are_all_unambiguous_has_one_parse_of_each_input(tmp_path):
    proofs = 0
    for grammar in islice(random_grammars("lookahead"), 4000 if corpus.EXHAUSTIVE else 300):
        conflicts = explained(grammar, tmp_path)
        if not conflicts or not all(conflict["unambiguous"] for conflict in conflicts):
            continue
        proofs += 1
        names = [token.name for token in grammar.terminals]
        inputs = [" ".join(words) for size in range(6) for words in product(names, repeat=size)]
        (tmp_path / "g.y").write_text(f"%glr-parser\n{grammar}")
        inputs += run(ANOA, "sentences", "-Wnone", "-n200", tmp_path / "g.y").splitlines()
        output = run("sh", "-c", '"$@" || test $? = 1', "sh", ANOA, "parse", "-Wnone",
                     "--lines", "--flat", "--parses=1", tmp_path / "g.y",
                     stdin="\n".join(inputs) + "\n")
        assert "parses" not in output, str(grammar)
    assert proofs >= 5


@pytest.mark.parametrize("rules, message", [
    ("s: a 'x' 'y' | b 'x' 'z'; a: 'k'; b: 'k';", "the next 2 tokens always tell"),
    ("s: a 'x' 'x' 'y' | b 'x' 'x' 'z'; a: 'k'; b: 'k';", "the next 3 tokens always tell"),
    ("s: a l 'y' | b l 'z'; l: 'x' | l 'x'; a: 'k'; b: 'k';", "may lie far ahead"),
    ("s: 'x' s 'x' | %empty;", "there may be one")])
def test_how_much_lookahead_would_do(rules, message, tmp_path):
    (tmp_path / "g.y").write_text(f"%%\n{rules}")
    assert message in " ".join(run(ANOA, "explain", "g.y", cwd=tmp_path, status=1).split())


def test_many_conflicts_get_a_summary_and_can_be_filtered(tmp_path):
    (tmp_path / "g.y").write_text("%expect 1\n%%\ns: a | b | c | d;\n" + "".join(
        f"{name}: '{name}' {name} | '{name}' {name} '{name.upper()}' | '{number}';\n"
        for number, name in enumerate("abcd")))
    output = run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
    assert output.splitlines()[2].split() == ["2", "5", "ambiguous", "1", "'B'", "yes"]
    assert "%expect says 1 shift/reduce conflicts, and not 4" in output
    for option in ("--token=C", "--rule=c"):
        output = run(ANOA, "explain", option, "g.y", cwd=tmp_path, status=1)
        assert re.findall(r"conflict on (.*)|Fix (\d)", output) == [("'C'", ""), ("", "3")]


def test_a_count_that_is_another_methods(tmp_path):
    (tmp_path / "g.y").write_text(
        "%expect 1\n%define lr.type canonical-lr\n%%\ns: e | '(' e ')'; e: e '+' e | 'n';")
    assert "the number under LALR(1)" in run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)


def test_a_tall_chain_is_folded(tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: a | 'x'; a: b; b: c; c: d; d: e; e: 'x';")
    output = run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
    assert "⋮" in output and "└c" not in output and "└─ c" not in output


def test_the_fix_for_operators_satisfies_bison(tmp_path):
    rules = "%%\ne: e '+' e | e '*' e | 'n';"
    (tmp_path / "g.y").write_text(rules)
    output = run(ANOA, "explain", "g.y", cwd=tmp_path, status=1)
    assert "in 1 group" in output
    (tmp_path / "g.y").write_text("\n".join([*re.findall(r"^ +(%left.*)", output, re.M), rules]))
    assert run(BISON, "g.y", cwd=tmp_path) == ""


def test_choices_of_precedence():
    statements = corpus.GRAMMARS / "statements.y"
    assert "no conflict" in run(ANOA, "explain", statements)
    output = run(ANOA, "explain", "--resolved", "--token=else", statements)
    assert 'on "else", resolved as shift' in output and "'+'" not in output


def test_bad_input(tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: t;")
    assert "no rules" in run(ANOA, "explain", "g.y", cwd=tmp_path, status=2)
