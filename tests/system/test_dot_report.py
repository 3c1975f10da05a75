"""`--graph`, as Graphviz reads it."""

import json
from xml.etree import ElementTree

import pytest

import corpus
import hostile
from devkit.places import ANOA
from devkit.process import run

SVG = "{http://www.w3.org/2000/svg}"


def drawn_lines(grammar, folder, *options):
    """For each node and edge, the lines of text that Graphviz draws."""
    run(ANOA, "--graph=out.gv", *options, grammar, cwd=folder)
    assert run("dot", "-Tsvg", "-O", "out.gv", cwd=folder) == ""
    return {group.findtext(SVG + "title"):
            [text.text.replace("\xa0", " ") for text in group.findall(SVG + "text")]
            for group in ElementTree.parse(folder / "out.gv.svg").iter(SVG + "g")}


@pytest.mark.parametrize("grammar", corpus.TEXTBOOK + corpus.OWN, ids=corpus.stem)
def test_graph_has_the_transitions_of_the_xml(grammar, tmp_path):
    run(ANOA, "--graph=out.gv", "--xml=out.xml", grammar, cwd=tmp_path)
    graph = json.loads(run("dot", "-Tdot_json", "out.gv", cwd=tmp_path))
    nodes = [node["name"] for node in graph["objects"]]
    states = list(ElementTree.parse(tmp_path / "out.xml").iter("state"))
    assert sorted(nodes) == sorted(state.get("number") for state in states)
    assert (sorted((nodes[edge["tail"]], nodes[edge["head"]], edge.get("style") == "dashed")
                   for edge in graph["edges"])
            == sorted((state.get("number"), edge.get("state"), edge.get("type") == "goto")
                      for state in states for edge in state.iter("transition")))


def test_state_shows_items_and_conflict(tmp_path):
    grammar = corpus.GRAMMARS / "textbook/dangling-else.y"
    lines = drawn_lines(grammar, tmp_path, "--report=itemsets,lookaheads")
    assert lines["4"] == ["State 4", "1 S: IF S •  [$end, ELSE]", "2 S: IF S • ELSE S",
                          "conflict: reduce 1 on ELSE", "reduce 1 by default"]
    assert "3 S: • OTHER" in lines["0"]
    assert drawn_lines(grammar, tmp_path)["0"] == ["State 0", "0 $accept: • S $end"]


def test_names_stay_text(tmp_path):
    lines = drawn_lines(hostile.write(tmp_path), tmp_path)
    edges = {label[0] for title, label in lines.items() if title.startswith("0->")}
    assert edges == {"list", *hostile.ALIASES.values()}
