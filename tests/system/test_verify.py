"""anoa verify, and --verify while generating."""

import json
import subprocess

import pytest

import corpus
from devkit.places import ANOA, SHARED
from devkit.process import run

FIGURE_1 = corpus.GRAMMARS / "textbook/ielr-figure-1.y"
LALR = "-Dlr.type=lalr"
# Counted by a separate, naive program in Bison 3.8.2's LALR tables.
DIFFERING_CELLS = {
    "age": 0, "bash": 0, "cim": 0, "php-8.6.7": 0, "ruby-3.2.11": 0, "swig": 0,
    "postgres-18.4": 1, "perl": 1, "pic-1.18.1": 2, "gcc-3.3.6-cpp": 5, "onetrueawk": 6,
    "gawk-3.1.0": 9, "mariadb": 39,
}
PROLOGUE = "%code { int yylex(void); void yyerror(const char *message); }\n"
EPILOGUE = """%%
static const char *input;
int yylex(void) { return *input ? *input++ : 0; }
void yyerror(const char *message) { (void) message; }
int main(int argc, char **argv) { input = argv[argc - 1]; return yyparse(); }
"""


def verdict(grammar, *options, status):
    done = subprocess.run([ANOA, "verify", "--json", *options, grammar], capture_output=True,
                          timeout=600)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def figure_1_with(folder, declarations, epilogue=""):
    (folder / "g.y").write_text(declarations + FIGURE_1.read_text() + epilogue)
    return folder / "g.y"


@pytest.mark.parametrize("grammar", corpus.TEXTBOOK + corpus.shared(), ids=corpus.stem)
def test_ielr_equals_canonical(grammar):
    assert "equals canonical LR(1)" in run(ANOA, "verify", "-Flr.type=ielr", grammar)


@pytest.mark.parametrize("grammar", corpus.or_skipped(
    [SHARED / f"grammars/{name}.y" for name in DIFFERING_CELLS]), ids=corpus.stem)
def test_lalr_differs_in_the_known_cells_and_each_has_an_example(grammar):
    count = DIFFERING_CELLS[grammar.stem]
    differences = verdict(grammar, "-Flr.type=lalr", status=1 if count else 0)["differences"]
    assert len(differences) == count
    assert [cell for cell in differences if not cell.get("example")] == []
    if grammar.stem == "postgres-18.4":
        assert differences[0]["example"]["tokens"] == ["DELETE_P", "FROM", "IDENT", "SET"]


def test_text_gives_the_lines_the_example_and_the_fix():
    output = run(ANOA, "verify", LALR, FIGURE_1, status=1)
    for part in (f"LALR(1) reduces\n    {FIGURE_1}:5: A: 'a' .\n",
                 f"canonical LR(1) shifts\n    {FIGURE_1}:5: A: 'a' . 'a'\n",
                 "Example: 'b' 'a' • 'a' 'b'", "%define lr.type ielr"):
        assert part in output


def test_json_of_a_table_that_differs():
    rule = {"number": 3, "text": "A: 'a'", "file": str(FIGURE_1), "line": 5}
    assert verdict(FIGURE_1, LALR, status=1) == {
        "format": 1, "method": "lalr", "states": 10, "verified": False, "loops": [], "faults": [],
        "differences": [{
            "state": 4, "token": "'a'", "table": [{"action": "reduce", "rule": rule}],
            "canonical": [{"action": "shift"}],
            "example": {"tokens": ["'b'", "'a'", "'a'", "'b'"], "position": 2,
                        "table_accepts": False, "canonical_accepts": True}}]}


def test_json_of_a_table_that_holds():
    assert verdict(FIGURE_1, status=0) == {
        "format": 1, "method": "ielr", "states": 12, "verified": True, "differences": [],
        "loops": [], "faults": []}


@pytest.mark.parametrize("method, status", [("lalr", 1), ("canonical-lr", 0), ("ielr", 0)])
def test_the_example_parts_compiled_parsers(method, status, tmp_path):
    grammar = figure_1_with(tmp_path, PROLOGUE, EPILOGUE)
    [difference] = verdict(grammar, LALR, status=1)["differences"]
    example = "".join(difference["example"]["tokens"]).replace("'", "")
    run(ANOA, f"-Dlr.type={method}", "-o", "g.c", grammar, cwd=tmp_path)
    run("gcc", "-o", "g", "g.c", cwd=tmp_path)
    assert run(tmp_path / "g", "aaa") == ""
    assert run(tmp_path / "g", example, status=status) == ""


def test_endless_reductions_fail(tmp_path):
    (tmp_path / "g.y").write_text("%left 'x'\n%%\ns: a 'x';\na: a %prec 'x' | 'a';\n")
    found = verdict(tmp_path / "g.y", status=1)
    assert (found["verified"], found["differences"], len(found["loops"])) == (False, [], 1)


def test_expect_plays_no_part(tmp_path):
    grammar = figure_1_with(tmp_path, "%expect 7\n")
    assert "7 expected" in run(ANOA, "-fsyntax-only", grammar, status=1)
    assert verdict(grammar, status=0)["verified"]


def test_only_force_define_overrides_the_grammar(tmp_path):
    grammar = figure_1_with(tmp_path, "%define lr.type lalr\n")
    assert verdict(grammar, status=1)["method"] == "lalr"
    assert verdict(grammar, "-Flr.type=ielr", status=0)["method"] == "ielr"
    assert "lr.type" in run(ANOA, "verify", "-Dlr.type=ielr", grammar, status=2)


@pytest.mark.parametrize("arguments, named", [
    ("", "grammar"), ("absent.y", "absent.y"), ("bad.y", "unknown_symbol"),
    ("--nonsense g.y", "--nonsense"), ("-Dlr.type=nonsense g.y", "nonsense")])
def test_a_bad_grammar_or_usage_exits_2(arguments, named, tmp_path):
    figure_1_with(tmp_path, "")
    (tmp_path / "bad.y").write_text("%%\ns: unknown_symbol;\n")
    assert named in run(ANOA, "verify", *arguments.split(), cwd=tmp_path, status=2)


def test_generating_with_verify_writes_nothing_on_failure(tmp_path):
    output = run(ANOA, "--verify", LALR, "-d", "-o", "g.c", FIGURE_1, cwd=tmp_path, status=1)
    assert "differs from canonical LR(1)" in output
    assert list(tmp_path.iterdir()) == []


def test_generating_with_verify_writes_the_same_parser(tmp_path):
    run(ANOA, "--verify", "-o", "g.c", FIGURE_1, cwd=tmp_path)
    verified = (tmp_path / "g.c").read_text()
    run(ANOA, "-o", "g.c", FIGURE_1, cwd=tmp_path)
    assert (tmp_path / "g.c").read_text() == verified


@pytest.mark.parametrize("method", ["lalr", "ielr", "canonical-lr"])
@pytest.mark.parametrize("rules", ["s: 'a' | s t; t: END t | 'b';", "s: 'a' | s END 'b';"])
def test_a_rule_that_goes_on_past_the_end_of_input(rules, method, tmp_path):
    (tmp_path / "g.y").write_text(f"%token END 0\n%%\n{rules}")
    assert "equals canonical" in run(ANOA, "verify", f"-Dlr.type={method}", "g.y", cwd=tmp_path)
