"""The scanners of the benchmark, how they are built, and the texts that they scan."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.inputs import bison_like, debian_source, postgresql_grammar
from benchmarks.race import notation, sql
from benchmarks.race.workloads import LEAST_ACCEPTED_SHARE
from devkit.places import ANOA, FLEX
from devkit.process import CommandFailed, Word, run
from devkit.reader import read_grammar

HERE = Path(__file__).parent
GENERATORS: dict[str, list[Word]] = {
    "anoa": [ANOA, "lex"], "flex": [FLEX], "-Cf": [FLEX, "-Cf"], "-CF": [FLEX, "-CF"],
    "-Cfa": [FLEX, "-Cfa"], "re2c": ["re2c"], "re2c -b": ["re2c", "-b"]}
COMPILERS = {"gcc": "gcc", "clang": "clang-19"}
TEXT_BYTES = 16_000_000
EMPTY_HEADERS = ["common/string.h", "parser/gramparse.h", "parser/parser.h", "parser/scansup.h",
                 "port/pg_bitutils.h", "mb/pg_wchar.h"]


@dataclass(frozen=True)
class Build:
    workload: str
    generator: str
    compiler: str = "gcc"
    counts_lines: bool = False
    parser_by: str = ""  # For SQL: anoa, Bison, or no parser.

    def program(self) -> Path:
        name = "-".join(map(str, vars(self).values()))
        inputs: list[str | Path] = [*sorted(path for path in HERE.iterdir() if path.is_file())]
        inputs += [ANOA] if "anoa" in (self.generator, self.parser_by) else []
        return cached(f"scanners/{name}", inputs, self._make) / "program"

    def _make(self, folder: Path) -> None:
        source = scanner_of(self.workload)
        if self.generator.startswith("re2c"):
            source = source.with_suffix(".re")
        run(*GENERATORS[self.generator], *["--yylineno"] * self.counts_lines, "-o", "scanner.c",
            source, cwd=folder)
        words: list[Word] = [HERE / "tokens.c"]
        if self.workload == "sql":
            words = [*postgresql_flags(folder), f"-DWITH_PARSER={int(bool(self.parser_by))}",
                     HERE / "postgres.c", *self._parser(folder)]
        run(COMPILERS[self.compiler], *notation.FLAGS, "-w", f"-I{HERE}", *words, "scanner.c",
            HERE / "main.c", "-o", "program", cwd=folder)

    def _parser(self, folder: Path) -> list[str]:
        if not self.parser_by:
            return []
        grammar = notation.with_checksums(read_grammar(postgresql_grammar()), locations=False)
        (folder / "parser.y").write_text(notation.for_bison(grammar, "pull", locations=False))
        run(bison_like()[self.parser_by], "-Wnone", "-o", "parser.c", "parser.y", cwd=folder)
        return ["parser.c"]


def scanner_of(workload: str) -> Path:
    return postgresql_grammar().with_name("scan.l") if workload == "sql" else HERE / f"{workload}.l"


def postgresql_flags(folder: Path) -> list[str]:
    """Writes the headers that scan.l needs into the folder, and returns the compiler's flags."""
    for header in EMPTY_HEADERS:
        (folder / header).parent.mkdir(exist_ok=True)
        (folder / header).touch()
    names = [token.name for token in read_grammar(postgresql_grammar()).terminals]
    codes = [f"{name} = {256 + number}" for number, name in enumerate(names) if name[0] != "'"]
    terminals = [f"[{name}] = {number}" for number, name in enumerate(names, 1)]
    (folder / "codes.h").write_text(f"enum {{ {', '.join(codes)} }};\n"
                                    f"#define TERMINALS_BY_CODE {', '.join(terminals)}\n")
    return [f"-I{folder}", f"-I{HERE}", f"-I{debian_source('postgresql-15')}/src/include"]


def text_of(workload: str) -> Path:
    """Real text, repeated as far as is needed to fill `TEXT_BYTES`."""
    def make(folder: Path) -> None:
        text = bytearray()
        parts = list(PARTS[workload](folder))
        while len(text) < TEXT_BYTES:
            for part in parts:
                text += part * (len(text) < TEXT_BYTES)
        (folder / "text").write_bytes(text)

    return cached(f"scanners/text-{workload}", [Path(__file__)], make) / "text"


def _c_files(_: Path) -> Iterator[bytes]:
    return map(Path.read_bytes, sorted(debian_source("postgresql-15").glob("src/backend/**/*.c")))


def _json_files(_: Path) -> Iterator[bytes]:
    for package in ("iso-codes", "prometheus"):
        yield from map(Path.read_bytes, sorted(debian_source(package).rglob("*.json")))


def _sql_statements(folder: Path) -> Iterator[bytes]:
    """Those of the regression suite that flex's scanner and Bison's parser accept."""
    statements = [text.encode() for text in sql.statement_texts()]
    (folder / "statements").write_bytes(b"".join(text + b"\0\0" for text in statements))
    judge = Build("sql", "flex", parser_by="Bison").program()
    verdicts = run(judge, "memory", folder / "statements").split()[0]
    if verdicts.count("1") <= LEAST_ACCEPTED_SHARE * len(statements):
        raise CommandFailed(f"only {verdicts.count('1')} of {len(statements)} statements parse")
    return compress(statements, map(int, verdicts))


PARTS: dict[str, Callable[[Path], Iterator[bytes]]] = {
    "c": _c_files, "sql": _sql_statements, "json": _json_files}
