"""The names of the files that a run writes, against Bison's."""

import itertools
import random

import pytest

import corpus
from devkit.places import ANOA, BISON
from devkit.process import run

KINDS = ["", "%glr-parser", '%skeleton "lalr1.cc"', '%skeleton "glr.cc"', '%skeleton "glr2.cc"',
         '%language "c++"', '%language "C++" %glr-parser', '%language "c" %skeleton "lalr1.cc"',
         '%language "c++" %skeleton "yacc.c"', "-Lc++", "-Slalr1.cc"]
GRAMMARS = ["g.y", "g.yy", "g.ypp", "g.yxx", "g.y++", "g.Y", "g", "g.txt", "g.yacc", "g.tab.y",
            "sub.d/g.y", "sub.d/g"]
YACC = ["", "-y", "%yacc"]
PLACES = ["", "-op.c", "-op", "-osub.d/p.tab.cc", "-osub.d/p", "-op_tab.C", "-bp", "-bsub.d/p",
          "-bp -oq.cpp", '%output "p.cxx"', '%output "p" -oq.c', '%file-prefix "p"',
          '%file-prefix "sub.d/p" -bq', "--fixed-output-files"]
HEADERS = ["", "-d", "%header", "--header=sub.d/x.h", '%defines "x.hh"', '%header "x.h" -Hy.h']
EXTRAS = ["", "%locations", '%require "3.2"', '%locations %require "3.2"',
          '%locations %require "3.0"']
REPORTS = ["", "-v", "%verbose", "-g -x", "-gr.dot -xr.x", "-v --report-file=r",
           "--report-file=r", "-v --report=none"]


def files_after(program, folder, grammar, *settings):
    """A setting holds options and directives."""
    words = " ".join(settings).split()
    (folder / "sub.d").mkdir(exist_ok=True)
    (folder / grammar).write_text(
        " ".join(word for word in words if word[0] != "-") + "\n%%\ns: 'a';\n")
    run(program, "-Wnone", *(word for word in words if word[0] == "-"), grammar, cwd=folder)
    (folder / grammar).unlink()
    paths = [path for path in folder.rglob("*") if path.is_file()]
    for path in paths:
        path.unlink()
    return {str(path.relative_to(folder)) for path in paths}


def combinations(kind):
    """Exhaustively, all that decides the parser's name is combined, and the rest is drawn."""
    draw = random.Random(kind)
    every = list(itertools.product(GRAMMARS, YACC, PLACES))
    for first in every if corpus.EXHAUSTIVE else draw.sample(every, 4):
        yield *first, draw.choice(HEADERS), draw.choice(EXTRAS), draw.choice(REPORTS)


@pytest.mark.parametrize("kind", KINDS)
def test_combinations(anoa_as_bison, tmp_path, kind):
    for combination in combinations(kind):
        assert (files_after(anoa_as_bison, tmp_path, *combination, kind) ==
                files_after(BISON, tmp_path, *combination, kind)), combination


@pytest.mark.parametrize("grammar, setting", [
    *((grammar, "-dv") for grammar in GRAMMARS), *(("g.y", f"-dv {place}") for place in PLACES),
    *(("g.y", setting) for setting in HEADERS + REPORTS + ["%yacc", "-fsyntax-only -d"]),
    ("g.y", "--verb --out=p.c --head"), ("g.y", "--report=item,look --"),
    ("g.yy", '-y -d %skeleton "lalr1.cc"'), ("g.y", '-y -d %language "c++"'),
    ("g.y", '-d %skeleton "glr.cc"'), ("g.y", '-d %language "c++"'), ("g", '-d %language "c++"'),
    ("g.y", '-d -op %language "c++"')])
def test_each_setting(anoa_as_bison, tmp_path, grammar, setting):
    assert (files_after(anoa_as_bison, tmp_path, grammar, setting) ==
            files_after(BISON, tmp_path, grammar, setting))


@pytest.mark.parametrize("grammar, option, files", [
    ("g.y", "", {"g.tab.cc", "g.tab.hh"}), ("g", "", {"g.tab.cc", "g.tab.hh"}),
    ("g.y", "-op", {"p", "p.hh"}), ("g.yy", "-y", {"y.tab.c", "y.tab.h"})])
def test_as_anoa_cxx_is_named_cxx_but_for_yacc(tmp_path, grammar, option, files):
    assert files_after(ANOA, tmp_path, grammar, '-d %require "3.2" -Slalr1.cc', option) == files
