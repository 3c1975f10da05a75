"""The entrants in JavaScript. Each is a module that exports `checksum(text)`."""

import json
import re
import shutil
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.text.entrants import HERE, Commands, checksum_action, pattern_lines, rule_lines
from benchmarks.text.languages import Language
from devkit.places import ANOA
from devkit.process import run

PACKAGES = ["jison@0.4.18", "peggy@4.0.3", "@lezer/generator@1.7.1", "@lezer/lr@1.4.2",
            "chevrotain@11.0.3"]


def in_javascript(language: Language, folder: Path) -> Commands:
    """Peggy and Chevrotain take no left recursion, so they have a grammar only for JSON."""
    packages = cached("npm", [*PACKAGES], lambda into: run(
        "npm", "install", "--silent", "--prefix", into, *PACKAGES))
    (folder / "node_modules").symlink_to(packages / "node_modules")
    (folder / "ours.y").write_text(
        pattern_lines(language, "", "{ $$ = yytext.length; }") + rule_lines(language,
                                                                            checksum_action)
        + "%%\nexport const checksum = parse;\n")
    run(ANOA, "-Wnone", "-Ljavascript", "-o", "anoa.mjs", "ours.y", cwd=folder)
    _jison(language, folder)
    _lezer(language, folder)
    names = ["anoa", "Jison", "Lezer"]
    if language.name == "json":
        names += ["Peggy", "Chevrotain"]
        for name in names[3:]:
            shutil.copy(HERE / f"json-{name.lower()}.mjs", folder / f"{name}.mjs")
    return {name: ["node", HERE / "main.mjs", folder / f"{name}.mjs"] for name in names}


def _jison(language: Language, folder: Path) -> None:
    """Its scanner takes the first rule that matches, so longer literals come first. Its
    LALR(1) table for Lua lacks some lookaheads, so this asks for SLR(1)."""
    literals = sorted(language.literals().items(), key=lambda item: -len(item[0]))
    lexer = [*([skip.common, ""] for skip in language.skips),
             *([re.escape(text[1:-1]) + r"\b" * text[1].isalpha(), f"return '{name}';"]
               for text, name in literals),
             *([f"(?:{pattern.common})", f"yytext = yyleng; return '{name}';"]
               for name, pattern in language.tokens.items()), ["$", "return 'EOF';"]]
    rules: dict[str, list[list[str]]] = {"top": [["start EOF", "return $1;"]]}
    for rule in language.rules():
        rules.setdefault(rule.lhs, []).append([
            " ".join(language.literals().get(symbol, symbol) for symbol in rule.symbols),
            "$$ = $1;" if rule.is_chain else f"$$ = {rule.checksum('${}')};"])
    (folder / "Jison.mjs").write_text(f"""
        import jison from "jison";
        jison.print = () => {{}};
        const parser = new jison.Parser({json.dumps({"lex": {"rules": lexer}, "bnf": rules})},
                                        {{ type: "slr" }});
        export const checksum = text => parser.parse(text);""")


def _lezer(language: Language, folder: Path) -> None:
    """It has no actions, so it only builds its tree, with as few nodes as it can."""
    def term(symbol: str) -> str:
        is_word = symbol[0] == '"' and symbol[1].isalpha() and "NAME" in language.tokens
        return f"@specialize<tNAME, {symbol}>" if is_word else re.sub(r"^(?=[A-Z])", "t", symbol)

    rules: dict[str, list[str]] = {}
    for rule in language.rules():
        rules.setdefault(rule.lhs, []).append(" ".join(map(term, rule.symbols)) or '""')
    # It gives up on a long left-recursive list, which its manual says to write with `*`.
    for lhs in {"start", "values", "members", "statements", "list"} & rules.keys():
        tails = [body.partition(" ")[2] for body in rules[lhs] if body.startswith(f"{lhs} ")]
        heads = [body for body in rules[lhs] if not body.startswith(f"{lhs} ")]
        rules[lhs] = [f"({' | '.join(heads)}) ({' | '.join(tails)})*"] if tails else heads
    grammar = "\n".join([
        "@top Top { start }", (HERE / f"{language.name}.lezer").read_text(),
        *(f"{lhs} {{ {' | '.join(bodies)} }}" for lhs, bodies in rules.items())])
    if language.name == "lua":
        # A `(` after a complete statement goes on with it, as the shift does in the others.
        grammar = grammar.replace("statement { prefix |", "statement { prefix !stop |").replace(
            "atom { prefix |", "atom { prefix !stop |").replace('| "(" ")" | "(" list', (
                '| !call "(" ")" | !call "(" list'))
    (folder / "Lezer.mjs").write_text(f"""
        import {{ buildParser }} from "@lezer/generator";
        const parser = buildParser({json.dumps(grammar)}).configure({{ strict: true }});
        export const checksum = text => parser.parse(text) && "none";""")
