"""GLR parsers on input where the stack does split."""

import resource
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.benchmark import Settings
from benchmarks.inputs import bison_like
from benchmarks.report import Target, milliseconds, print_heading, print_row, times
from benchmarks.timing import in_turn, process_cost, speedups
from devkit.process import run

# The input is PHRASE, COUNT times, and then TAIL. The program fails unless COUNT actions have run.
PROGRAM = """%glr-parser
%code {{
#define YYMAXDEPTH 10000000
static const char phrase[] = "{phrase}", *tail = "{tail}";
static unsigned long position, counted;
static int yylex(void) {{
  if (position < {count} * (sizeof phrase - 1)) return phrase[position++ % (sizeof phrase - 1)];
  return *tail ? *tail++ : 0;
}}
static void yyerror(const char *message) {{ (void) message; }}
static inline int either(int first, int second) {{ return first + second; }}
}}
%%
{rules}
%%
int main(void) {{ return yyparse() != 0 || counted != {count}; }}
"""
ITEMS = "s: %empty | s item { ++counted; }; a: 'a'; b: 'a';"
# Bison's parser recurses on the depth of a deferred phrase, and overflows the usual 8 MiB.
C_STACK_BYTES = 512 << 20
# The rules, PHRASE, COUNT and TAIL.
WORKLOADS = {
    "short splits": (f"{ITEMS} item: a 'x' 'y' | b 'x' 'z';", "axy", 3_000_000, ""),
    "short splits, by %dprec": (f"{ITEMS} item: a 'x' %dprec 2 | b 'x' %dprec 1;", "ax", 3_000_000,
                                ""),
    "short splits, by %merge": (f"{ITEMS} item: a 'x' %merge <either> | b 'x' %merge <either>;",
                                "ax", 3_000_000, ""),
    "right recursion, split at each item": (
        "s: list 'x' 'y'; list: 'x' { ++counted; } | 'x' list { ++counted; };", "x", 2000, "xy"),
    "right recursion, split at the end": (
        "s: list 'y'; list: 'x' list { ++counted; } | 'a' 'b' | other 'b' 'c'; other: 'a';", "x",
        500_000, "aby"),
}


def measure(settings: Settings) -> list[Target]:
    """GLR on short splits and on right recursion."""
    resource.setrlimit(resource.RLIMIT_STACK,
                       (C_STACK_BYTES, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    targets = []
    print_heading(["Input", "Phrases"], ["anoa", "Bison", "Speed vs Bison"])
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, (rules, phrase, count, tail) in WORKLOADS.items():
            (folder / "g.y").write_text(PROGRAM.format(rules=rules, phrase=phrase, count=count,
                                                       tail=tail))
            for maker, generator in bison_like().items():
                run(generator, "-Wnone", "-o", "g.c", "g.y", cwd=folder)
                run("gcc", "-O2", "-o", maker, "g.c", cwd=folder)
            programs = {maker: partial(process_cost, folder / maker) for maker in bison_like()}
            costs = in_turn(programs, settings.rounds)
            speedup = speedups(costs)["Bison"]
            print_row(name, f"{count:,}", *(milliseconds(cost.seconds) for cost in costs.values()),
                      times(speedup))
            targets.append(Target(f"GLR, {name}: vs Bison", speedup, "at least", 1, times))
    return targets
