"""The scripts in PHP's source tree and in its language tests, as tokens of its grammar.

The scanner simplifies one thing: inside a string, every interpolation counts as a plain variable.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.inputs import debian_source
from devkit.reader import read_grammar

LEXEME = re.compile(r"""
    \s+ | (?://|\#(?!\[)).*?(?=\n|\?>|\Z) | /\*.*?\*/
  | (?P<html> \?>.*?(?:<\?php|\Z) )
  | (?P<T_VARIABLE> \$\w+ )
  | (?P<T_CONSTANT_ENCAPSED_STRING> b?'(?:\\.|[^'\\])*' | b?"(?:\\.|[^"\\$]|\$(?![\w{]))*" )
  | (?P<template> b?"(?:\\.|[^"\\])*" )
  | (?P<heredoc> <<<[ ]*["']?(?P<tag>\w+).*?\n\s*(?P=tag)\b )
  | (?P<T_DNUMBER> (?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)? | \d+e[-+]?\d+ )
  | (?P<T_LNUMBER> \d\w* )
  | (?P<T_NAME_FULLY_QUALIFIED> (?:\\\w+)+ )
  | (?P<T_NAME_QUALIFIED> \w+(?:\\\w+)+ )
  | (?P<T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG> &(?=\s*(?:\$|\.\.\.)) )
  | (?P<T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG> &(?![&=]) )
  | (?P<T_STRING> (?<=->)\w+ | enum\b(?!\s+\w) )
  | (?P<word> yield[ ]from\b | \w+ )
  | (?P<symbol> \((?:int|float|double|string|array|object|bool)\) | <=> | [=!]== | \.\.\. | \?->
              | (?:<<|>>|\*\*|\?\?)=? | [-+*/.%&|^=!<>]= | && | \|\| | \+\+ | -- | [-=]> | ::
              | \#\[ | . )
""", re.VERBOSE | re.DOTALL | re.IGNORECASE)
SYNONYMS = {"die": "T_EXIT", "(float)": "T_DOUBLE_CAST", "\\": "T_NS_SEPARATOR"}


def grammar() -> Path:
    return debian_source("php8.2") / "Zend/zend_language_parser.y"


def scripts() -> Iterator[list[str]]:
    source = debian_source("php8.2")
    # The alias of a keyword or an operator is its spelling, as in "'while'".
    spellings = {token.alias[2:-2].lower(): token.name
                 for token in read_grammar(grammar()).terminals if token.alias.startswith("\"'")}
    for path in sorted([*source.rglob("*.php"), *source.glob("Zend/tests/**/*.phpt")]):
        text = path.read_text(encoding="latin-1")
        if code := re.search(r"<\?php(.*?)(?=^--[A-Z]+--|\Z)", text, re.DOTALL | re.MULTILINE):
            yield list(_scan(code[1], spellings | SYNONYMS))


def _scan(code: str, spellings: dict[str, str]) -> Iterator[str]:
    for lexeme in LEXEME.finditer(code):
        text = lexeme[0]
        match lexeme.lastgroup:
            case "html":
                yield from ["';'", "T_INLINE_HTML"] if text[2:].strip() else ["';'"]
            case "template":
                yield from ["'\"'", *_interpolations(text[1:-1]), "'\"'"]
            case "heredoc":
                yield from ["T_START_HEREDOC", *_interpolations(text), "T_END_HEREDOC"]
            case "word":
                yield spellings.get(text.lower(), "T_STRING")
            case "symbol":
                yield spellings.get(text.lower(), f"'{text}'")
            case str(terminal):
                yield terminal


def _interpolations(text: str) -> Iterator[str]:
    for number, part in enumerate(re.split(r"(\$\w+|\$\{)", text)):
        if part:
            yield "T_VARIABLE" if number % 2 else "T_ENCAPSED_AND_WHITESPACE"
