"""anoa parsecheck, on a small parser with planted faults."""

import json
import signal
import subprocess
import time
from pathlib import Path

import pytest

from devkit.places import ANOA, ROOT
from devkit.process import run

SUBJECT = ["/usr/bin/python3", "-IS", ROOT / "tests/system/audit/subject.py"]
OFFSET = [r"--offset=at (\d+)"]
LABELS = ["--expected=expected (.*)", "--covers=digit=0-9", r"--ignore=\n"]


@pytest.fixture
def audit(tmp_path):
    def output(text, fault, *options, serves=True, status=1):
        (tmp_path / "input").write_text(text)
        return run(ANOA, "parsecheck", *options, *["--serve"] * serves, "input", "--", *SUBJECT,
                   fault, *["serve"] * serves, cwd=tmp_path, status=status, timeout=60)
    return output


@pytest.mark.parametrize("fault, finding", [
    ("early", "early position: reported at 5, but the input goes wrong at 6"),
    ("late", "late position: reported at 7, but the input goes wrong at 6"),
    ("missing", "missing: '('"),
    ("phantom", "phantom: \"'*'\""),
])
def test_planted_fault(audit, fault, finding):
    assert audit("(1+2)+)+3", fault, *OFFSET, *LABELS).startswith(f"input: {finding}")


@pytest.mark.parametrize("serves", [False, True])
@pytest.mark.parametrize("fault, finding", [
    ("crash", 'crashes on "1+": signal 9'), ("hang", 'hangs on "1+"'),
    ("mute", 'prints no position for "1+"; it prints "no"'),
])
def test_misbehaviour(audit, fault, finding, serves):
    timeout = ["--timeout=2"] * (fault == "hang")
    assert f"input: the subject {finding}" in audit("1+)", fault, *OFFSET, *timeout, serves=serves)


def test_a_process_for_each_probe(audit):
    assert audit("1+)", "none", *OFFSET, *LABELS, serves=False, status=0) == (
        "1 input audited, 0 with findings; 0 accepted\n")


@pytest.mark.parametrize("position", [OFFSET, [r"--line-column=(\d+):(\d+)"]])
def test_damage(audit, position):
    options = [*position, *LABELS, "--damage=40"]
    assert int(audit("(1+2)\n+(3+\n(4))", "none", *options, status=0).split()[0]) > 20
    faulty = audit("(1+2)", "missing", *options)
    assert "input, damaged to " in faulty
    assert audit("(1+2)", "missing", *options, "--jobs=1") == faulty


def test_json_has_what_the_text_has(audit):
    options = [*OFFSET, *LABELS, "--damage=10", "--j=1"]
    *lines, last = audit("(1+2)", "missing", *options).splitlines()
    found = json.loads(audit("(1+2)", "missing", *options, "--json"))
    assert last == "{audited} inputs audited, {0} with findings; {accepted} accepted".format(
        len(found["findings"]), **found)
    assert lines == ['{file}, damaged to "{damaged}": {fault}'.format(**finding)
                     for finding in found["findings"]]


def test_runs_of_bytes_are_ranges(audit):
    assert 'missing: \'0\' to \'9\'; phantom: "digit"' in audit("1+)", "none", *OFFSET, LABELS[0],
                                                                LABELS[2])


@pytest.mark.parametrize("command, cause", [
    ("input -- true", "--offset"), ("--offset=(a) input", "no command"),
    ("--offset=(a) -- true", "no input"), ("--offset=a input -- true", "1 group"),
    ("--offset=( input -- true", "malformed"), ("--offset=(a) absent -- true", "absent"),
    ("--offset=(a) input -- ./absent", "cannot run ./absent"),
    ("--offset=(a) --ignore=9-0 input -- true", "backwards"),
    ("--offset=(a) --covers=x input -- true", "LABEL=SET"),
])
def test_bad_usage(tmp_path, command, cause):
    (tmp_path / "input").write_text("x")
    assert cause in run(ANOA, "parsecheck", *command.split(), cwd=tmp_path, status=2)


def test_a_subject_may_stop_reading_and_write_without_measure(tmp_path):
    (tmp_path / "input").write_text("x" * 1_000_000)
    run(ANOA, "parsecheck", *OFFSET, "input", "--", "sh", "-c",
        "head -c 300000 /dev/zero; echo at 0; exit 1", cwd=tmp_path, timeout=60)


