"""Compiling what two generators made of a grammar or a scanner, in an unconfigured package."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from devkit.places import BISON
from devkit.process import Word
from surveying.process import Outcome, attempt
from surveying.sources import GRAMMAR, HEADER, SCANNER

FEATURES = """STDIO_H STDLIB_H STDDEF_H STDINT_H STDBOOL_H STDARG_H STRING_H STRINGS_H INTTYPES_H
    LIMITS_H UNISTD_H ERRNO_H FCNTL_H TIME_H SYS_TYPES_H SYS_STAT_H SYS_TIME_H SYS_SOCKET_H NETDB_H
    MKSTEMP STRNDUP STRDUP STRERROR MEMCPY MEMMOVE MEMSET STRCHR""".split()
# What stands in for a header that configure would write.
CONFIGURATION = "".join(
    f"#undef {name}\n#define {name} 1\n"
    for name in ["STDC_HEADERS", "_GL_CONFIG_H_INCLUDED", *(f"HAVE_{name}" for name in FEATURES)])
LOOKS_LIKE_CXX = re.compile(
    r"std::|(?m:^\s*using namespace|^\s*#\s*include\s*<[a-z_]+>)|\bnew [A-Z]\w+\(")
MOST_STUBS = 25
MOST_INCLUDE_FOLDERS = 150


@dataclass(frozen=True)
class Compilation:
    cxx: bool
    stubs: list[str]  # The headers that were made up.
    reference: int  # The compiler's exit statuses.
    other: int
    extra: list[str]  # The errors that only the other parser has.
    first: list[str]  # Some errors of the reference's.
    undeclared: list[str]  # The yy names that only the other parser calls without declaring.


class Compiler:
    """For the files that a generator wrote from the grammar, of which `parser` is one."""

    def __init__(self, grammar: Path, parser: str, files: list[str], include_folders: list[Path],
                 scratch: Path) -> None:
        self._grammar = grammar
        self._text = grammar.read_text(errors="replace")
        self._parser = parser
        self._header = next((file for file in files if HEADER.search(file)
                             and not file.startswith(("location", "position", "stack"))), None)
        self._is_cxx = bool(grammar.suffix not in (".y", ".l", ".lex") or not parser.endswith(".c")
                            or LOOKS_LIKE_CXX.search(self._text))
        self._include_folders = sorted(include_folders, key=lambda folder: (
            -len(os.path.commonpath([folder, grammar.parent])), len(str(folder))
        ))[:MOST_INCLUDE_FOLDERS]
        self._stubs = scratch / "a/b/c/d"  # Deep enough for #include "../../config.h".
        self._stubs.mkdir(parents=True)

    def compare(self, references: Path, others: Path) -> Compilation:
        """Takes the folders that hold the two parsers."""
        reference, stubs = self._compile_with_stubs(references)
        other = self._compile(others)
        undeclared: set[str] = set()
        if not self._is_cxx and re.search(r"\b(YY|yy)\w+\s*\(", self._text):
            undeclared = self._undeclared_calls(others) - self._undeclared_calls(references)
        return Compilation(self._is_cxx, stubs, reference.status, other.status,
                           sorted(_errors(other) - _errors(reference)),
                           sorted(_errors(reference))[:3], sorted(undeclared))

    def _compile(self, folder: Path, warnings: str = "-w") -> Outcome:
        command: list[Word] = ["g++", "-xc++", "-fpermissive"] if self._is_cxx else ["gcc", "-xc"]
        command += ["-fsyntax-only", "-fno-diagnostics-show-caret", warnings, "-D_GNU_SOURCE",
                    "-DHAVE_CONFIG_H", "-I.", "-iquote", self._grammar.parent]
        for included in self._include_folders:
            command += ["-iquote", included, "-idirafter", included]
        return attempt([*command, "-idirafter", self._stubs, self._parser], folder)

    def _compile_with_stubs(self, folder: Path) -> tuple[Outcome, list[str]]:
        made: list[str] = []
        while True:
            outcome = self._compile(folder)
            missing = re.search(r"fatal error: (\S+): No such file", outcome.output)
            if not missing or missing[1] in made or len(made) == MOST_STUBS:
                return outcome, made
            stub = Path(os.path.normpath(self._stubs / missing[1]))
            if not stub.is_relative_to(self._stubs.parents[3]):
                return outcome, made
            made.append(missing[1])
            stub.parent.mkdir(parents=True, exist_ok=True)
            stub.write_text(self._stub_text(stub.name))

    def _stub_text(self, name: str) -> str:
        # The grammar may include its own header, under whatever name its makefile chooses.
        own = rf"(y\.tab|y_tab|{re.escape(self._grammar.stem)}([._-](tab|yy|y))?)\.h(h|pp|xx)?$"
        if header := self._header_of_parser(name):
            return header
        if self._header not in (None, name) and re.match(own, name):
            return f"#include <{self._header}>\n"
        return CONFIGURATION if "conf" in name else ""

    def _header_of_parser(self, name: str) -> str:
        """A scanner includes the header of a grammar beside it, under some like name."""
        grammars = [path for path in sorted(self._grammar.parent.iterdir())
                    if GRAMMAR.search(path.name) and SCANNER.search(self._grammar.name)]
        named = [path for path in grammars if path.stem.lower() in name.lower()]
        for grammar in named or grammars[:1] * name.startswith("y.tab"):
            header = self._stubs / "parser.out.h"
            attempt([BISON, f"--header={header}", "-o", self._stubs / "parser.out", grammar],
                    self._stubs)
            if header.is_file():
                return header.read_text(errors="replace")
        return ""

    def _undeclared_calls(self, folder: Path) -> set[str]:
        """In C, a macro that is missing passes for a function that was never declared."""
        outcome = self._compile(folder, "-Werror=implicit-function-declaration")
        return {error for error in _errors(outcome)
                if re.search(r"implicit declaration.*'(yy|YY)", error)}


def _errors(outcome: Outcome) -> set[str]:
    return set(re.findall(r"(?m)error: (.*?)(?:; did you mean .*)?$", outcome.output))
