"""Under the name goyacc, anoa's parsers do what goyacc's do."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import corpus
from conformance.runners import RUNNERS
from devkit.grammar import Level
from devkit.process import TooMuchOutput, run
from devkit.random_grammar import tangled_grammars
from devkit.reader import read_grammar
from differential.sentences import alphabet, sample
from goyacc import GOYACC, OURS, batch

INTERFACE = corpus.GRAMMARS / "go/interface.y"


def output_of(generator, folder, *flags, stdin=""):
    run(generator, *flags, "parser.y", cwd=folder)
    if generator == OURS:
        assert run("gofmt", "-d", "y.go", cwd=folder) + run("go", "vet", "y.go", cwd=folder) == ""
    return run("go", "run", "y.go", cwd=folder, stdin=stdin)


def test_the_interface(tmp_path):
    (tmp_path / "parser.y").write_text(INTERFACE.read_text())
    flags = ["-p", "calc", "-v="]
    theirs = output_of(GOYACC, tmp_path, *flags)
    assert "a sum needs a right side" in theirs
    assert output_of(OURS, tmp_path, *flags) == theirs
    assert {path.name for path in tmp_path.iterdir()} == {"parser.y", "y.go"}


@pytest.mark.parametrize("path", [corpus.GRAMMARS / "statements.y", *corpus.shared("go-1.5.4")],
                         ids=corpus.stem)
def test_reductions_messages_and_recovery(path, tmp_path):
    grammar = read_grammar(path).with_plain_names()
    grammar = replace(  # goyacc has no %precedence, no %dprec, and no two actions in a row.
        grammar,
        rules=tuple(replace(rule, dprec="", rhs=tuple(
            part for part, following in zip(rule.rhs, [*rule.rhs[1:], None])
            if isinstance(part, str) or isinstance(following, str))) for rule in grammar.rules),
        levels=tuple(Level(level.directive.replace("precedence", "nonassoc"), level.terminals)
                     for level in grammar.levels))
    RUNNERS["go"].make(grammar, "", tmp_path)
    text = re.sub(r"%(language|define).*|TOKEN_", "", (tmp_path / "parser.y").read_text())
    # goyacc's mid-rule actions have no types, and its %type is for nonterminals.
    text = re.sub(r"<number>(\{.*?\})", lambda m: m[1].replace("$$", "$<number>$"), text)
    text = re.sub(r"\$(\d+)", r"$<number>\1", re.sub(r"(%type <number>)( T\d+)+", r"\1", text))
    (tmp_path / "parser.y").write_text(text.replace("%token", "%token <number>")
                                       + "func init() { yyErrorVerbose = true }\n")
    names = [name for name in alphabet(grammar) if name != "error"]
    inputs = "".join(" ".join(str(names.index(t)) for t in sentence.tokens if t in names)
                     + "\n" for sentence in sample(grammar, 600, "goyacc"))
    try:
        theirs = output_of(GOYACC, tmp_path, stdin=inputs)
    except TooMuchOutput:
        pytest.skip("goyacc's parser reduces for ever")
    assert theirs.count("expecting") > 10
    assert output_of(OURS, tmp_path, stdin=inputs).splitlines() == theirs.splitlines()


def test_random_grammars(tmp_path):
    """goyacc loses lookaheads in about one such grammar in a hundred, and in none of these."""
    grammars = list(islice(tangled_grammars("goyacc"), 50))
    inputs = batch.inputs_for(grammars, 60)
    theirs = batch.traces(GOYACC, grammars, inputs, tmp_path / "theirs")
    ours = batch.traces(OURS, grammars, inputs, tmp_path / "ours")
    for phrase in ("expecting", "result 0", "result 1"):
        assert sum(phrase in trace for trace in theirs) > 250
    for line, our_trace, their_trace in zip(inputs, ours, theirs, strict=True):
        assert our_trace == their_trace, f"grammar and tokens: {line}"


@pytest.mark.parametrize("code, line", [("\n\n  undefined()\n", 7),
                                        (" if true { undefined() }", 5)])
def test_the_compiler_names_the_grammars_line(tmp_path, code, line):
    (tmp_path / "g.y").write_text(
        f"%{{\npackage main\n%}} %union {{}}\n%%\ns: 'a' {{{code}}};\n"
        f"%%\n\nfunc main() {{ gone() }}")
    run(OURS, "g.y", cwd=tmp_path)
    errors = run("go", "build", "y.go", cwd=tmp_path, status=2)
    assert f"g.y:{line}: undefined: undefined" in errors
    assert f"g.y:{8 + code.count(chr(10))}: undefined: gone" in errors
    run(OURS, "-l", "g.y", cwd=tmp_path)
    assert "//line" not in (tmp_path / "y.go").read_text()


@pytest.mark.parametrize("code", ['// int two;\nimport "C"', 'import (\n\t// int two;\n\t"C"\n)'])
def test_no_line_comment_joins_the_preamble_of_cgo(tmp_path, code):
    (tmp_path / "g.y").write_text(f"%{{\npackage main\n\n{code}\n%}}\n%%\ns: 'a';")
    run(OURS, "g.y", cwd=tmp_path)
    assert f"\n{code}\n" in (tmp_path / "y.go").read_text()


def test_gofmt_leaves_line_comments_between_declarations_alone(tmp_path):
    code = 'import "C"\nimport "os"\nvar a = 1; var b = 2\nvar c struct{ d int }\nvar e int'
    (tmp_path / "g.y").write_text(f"%{{\npackage main\n{code}\n%}}\n%%\ns: 'a';")
    run(OURS, "g.y", cwd=tmp_path)
    assert run("gofmt", "-d", "y.go", cwd=tmp_path) == ""


def test_gofmt_leaves_the_standard_library_alone_after_us(tmp_path):
    library = Path(run("go", "env", "GOROOT").strip(), "src")
    sources = [*library.glob("go/*/*.go"), *library.glob("text/template/**/*.go")]
    for number, source in enumerate(sources):
        text = re.sub(r"^\t+", " ", source.read_text(), flags=re.MULTILINE)
        if "/*" not in text:
            (tmp_path / "g.y").write_text(f"%{{\n{text}\n%}}\n%%\ns: 'a';")
            run(OURS, "-v=", f"-o={number}.go", "g.y", cwd=tmp_path)
    assert len(list(tmp_path.glob("*.go"))) > 100
    assert run("gofmt", "-d", ".", cwd=tmp_path) == ""


@pytest.mark.parametrize("flags, cause", [("-x g.y", "-x"), ("-o", "argument"), ("", "grammar"),
                                          ("-l=maybe g.y", "maybe"), ("-p a.b g.y", "identifier"),
                                          ("-p le g.y", "'len'"), ("-p ma g.y", "'map'")])
def test_bad_flags(tmp_path, flags, cause):
    (tmp_path / "g.y").write_text("%%\ns: 'a';")
    assert cause in run(OURS, *flags.split(), cwd=tmp_path, status=1)
