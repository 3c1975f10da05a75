"""Which files the options for reports write."""

import pytest

from devkit.places import ANOA, BISON
from devkit.process import run

GRAMMAR = "%%\ns: s s | 'a';\n"


def files_written(generator, folder, options, text=GRAMMAR, status=0):
    (folder / "sub").mkdir(parents=True)
    (folder / "sub/in.y").write_text(text)
    run(generator, *options.split(), "sub/in.y", cwd=folder, status=status)
    names = {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}
    return names - {"sub/in.y"}


@pytest.mark.parametrize("options", [
    "-g -x", "-y -g -x", "-g -x -b prefix", "-g -x -o sub/out.tab.c", "-ga -xb", "--g=a --x=b"])
def test_names_are_bisons(options, tmp_path):
    assert (files_written(ANOA, tmp_path / "anoa", options)
            == files_written(BISON, tmp_path / "bison", options))


def test_reports_outlast_a_failure(tmp_path):
    written = files_written(ANOA, tmp_path, "-v -g -x --html --json", "%expect 0\n" + GRAMMAR, 1)
    assert written == {"in.output", "in.gv", "in.xml", "in.html", "in.json"}


def test_page_is_one_file(tmp_path):
    assert files_written(ANOA, tmp_path, "--html=page -o out.c") == {"page", "out.c"}
