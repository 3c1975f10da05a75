"""The languages of the races, in a form from which each generator's input is written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from benchmarks.inputs import debian_source


@dataclass(frozen=True)
class Pattern:
    common: str  # anoa, flex and Python all read this.
    for_re2c: str = ""


@dataclass(frozen=True)
class Rule:
    lhs: str
    symbols: list[str]  # A literal is in double quotes.
    number: int
    precedence: str = ""  # The symbol after %prec.

    @property
    def is_chain(self) -> bool:
        return len(self.symbols) == 1 and self.symbols[0].islower() and self.symbols[0][0] != '"'

    def checksum(self, operand: str, first: int = 1) -> str:
        """Of the symbols that have values. `operand` is like "${}"."""
        terms = [f"{2 * at + 3}*{operand.format(at + first)}"
                 for at, symbol in enumerate(self.symbols) if symbol[0] != '"']
        return f"({' + '.join([str(self.number + 1), *terms])}) & 0xFFFFFF"


@dataclass(frozen=True)
class Language:
    name: str
    texts: Callable[[], Iterator[bytes]]  # Those that are sentences can be joined into one.
    tokens: dict[str, Pattern]  # The value of each is its length in bytes.
    skips: list[Pattern]
    grammar: str
    levels: str = ""  # Lines such as `%left "+" "-"`.
    is_caseless: bool = False

    def rules(self) -> Iterator[Rule]:
        bodies = [(lhs, body) for line in re.split(r"\n(?=\w)", self.grammar.strip())
                  for lhs, _, rest in [line.partition(":")] for body in re.split(r"\s\|\s", rest)]
        for number, (lhs, body) in enumerate(bodies):
            symbols, _, precedence = body.partition("%prec ")
            yield Rule(lhs, [word for word in symbols.split() if word != "%empty"], number,
                       precedence.strip())

    def literals(self) -> dict[str, str]:
        """A name for each, by its text in quotes."""
        found = dict.fromkeys(re.findall(r'"\S+?"', self.grammar))
        return {text: f"T{number}" for number, text in enumerate(found)}


def _files(pattern: str, frame: bytes, *packages: str) -> Callable[[], Iterator[bytes]]:
    return lambda: (frame % path.read_bytes() for package in packages
                    for path in sorted(debian_source(package).rglob(pattern)) if path.is_file())


JSON = Language(
    "json", _files("*.json", b"%s\n", "iso-codes", "prometheus"),
    {"STRING": Pattern(r'\"([^"\\\x00-\x1f]|\\["\\\/bfnrt]|\\u[0-9a-fA-F]{4})*\"',
                       r'["] ([^"\\\x00-\x1f] | "\\" ["\\/bfnrt] | "\\u" [0-9a-fA-F]{4})* ["]'),
     "NUMBER": Pattern(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?",
                       r'"-"? ("0" | [1-9][0-9]*) ("." [0-9]+)? ([eE][-+]?[0-9]+)?')},
    [Pattern(r"[ \t\r\n]+", r"[ \t\r\n]+")], """
start: value | start value
value: STRING | NUMBER | "true" | "false" | "null"
  | "[" "]" | "[" values "]" | "{" "}" | "{" members "}"
values: value | values "," value
members: STRING ":" value | members "," STRING ":" value
""")

# Lua 5.1, but for long strings and long comments, which no regular expression matches.
LUA = Language(
    "lua", _files("*.lua", b"do %s\nend\n", "luarocks"),
    {"NAME": Pattern("[A-Za-z_][A-Za-z_0-9]*", "[A-Za-z_][A-Za-z_0-9]*"),
     "STRING": Pattern(r"""\"([^"\\\n]|\\.)*\"|'([^'\\\n]|\\.)*'""",
                       r"""["] ([^"\\\n\x00] | "\\" [^\n\x00])* ["]"""
                       r""" | ['] ([^'\\\n\x00] | "\\" [^\n\x00])* [']"""),
     "NUMBER": Pattern(r"0x[0-9a-fA-F]+|[0-9]+(\.[0-9]+)?",
                       r'"0x" [0-9a-fA-F]+ | [0-9]+ ("." [0-9]+)?')},
    [Pattern(r"[ \t\r\n]+", r"[ \t\r\n]+"), Pattern("--.*", r'"--" [^\n\x00]*')], """
start: block
block: statements | statements last | statements last ";"
last: "return" | "return" list | "break"
statements: %empty | statements statement | statements ";"
statement: prefix | targets "=" list | "do" block "end" | "while" exp "do" block "end"
  | "repeat" block "until" exp | branches "end" | branches "else" block "end"
  | "for" NAME "=" list "do" block "end" | "for" names "in" list "do" block "end"
  | "function" path body | "function" path ":" NAME body | "local" "function" NAME body
  | "local" names | "local" names "=" list
branches: "if" exp "then" block | branches "elseif" exp "then" block
targets: prefix | targets "," prefix
names: NAME | names "," NAME
path: NAME | path "." NAME
body: "(" ")" block "end" | "(" parameters ")" block "end"
parameters: names | names "," "..." | "..."
list: exp | list "," exp
exp: both | exp "or" both
both: test | both "and" test
test: sum | test "<" sum | test ">" sum | test "<=" sum | test ">=" sum | test "==" sum
  | test "~=" sum
sum: term | sum "+" term | sum "-" term | sum ".." term
term: factor | term "*" factor | term "/" factor | term "%" factor
factor: atom | atom "^" factor | "not" factor | "-" factor | "#" factor
atom: prefix | table | NUMBER | STRING | "nil" | "true" | "false" | "..." | "function" body
prefix: NAME | "(" exp ")" | prefix "." NAME | prefix "[" exp "]" | prefix arguments
  | prefix ":" NAME arguments
arguments: table | STRING | "(" ")" | "(" list ")"
table: "{" "}" | "{" fields "}" | "{" fields separator "}"
fields: field | fields separator field
separator: "," | ";"
field: exp | NAME "=" exp | "[" exp "]" "=" exp
""")

LANGUAGES = {language.name: language for language in (JSON, LUA)}
