"""Every language gives the repairs, messages and trees of the interpreter."""

import json
import os
import re
from random import Random

import pytest

from conformance.text import PROGRAMS, saved
from devkit.places import ANOA
from devkit.process import run
from test_text_conformance import PIECES, SCRIPT, script_texts

WITH_ACTIONS = SCRIPT.read_text()
WITHOUT_ACTIONS = re.sub(r"\{ SHOW.*?\) \}", "", WITH_ACTIONS)
OPTIONS = {
    "repair": "%define parse.repair",
    "error rules": "%transparent sum",
    "small budget": "%define parse.repair %define parse.repair.budget 60",
    "short distance": "%define parse.repair %define parse.repair.distance 2",
}
# The last two change only numbers in the skeletons, so C stands for C++ there.
CASES = [(language, name) for name in OPTIONS for language in PROGRAMS
         if language != "c++" or name in ("repair", "error rules")]


def texts():
    random = Random(2)
    return script_texts()[:150] + [b" ".join(random.choices(PIECES, k=30)) for _ in range(10)]


def interpreted(folder, paths, option):
    """The trees, and the first line of each message."""
    (folder / "oracle.y").write_text((folder / "parser.y").read_text())
    lines = run("sh", "-c", '"$@" 2>&1 || test $? = 1', "sh", ANOA, "parse", "-Wnone", option,
                "oracle.y", *(f"--file={path}" for path in paths), cwd=folder).split("\n")
    return ([line for line in lines if line.startswith(("(", "{"))],
            [line for line in lines if line.startswith("/")])


def without_lists(messages):
    """The interpreter lists every expected token, and uses no labels."""
    return [re.sub(r"(unexpected .*?), expected .*", r"\1", message) for message in messages]


def check_tree(node, text):
    """Tokens follow each other, and each node lies within its parent."""
    due, done = [node], 0
    assert (node["begin"], node["end"]) == (0, len(text))
    while due:
        node = due.pop()
        assert done <= node["begin"] <= node["end"]
        if "text" in node:
            done = node["end"]
            assert "\ufffd" in node["text"] or node["text"].encode() == text[node["begin"]:done]
        for child in reversed(node.get("children", [])):
            assert node["begin"] <= child["begin"] and child["end"] <= node["end"]
            due.append(child)


def check_trees(program, grammar, inputs, folder):
    paths = saved(inputs, folder)
    program.make(f"%define api.tree\n{grammar}", folder)
    trees, messages = interpreted(folder, paths, "--json")
    output, errors = program.transcript(folder, ["--json", *paths])
    assert without_lists(errors[:-1]) == without_lists(messages) and messages
    assert output == trees
    for tree, text in zip(trees, inputs, strict=True):
        check_tree(json.loads(tree), text)
    assert program.transcript(folder, ["--tree", *paths])[0] == interpreted(
        folder, paths, "--flat")[0]
    # The parser that runs actions finds the same errors.
    assert program.transcript(folder, paths)[1] == errors


@pytest.mark.parametrize("language, options", CASES)
@pytest.mark.one_in(3)
def test_trees_and_messages(language, options, tmp_path):
    check_trees(PROGRAMS[language], f"{OPTIONS[options]}\n{WITHOUT_ACTIONS}", texts(), tmp_path)


def test_actions_see_the_same_repairs_in_each_language(tmp_path):
    paths = saved(texts(), tmp_path)
    transcripts = []
    for program in PROGRAMS.values():
        program.make("%define parse.repair %insert { SHOW(inserted, @$) } NAME NUMBER\n"
                     + WITH_ACTIONS, tmp_path)
        transcripts.append(program.transcript(tmp_path, paths))
    output, errors = transcripts[0]
    assert all(other == (output, errors) for other in transcripts)
    assert any(line.startswith("inserted") for line in output)
    assert without_lists(errors[:-1]) == without_lists(interpreted(tmp_path, paths, "--flat")[1])


def random_rules(random):
    def item(depth):
        text = random.choice(["'a'", "'b'", "'c'", "'d'", "x", "y", "GROUP", "LIST"][:6
                                                                                     + 2 * depth])
        if text == "GROUP":
            text = f"({sequence(0)} | {sequence(0)})"
        elif text == "LIST":
            text = f"separated_list('d', {random.choice('xy')})"
        return text + random.choice(["", "", "", "?", "*", "+"]) + random.choice(["", "", "[f]",
                                                                                  "[g]"])

    def sequence(depth):
        return " ".join(item(depth) for _ in range(random.randint(1, 3)))

    return "\n".join([
        "%skip / /", random.choice(["", "%transparent x", "%transparent s y"]), "%%",
        f"s: {sequence(1)} | {sequence(1)};", f"x: 'a' {sequence(1)} 'b' | 'c';",
        f"y: 'b' {sequence(1)} | 'd' 'd' {random.choice(['', '| error'])};"])


@pytest.mark.parametrize("seed", range(60 if os.environ.get("ANOA_EXHAUSTIVE") else 4))
@pytest.mark.one_in(2)
def test_random_grammars(seed, tmp_path):
    random = Random(seed)
    verdict = "loop"
    while "loop" in verdict:
        grammar = f"%define parse.repair %define parse.repair.budget 2000\n{random_rules(random)}"
        (tmp_path / "g.y").write_text(grammar)
        verdict = run("sh", "-c", '"$0" verify -Wnone g.y || true', ANOA, cwd=tmp_path)
    inputs = ["".join(random.choices("aabbccdd  ?", k=random.randrange(14))).encode()
              for _ in range(60)]
    for language in ("c", "go", "python"):
        check_trees(PROGRAMS[language], grammar, inputs, tmp_path)
