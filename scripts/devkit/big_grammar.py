"""Print a large but valid Yacc grammar on standard output.

usage: big-grammar KIND SIZE

The output depends only on KIND and SIZE.  Every grammar is free of
conflicts, except for the kind "ambiguous".
"""

import sys
from collections.abc import Iterator

PROLOGUE = """\
%{
int yylex (void);
void yyerror (const char *);
%}"""


def declare(names: list[str]) -> Iterator[str]:
    """%token lines for NAMES, ten to a line."""
    for i in range(0, len(names), 10):
        yield "%token " + " ".join(names[i:i + 10])


def rule(lhs: str, alternatives: list[str]) -> str:
    return f"{lhs}\n  : " + "\n  | ".join(alternatives) + "\n  ;"


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{i}" for i in range(count)]


def query_language(size: int, keyword_count: int) -> Iterator[str]:
    """About SIZE rules shaped like SQL: many statements that share names,
    lists and expressions, and keywords that may also be used as names."""
    keywords = numbered("KW", keyword_count)
    statements = max(1, (size - keyword_count - 25) // 12)
    verbs = numbered("VERB", int(statements ** 0.5) + 1)
    objects = numbered("OBJECT", len(verbs))
    yield from declare(["ID", "NUM", "STR", "WITH", "WHERE", "AS"])
    yield from declare(verbs + objects + keywords)
    yield "%left OR\n%left AND\n%precedence NOT\n%nonassoc '<' '>' '='"
    yield "%left '+' '-'\n%left '*' '/'\n%%"
    yield rule("script", ["%empty", "script stmt ';'"])
    yield rule("stmt", numbered("stmt", statements))
    for i in range(statements):
        head = f"{verbs[i // len(verbs)]} {objects[i % len(verbs)]}"
        a, b, c, d = (keywords[(4 * i + j) % keyword_count] for j in range(4))
        yield rule(f"stmt{i}", [
            f"{head} name with{i} {{ $$ = $3 + $4; }}",
            f"{head} name AS expr with{i} {{ $$ = $3 + $5; }}",
            f"{head} '(' exprs ')' WHERE expr {{ $$ = $4 + $7; }}"])
        yield rule(f"with{i}", [
            "%empty { $$ = 0; }", f"WITH options{i} {{ $$ = $2; }}"])
        yield rule(f"options{i}", [
            f"option{i}", f"options{i} ',' option{i} {{ $$ = $1 + $3; }}"])
        yield rule(f"option{i}", [a, f"{b} NUM", f"{c} STR", f"{d} name"])
    yield rule("exprs", ["expr", "exprs ',' expr"])
    operators = "OR AND '<' '>' '=' '+' '-' '*' '/'".split()
    yield rule("expr", [f"expr {op} expr" for op in operators] + [
        "NOT expr", "'(' expr ')'", "name '(' exprs ')'", "name", "NUM", "STR"])
    yield rule("name", ["ID", "keyword"])
    yield rule("keyword", keywords)


def sql(size: int) -> Iterator[str]:
    """SIZE rules shaped like SQL, with 400 keywords usable as names"""
    return query_language(size, 400)


def sql_wide(size: int) -> Iterator[str]:
    """the same, but with one such keyword for every eight rules"""
    return query_language(size, max(4, size // 8))


def rules(size: int) -> Iterator[str]:
    """SIZE short rules over few tokens"""
    count = max(1, size // 3)
    digits = len(str(count))
    yield from declare(numbered("D", 10) + ["ID", "NUM"])
    yield "%%"
    yield rule("start", numbered("item", count))
    for i in range(count):
        head = " ".join(f"D{d}" for d in str(i).zfill(digits))
        yield rule(f"item{i}", [f"{head} ID {{ $$ = {i}; }}", f"{head} NUM"])


def tokens(size: int) -> Iterator[str]:
    """SIZE tokens with aliases, each of which may follow any other"""
    for i in range(size):
        yield f'%token T{i} "word {i}"'
    yield "%%"
    yield rule("words", ["%empty", "words word"])
    yield rule("word", numbered("T", size))


def long_rule(size: int) -> Iterator[str]:
    """one rule with SIZE symbols on its right-hand side"""
    yield "%token A\n%%"
    symbols = "\n   ".join(
        " A" * min(30, size - i) for i in range(0, size, 30))
    yield f"start:{symbols} {{ $$ = $1 + ${size}; }} ;"


def chain(size: int) -> Iterator[str]:
    """a chain of SIZE unit rules"""
    yield "%token A\n%%"
    for i in range(size):
        yield f"n{i}: n{i + 1} ;"
    yield f"n{size}: A ;"


def ladder(size: int) -> Iterator[str]:
    """an expression grammar with SIZE levels, one nonterminal each"""
    yield from declare(["NUM"] + numbered("OP", size))
    yield "%%"
    for i in range(size):
        yield f"e{i}: e{i} OP{i} e{i + 1} | e{i + 1} ;"
    yield f"e{size}: NUM | '(' e0 ')' ;"


def optionals(size: int) -> Iterator[str]:
    """a sequence of SIZE optional clauses"""
    yield from declare(numbered("T", size))
    yield "%%"
    yield "start: " + "\n  ".join(numbered("opt", size)) + " ;"
    for i in range(size):
        yield f"opt{i}: %empty | T{i} ;"


def braces(size: int) -> Iterator[str]:
    """one action with braces nested SIZE deep"""
    yield "%token A\n%%"
    yield "start: A " + "{\n" * size + "$$ = $1;\n" + "}\n" * size + ";"


def exponential(size: int) -> Iterator[str]:
    """about SIZE^2 rules whose LR(0) automaton has over 2^SIZE states"""
    # A state has to remember which of the letters have been seen so far.
    yield from declare(numbered("A", size) + numbered("END", size))
    yield "%%"
    yield rule("start", numbered("without", size))
    for i in range(size):
        yield rule(f"without{i}", [f"END{i}"] + [
            f"A{j} without{i}" for j in range(size) if j != i])


def ambiguous(size: int) -> Iterator[str]:
    """SIZE binary operators with no precedence: SIZE^2 conflicts"""
    yield from declare(["NUM"] + numbered("OP", size))
    yield "%%"
    yield rule("expr", ["NUM"] + [f"expr OP{i} expr" for i in range(size)])


KINDS = {f.__name__.replace("_", "-"): f for f in (
    sql, sql_wide, rules, tokens, long_rule, chain, ladder, optionals,
    braces, exponential, ambiguous)}


def big_grammar(kind: str, size: int) -> str:
    return "\n".join([PROLOGUE, *KINDS[kind](size), ""])


def main(args: list[str]) -> int:
    if len(args) != 2 or args[0] not in KINDS \
            or not args[1].isdecimal() or int(args[1]) < 1:
        kinds = "".join(f"\n  {name:12} {f.__doc__}"
                        for name, f in KINDS.items())
        print(f"{__doc__}\nKinds:{kinds}", file=sys.stderr)
        return 2
    print(big_grammar(args[0], int(args[1])), end="")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
