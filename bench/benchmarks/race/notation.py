"""One grammar with the same actions, in the notation of each generator."""

import re
from dataclasses import replace
from pathlib import Path

from devkit.grammar import ERROR, Action, Grammar, Level, Rule

HERE = Path(__file__).parent
FLAGS = ["-O2", "-DNDEBUG", f"-I{HERE}"]


def with_checksums(grammar: Grammar, locations: bool) -> Grammar:
    """Plain names, no mid-rule actions, and an action in every rule but the chain rules."""
    grammar = without_midrule_actions(grammar.with_plain_names())

    def with_action(number: int, rule: Rule) -> Rule:
        if len(rule.rhs) == 1 and rule.symbols[0].startswith("n"):
            return replace(rule, action=None, dprec="")
        terms = [f"{2 * at + 1} * ${at}" for at, name in enumerate(rule.rhs, 1) if name != ERROR]
        terms += ["@$.first_column"] if locations else []
        return replace(rule, action=Action(f"$$ = {' + '.join([str(number), *terms])};"), dprec="")

    goal = Rule("goal", grammar.starts, Action("checksum = 31 * checksum + $1;"))
    return Grammar(grammar.terminals, tuple(map(_portable, grammar.levels)),
                   ("goal",), (goal, *(with_action(*pair) for pair in enumerate(grammar.rules))))


def for_cxx(grammar: Grammar) -> str:
    symbols = [*(token.name for token in grammar.terminals),
               *dict.fromkeys(rule.lhs for rule in grammar.rules)]
    return "\n".join([
        '%language "c++"', "%define api.value.type variant", f"%type <Value> {' '.join(symbols)}",
        "%code requires {", '#include "race.h"', "}", "%code {", '#include "cxx_glue.h"', "}",
        str(grammar), "%%", _token_codes(grammar, "yy::parser::token::"),
        "int parse_sentence() {", "  static yy::parser parser;", "  return parser.parse();", "}\n"])


def for_bison(grammar: Grammar, interface: str, locations: bool, directives: str = "") -> str:
    return _for_yacc(grammar, [
        directives, f"%define api.pure {'true' if '%glr' in directives else 'full'}",
        "%define api.value.type {Value}",
        "%define api.push-pull push" if interface == "push" else "",
        "%locations" if locations else "",
        "%code requires {", '#include "race.h"', "}",
        "%code {", f"#define WITH_PUSH {int(interface == 'push')}",
        f"#define WITH_LOCATIONS {int(locations)}", '#include "yacc_glue.h"', "}"])


def for_byacc(grammar: Grammar) -> str:
    return _for_yacc(grammar, [
        "%pure-parser", "%{", '#include "race.h"', "#define YYSTYPE Value",
        '#include "yacc_glue.h"', "%}"])


def for_lemon(grammar: Grammar) -> str:
    ranked = {name for level in grammar.levels for name in level.terminals}

    def rule_text(rule: Rule) -> str:
        # Lemon takes a rule's precedence from its first terminal, and yacc from its last.
        prec = rule.prec or next((name for name in rule.symbols[::-1] if name[0] == "T"), "")
        mark = f"[{prec}]" if prec in ranked else ""
        if not rule.action:
            return f"{rule.lhs} ::= {' '.join(rule.symbols)}. {mark}"
        lhs = f"{rule.lhs}(v)" if "$$" in rule.action.code else rule.lhs
        rhs = " ".join(f"{name}(v{at})" for at, name in enumerate(rule.symbols, 1))
        code = re.sub(r"\$\$?", "v", str(rule.action))
        return f"{lhs} ::= {rhs}. {mark} {code}"

    return "\n".join([
        "%include {", "#include <stdlib.h>", '#include "race.h"', "static int has_failed;", "}",
        "%token_type {Value}", "%stack_size 10000", "%syntax_error { has_failed = 1; }",
        f"%token {' '.join(token.name for token in grammar.terminals)}.",
        *(f"{level.directive} {' '.join(level.terminals)}." for level in grammar.levels),
        *map(rule_text, grammar.rules),
        "%code {", _token_codes(grammar), '#include "lemon_parse.h"', "}"])


def _for_yacc(grammar: Grammar, prologue: list[str]) -> str:
    return "\n".join([*prologue, str(grammar), "%%", _token_codes(grammar),
                      '#include "yacc_parse.h"\n'])


def _token_codes(grammar: Grammar, scope: str = "") -> str:
    names = ", ".join(scope + token.name for token in grammar.terminals)
    return f"const int token_codes[] = {{0, {names}}};"


def _portable(level: Level) -> Level:
    """Only Bison has %precedence. Where it settles every conflict, %nonassoc does the same."""
    return replace(level, directive=level.directive.replace("%precedence", "%nonassoc"))


def without_midrule_actions(grammar: Grammar) -> Grammar:
    rules: list[Rule] = []
    for rule in grammar.rules:
        rhs = []
        for part in rule.rhs:
            if isinstance(part, Action):
                part = f"n{len(rules)}_midrule"
                rules.append(Rule(part, ()))
            rhs.append(part)
        rules.append(replace(rule, rhs=tuple(rhs)))
    return replace(grammar, rules=tuple(rules))
