"""A real scanner without its code, so that it compiles outside its project."""

import re
from collections.abc import Sequence
from pathlib import Path

from devkit.process import Word, run

PLAIN_OPTIONS = (
    "%option noreentrant nobison-bridge nobison-locations noc++ noyywrap nomain nodebug nostdout"
    ' line default 8bit never-interactive batch noalways-interactive prefix="yy"\n')
# What no later option can undo.
OWN_CHOICES = re.compile(r'(?ms)\b(yyclass|outfile|header|header-file|extra-type)\s*=\s*"[^"]*"'
                         r"|\bno(input|yy_scan\w+|yyalloc|yyrealloc|yyfree)\b|^%top\s*\{.*?^\s*\}")
# Both generators mark the user's code with #line, and end an action with YY_BREAK.
USERS_CODE = re.compile(r'(?ms)^(\s*YY_RULE_SETUP\n|(?:\s*case YY_STATE_EOF[^\n]*\n)+)?'
                        r'(#line \d+ "(?!rules\.c)[^\n]*\n)'
                        r'.*?(?=^#line \d+ "|^\s*YY_BREAK$|^case (?:\d+|YY_STATE_EOF\S*):$|\Z)')


def rules_alone(generator: Sequence[Word], scanner: Path, folder: Path) -> str:
    """A plain C scanner whose actions return the number of their line, or 0 at the end."""
    definitions, mark, rules = scanner.read_text("latin-1").partition("\n%%")
    (folder / "rules.l").write_text(
        f"{OWN_CHOICES.sub('', definitions)}\n{PLAIN_OPTIONS}{mark}{rules}", "latin-1")
    run(*generator, "-w", "-o", "rules.c", "rules.l", cwd=folder)
    return USERS_CODE.sub(_replacement, (folder / "rules.c").read_text("latin-1"))


def _replacement(code: re.Match[str]) -> str:
    if not code[1]:
        return ""
    return f"{code[1]}{code[2]}return {'0' if 'YY_STATE_EOF' in code[1] else '__LINE__'};\n"
