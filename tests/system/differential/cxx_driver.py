"""The driver for parsers in C++. Its program is in the other files named cxx_*."""

from pathlib import Path

from devkit.grammar import Grammar
from devkit.process import Word, run
from differential.c_driver import action, macros
from differential.instrument import with_logging, with_merges
from differential.options import Options

HERE = Path(__file__).parent


def generate(generator: Path, grammar: Grammar, options: Options, folder: Path) -> None:
    if options.merges:
        grammar = with_merges(grammar)
    symbols = [*(token.name for token in grammar.terminals),
               *dict.fromkeys(rule.lhs for rule in grammar.rules)]
    tag = "<Value>" if options.variants else ""
    declarations, rules = str(with_logging(
        grammar, lambda site: action(site, options), tag)).split("\n%%\n")
    tokens = ["YYerror", "YYUNDEF", *(name for name in symbols[:len(grammar.terminals)]
                                      if not name.startswith("'"))]
    (folder / "parser.y").write_text("\n".join([
        *options.directives(),
        '%header "parser.hh"',
        f"%define api.value.type {'variant' if options.variants else '{int}'}",
        "%define api.token.prefix {TOKEN_}",
        "%code top {", *macros(grammar, options), "}",
        "%code requires {", (HERE / "cxx_value.hh").read_text(), "}",
        "%code {", (HERE / "cxx_prologue.hh").read_text(), "}",
        f'%initial-action {{ note("begin\\n"); {"@$.initialize();" * options.locations} }}',
        f'%destructor {{ note("destroy %d\\n", int($$)); }} {tag or "<>"}' * options.destructors,
        f"%printer {{ yyo << int($$); }} {tag or '<>'}",
        declarations,
        f"%type {tag} {' '.join(symbols)}" if tag else "",
        "%%", rules, "%%",
        *(f"#define TOKEN_{name} yy::parser::token::TOKEN_{name}" for name in tokens),
        (HERE / "cxx_epilogue.cc").read_text()]))
    run(generator, "-Wnone", "-o", "parser.cc", "parser.y", cwd=folder)


def build(folder: Path, flags: list[str]) -> list[Word]:
    run("g++", *flags, "-o", "parser", "parser.cc", cwd=folder)
    return [folder / "parser"]
