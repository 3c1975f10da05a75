"""Parsers in JavaScript and TypeScript. The conformance tests hold them to the other languages."""

import json

import pytest

from conformance.text import PROGRAMS, SCRIPTS, TSC, saved
from devkit.places import ANOA
from devkit.process import run
from test_mending_conformance import OPTIONS, WITH_ACTIONS, WITHOUT_ACTIONS, texts
from test_text import BLOCKS


def valid_texts():
    """A module reads a string, which cannot hold a byte that is no UTF-8."""
    return [text for text in texts() if text.decode(errors="ignore").encode() == text] + [
        "let 𝒳 to \"😀{𝒳}\" 😀;".encode()]


def in_bytes(node, text):
    for end in ("begin", "end"):
        node[end] = len(text.encode("utf-16-le")[:2 * node[end]].decode("utf-16-le").encode())
    for child in node.get("children", []):
        in_bytes(child, text)
    return node


@pytest.mark.parametrize("options", OPTIONS)
def test_trees_repairs_and_messages_are_those_of_python(options, tmp_path):
    inputs = valid_texts()
    paths, seen = saved(inputs, tmp_path), []
    for program in (PROGRAMS["python"], SCRIPTS["javascript"]):
        program.make(f"%define api.tree {OPTIONS[options]}\n{WITHOUT_ACTIONS}", tmp_path)
        seen.append([program.transcript(tmp_path, [*option, *paths])
                     for option in ([], ["--tree"], ["--json"])])
    assert seen[0][:2] == seen[1][:2]
    for theirs, ours, text in zip(seen[0][2][0], seen[1][2][0], inputs, strict=True):
        assert json.loads(theirs) == in_bytes(json.loads(ours), text.decode())


@pytest.mark.parametrize("language, options", [
    ("javascript", ""),
    ("typescript", "%define api.tree %define parse.error.opener %define parse.repair "
                   "%insert { SHOW(inserted, @$) } NAME NUMBER")])
def test_actions_and_locations_are_those_of_c(language, options, tmp_path):
    paths, seen = saved(valid_texts(), tmp_path), []
    for program in (PROGRAMS["c"], SCRIPTS[language]):
        program.make(f"{options}\n{WITH_ACTIONS}", tmp_path)
        seen.append(program.transcript(tmp_path, paths))
    assert seen[0] == seen[1]


def test_labels_and_openers(tmp_path):
    SCRIPTS["javascript"].make(BLOCKS, tmp_path)
    assert SCRIPTS["javascript"].transcript(tmp_path, saved([b"if\n(1"], tmp_path))[1][0].endswith(
        "expected ')', an operator or '['; ')' is needed to close '(' at line 2")


def ran(grammar, folder, *options, status=0):
    (folder / "g.y").write_text(grammar)
    run(ANOA, "-Ljavascript", "g.y", cwd=folder)
    return run("node", *options, "g.mjs", cwd=folder, status=status)


def test_actions_hold_template_strings_and_regular_expressions(tmp_path):
    assert ran(r"""%token W /\w+/ "*/\\`${x}" %skip / /
%%
s: W W { const count$ = 4 / 2 / 1, quoted = /[}'"/]\/$1/.test("}/$1")
         $$ = `${$1}}$2\`${`${count$ / 2}{`}${{a: $2}.a} ${quoted}` }
 | "*/\\`${x}";
%%
console.log(parse("a b"), parse("*/\\`${x}"));""", tmp_path) == "a}$2`1{b false */\\`${x}\n"


def test_a_stack_trace_names_the_line_of_the_grammar(tmp_path):
    trace = ran("%skip / /\n%%\ns: 'a' {\n\n  throw new Error('here') };\n%%\nparse('a')", tmp_path,
                "--enable-source-maps", status=1)
    assert "g.y:5:" in trace and "g.y:7:" in trace


def test_pushing_parameters_and_recovery_from_an_action(tmp_path):
    assert ran("""%parse-param {seen} %token N "number" %locations
%%
all: item*[items] { $$ = $items.join() };
item: N N?[more] ';' { if ($1 < 0) throw new Recover(); seen.push(@$.end.column); $$ = $1
+ ($more ?? 0) }
    | error ';' { $$ = "bad" };
%%
const seen = [], parser = new Parser(seen);
[1, 2, ";", -1, ";", ";", 5].forEach((value, at) => parser.push({
  kind: value === ";" ? value : Kind.N, value,
  location: {begin: {line: 1, column: at}, end: {line: 1, column: at + 1}}}));
console.log(parser.expected().join(), seen.join());
parser.push({kind: ";"});
console.log(parser.finish());""", tmp_path) == "number,';' 3\n3,bad,5\n"


def test_a_wrong_type_is_found_near_a_mark_of_its_line(tmp_path):
    (tmp_path / "g.y").write_text("%token <string> W\n%type <number> s\n%%\ns: W { $$ = $1; };")
    run(ANOA, "-Ltypescript", "g.y", cwd=tmp_path)
    line = int(run(*TSC.split(), "g.ts", cwd=tmp_path, status=2).split("(")[1].split(",")[0])
    assert (tmp_path / "g.ts").read_text().splitlines()[line - 2] == "// g.y:4"


@pytest.mark.parametrize("patterns, use", [
    ("%skip / /", 'const root = parseTree("a b", {onError: error => error.position.line});'),
    ("", """const builder = new TreeBuilder("a b");
            builder.push("a", 0, 1); const root = builder.finish();""")])
def test_the_declarations_fit_the_module(patterns, use, tmp_path):
    (tmp_path / "g.y").write_text(
        f"%define api.tree %define parse.repair {patterns}\n%%\ns: 'a'[first] 'b';")
    run(ANOA, "-Ljavascript", "g.y", cwd=tmp_path)
    (tmp_path / "use.mts").write_text(f"""
        import {{ {"parseTree" if patterns else "TreeBuilder"} }} from "./g.mjs"; {use}
        // @ts-expect-error: the grammar has no such field.
        root.child("second");
        console.log(root.child("first")?.text, root.kind === "s", [...root.walk()].length);""")
    run(*TSC.split(), "--moduleResolution", "node16", "use.mts", cwd=tmp_path)
    assert run("node", "use.mjs", cwd=tmp_path) == "a true 3\n"
