"""Whatever befalls the outputs, and whatever is already in their place."""

import os
import signal
import struct
import subprocess
import time

import pytest

from devkit.big_grammar import big_grammar
from devkit.places import ANOA
from devkit.process import run

PLAIN = b"%token A\n%%\ns: A | s A;\n"
OUTDATED = "%pure-parser\n%%\ns: 'a';\n"
NOBODY = 65534
# Root without the powers that would let it ignore owners and modes.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner,-chown"] * (
    os.geteuid() == 0)
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


def outputs(folder, text, *options):
    (folder / "g.y").write_bytes(text)
    assert run(ANOA, *options, "g.y", cwd=folder) == ""
    return (folder / "g.tab.c").read_bytes()


def give_access_list(path):
    entries = [(1, 6, -1), (2, 4, NOBODY), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    try:
        os.setxattr(path, "system.posix_acl_access", struct.pack("<i", 2) + b"".join(
            struct.pack("<HHi", *entry) for entry in entries))
    except OSError:
        pytest.skip("the file system has no access control lists")


def give_away_in_a_sticky_folder(path):
    path.chmod(0o666)
    path.parent.chmod(0o1777)
    for given in (path, path.parent):
        os.chown(given, NOBODY, NOBODY)


def move_behind_a_link(path):
    path.rename(path.with_name("real"))
    path.symlink_to("real")


# What can be special about an output that exists.
SITUATIONS = [
    pytest.param(lambda path: None, id="plain"),
    pytest.param(lambda path: path.chmod(0o604), id="mode"),
    pytest.param(lambda path: os.link(path, path.with_name("twin")), id="hard-link"),
    pytest.param(move_behind_a_link, id="symbolic-link"),
    pytest.param(lambda path: path.parent.chmod(0o555), id="closed-folder"),
    pytest.param(give_access_list, id="access-list"),
    pytest.param(give_away_in_a_sticky_folder, id="another-users", marks=needs_root),
]


def old_parser(folder, situation, size):
    (folder / "g.y").write_bytes(PLAIN)
    (folder / "out").mkdir()
    parser = folder / "out/p.c"
    parser.write_text("x" * size)
    situation(parser)
    return parser


def identities(folder):
    return {path.name: (path.is_symlink(), status.st_mode, status.st_uid, status.st_gid,
                        status.st_nlink, os.listxattr(path))
            for path in folder.iterdir() for status in [path.stat()]}


@pytest.mark.parametrize("size", [3, 500_000])
@pytest.mark.parametrize("situation", SITUATIONS)
def test_only_the_bytes_of_an_output_change(tmp_path, situation, size):
    parser = old_parser(tmp_path, situation, size)
    before = identities(parser.parent)
    run(*AS_A_USER, ANOA, "-l", "-o", parser, "g.y", cwd=tmp_path)
    assert identities(parser.parent) == before
    assert {path.read_bytes() for path in parser.parent.iterdir()} == {
        outputs(tmp_path, PLAIN, "-l")}


@pytest.mark.parametrize("size", [3, 500_000])
@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_failure_changes_no_output(tmp_path, situation, size):
    parser = old_parser(tmp_path, situation, size)
    (tmp_path / "p.h").write_text("old")
    before = identities(parser.parent)
    assert "too large" in run("prlimit", "--fsize=8000", *AS_A_USER, ANOA, "--header=p.h", "-o",
                              parser, "g.y", cwd=tmp_path, status=1)
    assert identities(parser.parent) == before
    assert (parser.read_text(), (tmp_path / "p.h").read_text()) == ("x" * size, "old")
    assert sorted(os.listdir(tmp_path)) == ["g.y", "out", "p.h"]


def test_a_failure_restores_what_was_overwritten(tmp_path):
    (tmp_path / "g.y").write_text(big_grammar("sql", 300))
    for name in ("g.tab.c", "g.xml"):
        (tmp_path / name).write_text("old")
        os.utime(tmp_path / name, (1, 1))
        os.link(tmp_path / name, tmp_path / f"{name}.twin")
    assert "g.xml" in run("prlimit", "--fsize=200000", ANOA, "-x", "g.y", cwd=tmp_path, status=1)
    assert {(path.read_text(), path.stat().st_mtime) for path in tmp_path.glob("*.twin")} == {
        ("old", 1)}


@needs_root
def test_root_leaves_an_output_to_its_owner(tmp_path):
    parser = old_parser(tmp_path, lambda path: os.chown(path, NOBODY, NOBODY), 3)
    run(ANOA, "-o", parser, "g.y", cwd=tmp_path)
    assert (parser.stat().st_uid, parser.stat().st_gid) == (NOBODY, NOBODY)


@pytest.mark.parametrize("mode, status", [(0o200, 0), (0o444, 1)])
def test_an_output_must_be_writable_and_need_not_be_readable(tmp_path, mode, status):
    parser = old_parser(tmp_path, lambda path: path.chmod(mode), 3)
    run(*AS_A_USER, ANOA, "-o", parser, "g.y", cwd=tmp_path, status=status)
    assert (parser.stat().st_size == 3) == bool(status)


@pytest.mark.parametrize("linked", [None, "p.cc", "p.hh"])
def test_the_outputs_have_one_time(tmp_path, linked):
    (tmp_path / "g.y").write_bytes(PLAIN + b"%%\n" + b"/* Slow to write. */\n" * 500_000)
    if linked:
        (tmp_path / linked).touch()
        os.link(tmp_path / linked, tmp_path / "twin")
    run(ANOA, "-Lc++", "--locations", "-dv", "-o", "p.cc", "g.y", cwd=tmp_path)
    times = {path.name: path.stat().st_mtime_ns for path in tmp_path.iterdir()}
    assert times.pop("g.y") <= times["p.cc"] == times["p.hh"] and len(set(times.values())) == 1


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o444], ids=oct)
@pytest.mark.parametrize("leave_backup", [None, os.link, os.symlink])
def test_a_backup_has_the_grammars_mode(tmp_path, mode, leave_backup):
    grammar, backup, other = (tmp_path / name for name in ("g.y", "g.y~", "other"))
    grammar.write_text(OUTDATED)
    grammar.chmod(mode)
    other.write_text("other")
    if leave_backup:
        leave_backup(other, backup)
    run(*AS_A_USER, ANOA, "--update", grammar)
    assert grammar.stat().st_mode == backup.lstat().st_mode == 0o100000 | mode
    assert "%define api.pure" in grammar.read_text()
    assert (backup.read_text(), other.read_text()) == (OUTDATED, "other")