# It rejects only if it starts with no signal blocked or ignored, and with all three descriptors.
FUSSY = ("echo >&2 && test -e /dev/fd/0 && "
         "grep -qE '^SigBlk:\\s0+$' /proc/self/status && "
         "grep -qE '^SigIgn:\\s.*0{7}$' /proc/self/status && echo at 0")


@pytest.mark.parametrize("serves", [False, True])
@pytest.mark.parametrize("start", [
    "exec env --ignore-signal=CHLD", "exec env --ignore-signal", "exec env --block-signal",
    "exec env --block-signal=TERM sh -c 'kill $$; exec \"$@\"' -", "exec <&- 2>&-; exec"])
def test_what_is_inherited_does_not_matter(tmp_path, start, serves):
    (tmp_path / "input").write_text("x")
    subject = f"while read line; do {FUSSY}; done" if serves else f"{FUSSY}; exit 1"
    assert run("sh", "-c", f'{start} "$@"', "-", ANOA, "parsecheck", "--timeout=5", *OFFSET,
               *["--serve"] * serves, "input", "--", "sh", "-c", subject, cwd=tmp_path).split() == (
        "1 input audited, 0 with findings; 0 accepted".split())


def test_findings_do_not_go_to_the_subject_when_standard_output_is_closed(tmp_path):
    (tmp_path / "input").write_text("1+)")
    assert "cannot write standard output" in run(
        "sh", "-c", 'exec "$@" <&- >&-', "-", ANOA, "parsecheck", *OFFSET, "--serve", "input", "--",
        *SUBJECT, "early", "serve", cwd=tmp_path, status=2)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGALRM])
def test_an_interrupt_ends_the_subject(tmp_path, ending):
    (tmp_path / "input").write_text("x")
    mark = tmp_path / "pid"
    with subprocess.Popen([ANOA, "parsecheck", *OFFSET, "input", "--", "sh", "-c",
                           "echo $$ >new; mv new pid; exec sleep 600"], cwd=tmp_path) as process:
        while not mark.exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(ending)
    assert process.returncode == -ending
    assert not Path("/proc", mark.read_text().strip()).exists()


@pytest.mark.parametrize("compiler", ["g++", "clang++-19"])
def test_the_header_stands_alone_in_cxx17(compiler):
    assert run(compiler, "-std=c++17", "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic",
               "-Wconversion", "-Wshadow", f"-I{ROOT}/include",
               ROOT / "examples/audit/library.cpp") == ""


@pytest.fixture(scope="module")
def query_parser(tmp_path_factory):
    folder = tmp_path_factory.mktemp("query")
    run(ANOA, "--main", "-o", "query.c", ROOT / "examples/query/query.y", cwd=folder)
    run("gcc", "-o", "query", "query.c", cwd=folder)
    return folder / "query"


def test_a_right_parser_with_keywords_and_comments_is_clean(query_parser):
    example = ROOT / "examples/query"
    output = run(ANOA, "parsecheck", f"--grammar={example}/query.y", "--damage=20",
                 example / "input.sql", "--", query_parser)
    assert int(output.split()[0]) > 10 and "0 with findings" in output


@pytest.mark.parametrize("edit, finding", [
    ("s/:16:/:10:/", 'early position: reported at token 3, but it takes "select 1 limit"'),
    ("s/:16:/:18:/", 'late position: reported at token 5, but it already rejects'),
    ("s/expected number/expected string/", 'missing: "0", since it takes "select 1 limit 0"'),
    ("s/expected number/& or where/", 'phantom: "where", since it rejects "select 1 limit where"')])
def test_planted_fault_over_tokens(query_parser, edit, finding, tmp_path):
    (tmp_path / "input").write_text("select 1 -- one\nlimit; x")
    subject = f'cat >text; "{query_parser}" text 2>&1 | sed "$(grep -q x text && echo "$0")"'
    assert finding in run(
        ANOA, "parsecheck", "-j1", f"--grammar={ROOT}/examples/query/query.y", "input", "--",
        "bash", "-o", "pipefail", "-c", subject, edit, cwd=tmp_path, status=1)


def test_a_plain_list_of_tokens(query_parser, tmp_path):
    (tmp_path / "tokens").write_text("\ufeffselect\r\n\r\n7\tnumber\r\nlimit\r\n;\r\n")
    (tmp_path / "input").write_text("select 7 limit ;")
    assert "1 input audited, 0 with findings" in run(
        ANOA, "parsecheck", "--tokens=tokens", r"--line-column=(\d+):(\d+)",
        "--expected=, expected (.*)", "input", "--", query_parser, cwd=tmp_path)
