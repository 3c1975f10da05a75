"""A port writes the same bytes as build/anoa, and generated code does the same there."""

import shutil
import subprocess

import pytest

import port
from conformance.runners import RUNNERS
from conformance.text import PROGRAMS, saved
from devkit.places import ANOA, ROOT, SHARED, shared_grammars
from devkit.process import run
from devkit.reader import read_grammar
from differential.sentences import UNKNOWN
from test_conformance import LABELS, STATEMENTS, inputs_for
from test_mending_conformance import WITHOUT_ACTIONS, texts


def outcome(command, folder, stdin=b""):
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, timeout=600)
    return done.returncode, done.stdout, done.stderr


def assert_same_outputs(path, folder, *words):
    seen = []
    for side, program in (("here", [ANOA]), ("there", port.PROGRAM)):
        (folder / side).mkdir()
        shutil.copy(path, folder / side)
        streams = outcome([*program, *words, path.name], folder / side)
        seen.append(dict(zip(("status", "stdout", "stderr"), streams))
                    | {file.name: file.read_bytes() for file in (folder / side).iterdir()})
    # Only names are asserted, since pytest takes minutes to show how two large texts differ.
    here, there = seen
    assert [name for name in {*here, *there} if here.get(name) != there.get(name)] == []


def label(path):
    return f"{path.parent.name}/{path.name}"


@pytest.mark.parametrize(
    "path", [*shared_grammars(), *sorted(ROOT.glob("examples/**/*.y*"))], ids=label
)
def test_a_grammar(path, tmp_path):
    assert_same_outputs(
        path, tmp_path, *["--json", "--html", "-v"] * (path.stat().st_size < 20_000)
    )


@pytest.mark.parametrize(
    "path", sorted([*SHARED.rglob("*.l"), *ROOT.glob("examples/*/*.l")]), ids=label
)
def test_a_scanner(path, tmp_path):
    assert_same_outputs(path, tmp_path, "lex", "-o", "scanner.c")


@pytest.mark.parametrize("command", ["explain", "sentences", "verify", "compare", "format"])
def test_a_command(command, tmp_path):
    assert_same_outputs(ROOT / "tests/grammars/glr/declarations.y", tmp_path, command)


def test_selftest(tmp_path):
    assert "No failure" in run(
        *port.PROGRAM, "selftest", "--grammars=1000", cwd=tmp_path, timeout=600
    )


def assert_same_behaviour(native, source, *words, stdin=b""):
    here = outcome([*native, *words], source.parent, stdin)
    status, *streams = outcome([*port.compiled(source), *words], source.parent, stdin)
    if port.NAME == "windows":  # Its C library ends lines so.
        streams = [stream.replace(b"\r\n", b"\n") for stream in streams]
    assert len(here[1]) > 1000
    assert [ours == theirs for ours, theirs in zip(here, (status, *streams))] == [True] * 3


@pytest.mark.parametrize("language", ["c", "c++"])
def test_traces_and_errors(language, tmp_path):
    grammar, runner = read_grammar(STATEMENTS), RUNNERS[language]
    names = [*(token.name for token in grammar.terminals), UNKNOWN]
    text = "".join(
        " ".join(str(names.index(token)) for token in tokens) + "\n"
        for tokens in inputs_for(grammar)
    )
    assert_same_behaviour(
        runner.make(grammar, LABELS, tmp_path), tmp_path / runner.output, stdin=text.encode()
    )


@pytest.mark.parametrize("language", ["c", "c++"])
def test_scanning_repairs_and_trees(language, tmp_path):
    program = PROGRAMS[language]
    program.make(f"%define api.tree %define parse.repair\n{WITHOUT_ACTIONS}", tmp_path)
    names = [path.name for path in saved(texts(), tmp_path)]
    assert_same_behaviour(["./parser"], tmp_path / program.output, "--json", *names)


def test_long_tokens_in_a_flex_scanner(tmp_path):
    """These loops use vector instructions where the processor has them."""
    (tmp_path / "s.l").write_text(
        '%option main noinput nounput\n%%\n[a-z_0-9]+|" "+|\\"[^"\\n]*\\"|[\\x80-\\xff]+ '
        'printf("%d ", (int) yyleng);\n.|\\n ;\n'
    )
    run(ANOA, "lex", "s.l", cwd=tmp_path)
    run("gcc", "lex.yy.c", cwd=tmp_path)
    text = "".join(
        f'{"a_9" * size}{" " * size}"{"é;" * size}"{"é" * size}"{"x" * size}\n'
        for size in range(200)
    )
    assert_same_behaviour(["./a.out"], tmp_path / "lex.yy.c", stdin=text.encode())
    if port.NAME == "arm64":
        assert ".16b" in run(port.CC, "-O1", "-S", "-o", "-", "lex.yy.c", cwd=tmp_path)


@port.only("libc++")
def test_no_call_is_linuxs_own():
    imports = run("nm", "--dynamic", "--undefined-only", port.PROGRAM[0])
    assert "posix_spawnp" in imports
    assert [call for call in ("pipe2", "xattr", "mallopt", "sigtimedwait") if call in imports] == []
    assert run("env", f"PATH={port.BUILD}", "anoa", "exec", "yacc", "--version").startswith("bison")