def test_a_backup_has_the_grammars_access_list(tmp_path):
    (tmp_path / "g.y").write_text(OUTDATED)
    give_access_list(tmp_path / "g.y")
    before = identities(tmp_path)["g.y"]
    run(ANOA, "--update", "g.y", cwd=tmp_path)
    assert identities(tmp_path) == {"g.y": before, "g.y~": before}


def test_standard_input_cannot_be_updated(tmp_path):
    assert "not a regular file" in run(ANOA, "--update", "-", stdin=OUTDATED, cwd=tmp_path,
                                       status=1)
    assert not os.listdir(tmp_path)


def test_two_spellings_of_one_output(tmp_path):
    (tmp_path / "g.y").write_bytes(PLAIN)
    assert "two outputs" in run(ANOA, "-op.c", "--header=./p.c", "g.y", cwd=tmp_path)
    assert "yyreduce" in (tmp_path / "p.c").read_text()


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_no_output_takes_the_place_of_a_closed_descriptor(tmp_path, closed):
    (tmp_path / "g.y").write_text(OUTDATED)
    run(ANOA, "-l", "-owanted", "g.y", cwd=tmp_path)
    run("sh", "-c", f'"$0" -l --trace=time g.y {closed}', ANOA, cwd=tmp_path)
    assert (tmp_path / "g.tab.c").read_text() == (tmp_path / "wanted").read_text()


def test_standard_output_that_does_not_block(tmp_path):
    whole = outputs(tmp_path, big_grammar("sql", 3000).encode(), "-l")
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with subprocess.Popen([ANOA, "-l", "-o/dev/stdout", "g.y"], cwd=tmp_path, stdout=writer):
        os.close(writer)
        with open(reader, "rb", buffering=0) as pipe:
            assert b"".join(iter(lambda: pipe.read(100), b"")) == whole


def test_a_full_disk(tmp_path):
    (tmp_path / "g.y").write_bytes(PLAIN)
    assert "No space" in run(ANOA, "--header=/dev/full", "g.y", cwd=tmp_path, status=1)
    assert "too large" in run("sh", "-c", 'ulimit -f 8; exec "$0" -d g.y', ANOA, cwd=tmp_path,
                              status=1)
    assert os.listdir(tmp_path) == ["g.y"]


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "g.y").write_bytes(PLAIN)
    (tmp_path / "closed").mkdir(0o555)
    assert "Permission denied" in run(*AS_A_USER, ANOA, "--header=closed/g.h", "g.y", cwd=tmp_path,
                                      status=1)
    assert {path.name for path in tmp_path.rglob("*")} == {"g.y", "closed"}


@pytest.mark.parametrize("make_alias", [os.link, os.symlink])
def test_no_output_overwrites_the_grammar(tmp_path, make_alias):
    (tmp_path / "g.y").write_bytes(PLAIN)
    make_alias(tmp_path / "g.y", tmp_path / "alias")
    for option in ("-oalias", "--header=alias", "--json=./g.y"):
        assert "overwrite" in run(ANOA, option, "g.y", cwd=tmp_path, status=1)
    assert (tmp_path / "alias").read_bytes() == (tmp_path / "g.y").read_bytes() == PLAIN


def test_interrupted_and_rival_runs_leave_whole_files(tmp_path):
    start = time.monotonic()
    whole = outputs(tmp_path, big_grammar("sql", 3000).encode(), "-dv")
    duration = time.monotonic() - start
    for step in range(30):
        rivals = [subprocess.Popen([ANOA, "-dv", "g.y"], cwd=tmp_path) for _ in range(2)]
        time.sleep(duration * step / 25)
        rivals[0].send_signal(signal.SIGINT)
        assert [rival.wait() for rival in rivals][1] == 0
        assert (tmp_path / "g.tab.c").read_bytes() == whole
        assert sorted(os.listdir(tmp_path)) == ["g.output", "g.tab.c", "g.tab.h", "g.y"]
