"""The driver for parsers in C. Its program is c_prologue.h and c_epilogue.c."""

from pathlib import Path

from devkit.grammar import Grammar
from devkit.process import Word, run
from differential.instrument import (Site, destructible, with_logging, with_merges,
                                     with_named_characters)
from differential.options import Options

HERE = Path(__file__).parent


def generate(generator: Path, grammar: Grammar, options: Options, folder: Path) -> None:
    if options.raw_tokens:
        grammar = with_named_characters(grammar)
    if options.merges:
        grammar = with_merges(grammar)
    (folder / "parser.y").write_text("\n".join([
        *options.directives(),
        "%define api.value.type {int}",
        "%define api.token.prefix {TOKEN_}",
        "%code top {", *macros(grammar, options), "}",
        "%code {", (HERE / "c_prologue.h").read_text(), "}",
        '%initial-action { note("begin\\n"); }',
        f'%destructor {{ note("destroy"); {_operand("$", options)} note("\\n"); }}',
        *destructible(grammar),
        '%printer { fprintf(yyo, "%d", $$); } <>',
        str(with_logging(grammar, lambda site: action(site, options))),
        "%%", (HERE / "c_epilogue.c").read_text()]))
    run(generator, "-Wnone", "-o", "parser.c", "parser.y", cwd=folder)


def build(folder: Path, flags: list[str]) -> list[Word]:
    run("gcc", *flags, "-o", "parser", "parser.c", cwd=folder)
    return [folder / "parser"]


def macros(grammar: Grammar, options: Options) -> list[str]:
    codes = [token.name if token.name.startswith("'") else f"TOKEN_{token.name}"
             for token in grammar.terminals]
    unknown = "TOKEN_YYUNDEF" if options.raw_tokens or ".cc" in options.skeleton else "9999"
    starts = " ".join(f"X({number}, {name})" for number, name in enumerate(grammar.starts))
    values = {
        "WITH_VARIANTS": int(options.variants),
        "WITH_CONSTRUCTORS": int(options.constructors),
        "WITH_MERGES": int(options.merges),
        "WITH_NAMED_END": int(any(token.code == "0" for token in grammar.terminals)),
        "ALPHABET": ", ".join([*codes, "TOKEN_YYerror", unknown]),
        "FOR_EACH_START(X)": starts if len(grammar.starts) > 1 else "",
        "WITH_PULL": int(options.interface != "push"),
        "WITH_PUSH": int(options.interface != "pull"),
        "WITH_PURITY": int(options.pure),
        "WITH_LOCATIONS": int(options.locations),
        "WITH_USER_LOCATIONS": int(options.user_locations),
        "WITH_CUSTOM_ERRORS": int(options.errors == "custom"),
        "YYINITDEPTH": options.initial_depth,
        "YYMAXDEPTH": options.max_depth,
    }
    return [f"#define {name} {value}" for name, value in values.items() if value]


def _operand(position: int | str, options: Options, has_value: bool = True) -> str:
    value = f"note_value(${position});" if has_value else ""
    return value + (f" note_location(&@{position});" if options.locations else "")


def action(site: Site, options: Options) -> str:
    return " ".join([
        f'$$ = ++last_value; note("reduce {site.label} {{{site.code}}}");',
        _operand("$", options),
        *(_operand(at, options, at not in site.valueless) for at in site.operands),
        "END_OF_REDUCTION;",
        site.code])
