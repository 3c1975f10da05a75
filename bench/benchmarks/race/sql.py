"""The statements of PostgreSQL's regression suite, as tokens of its gram.y."""

import re
from collections.abc import Iterator

from benchmarks.inputs import debian_source

# Data for COPY, and the commands of psql, of which those that begin with \g end a statement.
COPY_DATA = re.compile(r"(from stdin[^;\n]*;).*?^\\\.$", re.IGNORECASE | re.DOTALL | re.MULTILINE)
LEXEME = re.compile(r"""
    (?P<end> ; | \\g[^\n]* | \\crosstabview[^\n]* )
  | \s+ | --[^\n]* | /\*.*?\*/ | \\[^\n]*
  | (?P<BCONST> [bB]'[^']*' )
  | (?P<XCONST> [xX]'[^']*' )
  | (?P<SCONST> [eE]'(?:\\.|''|[^'\\])*' | (?:[uU]&|:)?'(?:''|[^'])*'
              | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag) )
  | (?P<IDENT> (?:[uU]&)?"(?:""|[^"])*" )
  | (?P<FCONST> (?:\d+\.(?!\.)\d* | \.\d+)(?:[eE][-+]?\d+)? | \d+[eE][-+]?\d+ )
  | (?P<ICONST> \d+ )
  | (?P<PARAM> \$\d+ )
  | (?P<word> \w[\w$]* )
  | (?P<Op> [-+*/<>=]*[~!@\#%^&|`?][-+*/<>=~!@\#%^&|`?]* | [-+*/<>=]*[*/<>=] )
  | (?P<punctuation> :: | := | \.\. | . )
""", re.VERBOSE | re.DOTALL)
SYMBOLS = {"::": "TYPECAST", "..": "DOT_DOT", ":=": "COLON_EQUALS", "=>": "EQUALS_GREATER",
           "<=": "LESS_EQUALS", ">=": "GREATER_EQUALS", "<>": "NOT_EQUALS", "!=": "NOT_EQUALS",
           **{character: f"'{character}'" for character in ",()[].:+-*/%^<>="}}
# PostgreSQL's scanner renames these keywords by the token that follows.
BY_LOOKAHEAD = {
    **{("NOT", after): "NOT_LA" for after in ("BETWEEN", "IN_P", "LIKE", "ILIKE", "SIMILAR")},
    **{("NULLS_P", after): "NULLS_LA" for after in ("FIRST_P", "LAST_P")},
    **{("WITH", after): "WITH_LA" for after in ("TIME", "ORDINALITY")},
}


def keywords() -> dict[str, str]:
    """The token of each word."""
    listing = debian_source("postgresql-15") / "src/include/parser/kwlist.h"
    return dict(re.findall(r'PG_KEYWORD\("(\w+)", (\w+)', listing.read_text()))


def statements() -> Iterator[list[str]]:
    tokens = keywords()
    for script in _scripts():
        yield from _scan(script, tokens)


def statement_texts() -> Iterator[str]:
    """With their comments, and without the commands of psql."""
    for script in _scripts():
        parts: list[str] = []
        for lexeme in LEXEME.finditer(script):
            if lexeme.lastgroup == "end":
                yield "".join(parts) + ";"
                parts = []
            elif not lexeme[0].startswith("\\"):
                parts.append(lexeme[0])


def _scripts() -> Iterator[str]:
    for path in sorted(debian_source("postgresql-15").glob("src/test/regress/sql/*.sql")):
        yield COPY_DATA.sub(r"\1", path.read_text(errors="replace"))


def _scan(text: str, keywords: dict[str, str]) -> Iterator[list[str]]:
    tokens: list[str] = []
    for lexeme in LEXEME.finditer(text):
        kind = lexeme.lastgroup
        if kind == "end":
            tokens.append("';'")
            yield [BY_LOOKAHEAD.get(pair, pair[0]) for pair in zip(tokens, [*tokens[1:], ""])]
            tokens = []
        elif kind == "word":
            tokens.append(keywords.get(lexeme[0].lower(), "IDENT"))
        elif kind:
            tokens.append(SYMBOLS.get(lexeme[0], kind))
