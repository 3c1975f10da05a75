"""`--json`, read by the parser that the manual gives for it."""

import json
import re
from xml.etree import ElementTree

import pytest

import corpus
import hostile
from devkit.places import ANOA, BISON, ROOT
from devkit.process import run
from devkit.reader import read_grammar, without_conflict_directives
from differential.sentences import sample

TEXTBOOK = corpus.GRAMMARS / "textbook"
manual: dict = {}
exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/reports.md").read_text(), re.S)[1], manual)


def table_of(grammar, folder, *options):
    run(ANOA, "-Wnone", "--json=out.json", *options, grammar, cwd=folder)
    return json.loads((folder / "out.json").read_bytes())


def terminal_numbers(table):
    terminals = table["symbols"][:table["terminal_count"]]
    return {terminal[key]: number for number, terminal in enumerate(terminals)
            for key in ("name", "identifier") if terminal[key]}


def names_in(table, terminal_set):
    return {table["symbols"][token]["name"] for token in table["terminal_sets"][terminal_set]}


def leaves(table, tree):
    """Also checks each node against its rule."""
    found, pending = [], [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, int):
            found.append(node)
            continue
        rule, children = node
        assert table["rules"][rule]["rhs"] == [
            child if isinstance(child, int) else table["rules"][child[0]]["lhs"]
            for child in children]
        pending += reversed(children)
    return found


def bisons_row(state):
    """By symbol name. A shift or goto is its target as text, and a reduction is its rule."""
    row = {reduction.get("symbol"): int(reduction.get("rule").replace("accept", "0"))
           for reduction in state.iter("reduction") if reduction.get("enabled") == "true"}
    row |= {edge.get("symbol"): edge.get("state") for edge in state.iter("transition")}
    return row | {error.get("symbol"): "error" for error in state.iter("error")}


@pytest.mark.parametrize(
    "grammar", [*corpus.TEXTBOOK, corpus.GRAMMARS / "statements.y",
                *corpus.shared("gawk-3.1.0", "jq", "onetrueawk")], ids=corpus.stem)
def test_every_cell_equals_bisons(grammar, tmp_path):
    (tmp_path / "parser.y").write_text(without_conflict_directives(grammar.read_text()))
    table = table_of("parser.y", tmp_path, "-Flr.type=lalr")
    run(BISON, "-Wnone", "-Flr.type=lalr", "--xml", "parser.y", cwd=tmp_path)
    names = [symbol["name"] for symbol in table["symbols"]]
    rows = map(bisons_row, ElementTree.parse(tmp_path / "parser.xml").iter("state"))
    for state, row in zip(table["states"], rows, strict=True):
        for token, name in enumerate(names[:table["terminal_count"]]):
            action = manual["action"](table, state, token)
            if action == "shift":
                action = str(manual["shift_target"](table, state, token))
            assert action == row.get(name, row.get("$default", "error"))
        assert ({names[symbol]: str(target) for symbol, target in state["gotos"]}
                == {name: row[name] for name in names[table["terminal_count"]:] if name in row})


@pytest.mark.parametrize("name, method", [
    ("two-cs", "lr0"), ("expression", "slr"), ("assignment", "lalr"), ("dangling-else", "lalr"),
    ("mysterious", "ielr"), ("mysterious", "canonical-lr")])
def test_sentences_parse(name, method, tmp_path):
    grammar = TEXTBOOK / f"{name}.y"
    table = table_of(grammar, tmp_path, f"-Dlr.type={method}")
    assert table["method"] == method
    numbers = terminal_numbers(table)
    refused = 0
    for index, sentence in enumerate(sample(read_grammar(grammar), 200, name)):
        tokens = [numbers.get(token, 2) for token in sentence.tokens]
        tree = manual["parse"](table, tokens)
        if tree is None:
            assert index % 2 == 1, f"refused {sentence}, which is not damaged"
            refused += 1
        else:
            assert leaves(table, tree) == tokens
    assert refused > 50


def test_sets_are_the_textbooks(tmp_path):
    table = table_of(TEXTBOOK / "expression.y", tmp_path)
    term = next(symbol for symbol in table["symbols"] if symbol["name"] == "T")
    assert not term["nullable"]
    assert names_in(table, term["first"]) == {"'('", "ID"}
    assert names_in(table, term["follow"]) == {"$end", "'+'", "'*'", "')'"}


def test_lookaheads_tell_canonical_states_apart(tmp_path):
    table = table_of(TEXTBOOK / "two-cs.y", tmp_path, "-Dlr.type=canonical-lr")
    after_c = [sorted(names_in(table, lookaheads)) for state in table["states"]
               for *item, lookaheads in state["kernel"] if item == [2, 1]]
    assert sorted(after_c) == [["$end"], ["'c'", "'d'"]]


def test_glr_keeps_what_precedence_leaves(tmp_path):
    (tmp_path / "in.y").write_text(
        "%glr-parser\n%left '+'\n%%\ne: e '+' e\n | e '*' e %dprec 2 %merge <pick>\n | 'n';\n")
    table = table_of("in.y", tmp_path, "--file-prefix-map=in=out")
    assert table["generalized"]
    rule = table["rules"][2]
    assert [rule[key] for key in ("dprec", "merge", "file", "line")] == [2, "pick", "out.y", 5]
    plus = terminal_numbers(table)["'+'"]
    assert [contest for contest in table["contests"] if contest["terminal"] == plus] == [
        {"terminal": plus, "actions": [1], "survivors": [1], "conflict": False,
         "decisions": [{"rule": 1, "winner": 1, "reason": "%left '+'"}]},
        {"terminal": plus, "actions": ["shift", 2], "survivors": ["shift", 2], "conflict": True,
         "decisions": []}]


def test_names_stay_text(tmp_path):
    table = table_of(hostile.write(tmp_path), tmp_path)
    assert set(hostile.DECODED) <= set(terminal_numbers(table))
