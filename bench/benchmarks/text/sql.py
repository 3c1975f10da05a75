"""PostgreSQL's whole grammar as one file, with each keyword as a literal."""

from benchmarks.inputs import postgresql_grammar
from benchmarks.race import notation, sql
from benchmarks.text.languages import Language, Pattern
from devkit.reader import read_grammar

RARE = "[~!@#%^&|`?]"
ANY = r"[-+*\/<>=~!@#%^&|`?]"
TOKENS = {
    "IDENT": r'[A-Za-z_][A-Za-z_0-9$]*|\"([^"]|\"\")*\"',
    "SCONST": r"'([^']|'')*'|[eE]'([^'\\]|''|\\.)*'|\$\$([^$]|\$[^$])*\$\$",
    "BCONST": "[bB]'[^']*'",
    "XCONST": "[xX]'[^']*'",
    "ICONST": "[0-9]+",
    "FCONST": r"([0-9]+\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]+",
    "PARAM": r"\$[0-9]+",
    "OP": f"({RARE}|[-+*<>=][<>=]|[+*<>=]{RARE}|-\\|){ANY}*",
}
SKIPS = [r"[ \t\r\n]+", "--.*", r"\/\*([^*]|\*+[^*\/])*\*+\/"]


def language() -> Language:
    """A token that the server makes by looking ahead, such as NOT_LA, is a keyword here too. So the
    few statements that need one are no sentences, and the races leave them out."""
    grammar = notation.without_midrule_actions(read_grammar(postgresql_grammar()))
    texts = {name: text for text, name in [*sql.keywords().items(), *sql.SYMBOLS.items()]}
    grammar = grammar.renamed(
        {rule.lhs: f"n{number}" for number, rule in enumerate(grammar.rules)}
        | {token.name: token.name.upper() if token.name.upper() in TOKENS
           else '"' + texts.get(token.name, token.name.strip("'").lower()).replace("!=", "<>") + '"'
           for token in grammar.terminals})
    return Language(
        "sql", lambda: (text.encode() for text in sql.statement_texts()),
        {name: Pattern(pattern) for name, pattern in TOKENS.items()}, [*map(Pattern, SKIPS)],
        "\n".join([f"start: {grammar.starts[0]}", *(
            f"{rule.lhs}: {' '.join(rule.symbols)} {rule.prec and '%prec ' + rule.prec}"
            for rule in grammar.rules)]),
        "".join(f"{level.directive} {' '.join(level.terminals)}\n" for level in grammar.levels),
        is_caseless=True)
