"""Options, the program's names, and the files that a run writes."""

import re

import pytest

from devkit import places
from devkit.process import run

GRAMMAR = "%{\nint x;\n%}\n%token A\n%%\ns: A {\n  f();\n};\n%%\nint y;\n"


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "g.y").write_text(GRAMMAR)
    return tmp_path


@pytest.fixture(scope="module")
def anoa_as_yacc(tmp_path_factory):
    link = tmp_path_factory.mktemp("bin") / "yacc"
    link.symlink_to(places.ANOA)
    return link


def test_yacc_implies_its_option(anoa_as_yacc, folder):
    run(anoa_as_yacc, "-dv", "g.y", cwd=folder)
    assert files_in(folder) == {"g.y", "y.tab.c", "y.tab.h", "y.output"}


def test_version_as_configure_scripts_read_it(anoa_as_bison, anoa_as_yacc):
    for program in (anoa_as_bison, anoa_as_yacc):
        first, *rest = run(program, "--version").splitlines()
        assert first == "bison (GNU Bison) 3.8.2"
        assert "anoa" in rest[0]
        assert not re.search(r"\d\.\d|GNU Bison|bison", "\n".join(rest))


def test_own_version_and_help():
    assert re.match(r"anoa \d+\.\d+\.\d+", run(places.ANOA, "-V"))
    assert "--output=FILE" in run(places.ANOA, "--help")


@pytest.mark.parametrize("command, cause", [
    ("", "grammar"), ("g.y extra.y", "extra.y"), ("absent.y", "absent.y"),
    ("--frobnicate g.y", "--frobnicate"), ("--ver g.y", "--ver"), ("g.y --output", "--output"),
    ("-Wnonsense g.y", "nonsense"), ("--report=nonsense g.y", "nonsense"),
    ("-Dnonsense g.y", "nonsense"), ("-o absent/p.c g.y", "absent/p.c"), ("-o g.y g.y", "g.y"),
    ("--limit=states=2 g.y", "--limit=states"), ("--limit=bytes=9 g.y", "--limit=bytes"),
])
def test_a_bad_command_names_the_cause_and_writes_nothing(folder, command, cause):
    assert cause in run(places.ANOA, *command.split(), cwd=folder, status=1)
    assert files_in(folder) == {"g.y"}
    assert (folder / "g.y").read_text() == GRAMMAR


def test_only_force_define_overrides_the_grammar(folder):
    (folder / "g.y").write_text("%define api.prefix {one}\n" + GRAMMAR)
    assert "api.prefix" in run(places.ANOA, "-Dapi.prefix={two}", "g.y", cwd=folder, status=1)
    run(places.ANOA, "-Fapi.prefix={two}", "g.y", cwd=folder)
    assert "twoparse" in (folder / "g.tab.c").read_text()


def test_output_to_devices(folder):
    assert run(places.ANOA, "-o", "/dev/null", "g.y", cwd=folder) == ""
    assert "int yyparse" in run(places.ANOA, "-o", "/dev/stdout", "g.y", cwd=folder)
    assert files_in(folder) == {"g.y"}


def test_a_failed_run_writes_the_report_and_keeps_the_old_parser(folder):
    (folder / "g.y").write_text("%expect 1\n" + GRAMMAR)
    (folder / "g.tab.c").write_text("old")
    run(places.ANOA, "-dv", "g.y", cwd=folder, status=1)
    assert files_in(folder) == {"g.y", "g.tab.c", "g.output"}
    assert (folder / "g.tab.c").read_text() == "old"


def test_no_parser_without_its_header(folder):
    assert "absent/g.h" in run(places.ANOA, "--header=absent/g.h", "g.y", cwd=folder, status=1)
    assert files_in(folder) == {"g.y"}


def test_trace_gives_each_phase_a_time(folder):
    times = run(places.ANOA, "--trace=time", "g.y", cwd=folder)
    for phase in ("reading", "total"):
        assert re.search(rf"{phase}.*\d", times)


@pytest.mark.parametrize("saved", [GRAMMAR.replace("\n", "\r\n"), "\ufeff" + GRAMMAR],
                         ids=["crlf", "bom"])
def test_how_the_grammar_was_saved_changes_nothing(folder, saved):
    def outputs(text):
        (folder / "g.y").write_bytes(text.encode())
        assert run(places.ANOA, "-dv", "g.y", cwd=folder) == ""
        return [(folder / name).read_bytes() for name in ("g.tab.c", "g.tab.h", "g.output")]
    assert outputs(saved) == outputs(GRAMMAR)
