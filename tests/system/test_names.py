"""A parser shares its translation unit with a flex scanner, whose names are mostly macros."""

import re

from devkit.places import ROOT
from devkit.process import run

INTERFACE = {"yylex", "yylval", "yylloc", "YYSTYPE", "YYLTYPE"}


def yy_names(text):
    code = re.sub(r"/\*.*?\*/|^@#[^\n]*", "", text, flags=re.S | re.M)
    return set(re.findall(r"\b(?:yy|YY)\w*", code))


def test_skeletons_use_no_name_of_flex(tmp_path):
    flex_names = set()
    for options in ("", "reentrant bison-bridge bison-locations stack yylineno reject"):
        (tmp_path / "s.l").write_text(f"%option noyywrap {options}\n%%\n. yymore();\n")
        flex_names |= yy_names(run("flex", "--stdout", "s.l", cwd=tmp_path))
    assert {"yytext", "yycolumn", "YY_START"} <= flex_names
    for skeleton in (ROOT / "skeletons").glob("*/*"):
        if skeleton.suffix in (".c", ".h", ".cc", ".hh"):
            assert yy_names(skeleton.read_text()) & flex_names <= INTERFACE, skeleton
