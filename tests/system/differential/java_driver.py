"""Writes a grammar as a Java program that logs its parser's work."""

import re
from pathlib import Path

from devkit.grammar import ERROR, Grammar
from differential.instrument import Site, with_logging
from differential.sentences import UNKNOWN, alphabet

OPTION_SETS = {
    "simple": "",
    "verbose": "%define parse.error verbose %locations",
    "push": "%define parse.error detailed %define api.push-pull push %locations",
    # Without parse.trace, Bison's parser with LAC does not compile.
    "custom-lac": "%define parse.error custom %define parse.lac full %define parse.trace",
}
STATEMENTS = {"yyerrok;": "yyerrstatus_ = 0;", "yyclearin;": "yychar = YYEMPTY_;"}


def program(grammar: Grammar, options: str, package: str) -> str:
    def action(site: Site) -> str:
        terms = [f"{2 * at + 1} * (Integer) ${at}" for at in site.operands
                 if at not in site.valueless]
        place = ' + " " + @$.begin + "-" + @$.end' * ("%locations" in options)
        return (f'$$ = ({" + ".join([str(len(site.label)), *terms])}) % 10007; '
                f'System.out.println("reduce {site.label} " + $$ + " " + recovering(){place});'
                + STATEMENTS.get(site.code, ""))

    def code(name: str) -> str:
        special = {UNKNOWN: "9999", ERROR: "256"}
        return name if name.startswith("'") else special.get(name, f"TOKEN_{name}")

    switches = [word for word in ("locations", "custom", "push") if word in options]
    epilogue = re.sub(f"//({'|'.join(switches + ['pull'] * ('push' not in options))}) ", "",
                      (Path(__file__).parent / "java_epilogue.java").read_text())
    return "\n".join([
        f'%language "Java" %define api.package {{{package}}} %define api.token.prefix {{TOKEN_}}',
        "%define api.position.type {Integer}" * ("%locations" in options), options,
        str(with_logging(grammar, action)), "%%",
        epilogue.replace("CODES", ", ".join(map(code, alphabet(grammar))))])
