#!/usr/bin/python3
"""Writes docs/command-line.md and the man page from what anoa's --help prints."""

import re

from devkit.places import ANOA, ROOT
from devkit.process import run


def helps() -> dict[str, str]:
    """By command line, starting with generation."""
    general = run(ANOA, "--help")
    listed = general.partition("Commands")[2].partition("\n\n")[0]
    return {"anoa": general, **{f"anoa {name}": run(ANOA, name, "--help")
                                for name in re.findall(r"^  (\w+)", listed, re.MULTILINE)}}


def markdown() -> str:
    return ("# The command line\n\n`scripts/write_reference.py` writes this page from `--help`.\n"
            + "".join(f"\n## {name}\n\n```text\n{text}```\n" for name, text in helps().items()))


def _roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return "\\&" + text if text.startswith(".") else text


def _roff_of_help(text: str) -> list[str]:
    lines = []
    for line in text.splitlines():
        if entry := re.fullmatch(r"  (?:    |[*+ ] )?(\S.*?)(?:  +(.*))?", line):
            lines += [".TP", f"\\fB{_roff(entry[1])}\\fR", *filter(None, [_roff(entry[2] or "")])]
        elif usage := re.fullmatch(r"(?:Usage|   or): (.*)", line):
            lines += [".PP", f"\\fB{_roff(usage[1])}\\fR", ".br"]
        elif line.endswith(":") and line[0] != " ":
            lines.append(f'.SS "{_roff(line[:-1])}"')
        elif line:
            lines.append(_roff(line.strip()))
    return lines


def man_page() -> str:
    lines = [r'.\" scripts/write_reference.py writes this page from --help.',
             f'.TH ANOA 1 "" "{run(ANOA, "--version").strip()}" "User Commands"',
             ".SH NAME", r"anoa \- a parser and scanner generator that replaces Bison and flex"]
    for name, text in helps().items():
        lines += [f'.SH "{"SYNOPSIS" if name == "anoa" else name.upper()}"', *_roff_of_help(text)]
    lines += ['.SH "SEE ALSO"', "The manual is in", ".IR share/doc/anoa ,", "under the prefix."]
    return "\n".join(lines) + "\n"


PAGES = {ROOT / "docs/command-line.md": markdown, ROOT / "packaging/anoa.1": man_page}

if __name__ == "__main__":
    for path, make in PAGES.items():
        path.write_text(make())
