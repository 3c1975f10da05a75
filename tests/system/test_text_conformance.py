"""From text, all languages and the interpreter give the same tokens, locations and errors."""

import os
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from conformance.text import GLR_PROGRAMS, JAVA, PROGRAMS, RUST, SCRIPTS, saved
from devkit.places import ANOA
from devkit.process import run

SCRIPT = Path(__file__).parent / "conformance/script.y"
PIECES = [piece.encode() for piece in [
    "let", "to", "PRINT", "ÉCHO", "!", ";", ",", "+", "*", "→", "x", "größe", "名前", "1", "2.5e-",
    '"', "{", "}", "(*", "*)", " ", "\n", "\r\n", "\\\n", "\n== h ", "\0", "€", "\ufeff",
    "x" * 40]] + [b"\xff", b"\xe2\x86", b"\xed\xa0\x80"]


def script_texts():
    random = Random(1)
    texts = [b"", "\ufefflet to to let;".encode(), b'print ! "a{"b{1}"}c" (* (* *) *);',
             b"(* (* *)", b"= h\nlet x \\\n; = h"]
    sentences = run(ANOA, "sentences", "--text", "--null", "-n60", SCRIPT).split("\0")[:-1]
    for sentence in sentences:
        texts.append(sentence.encode())
        for _ in range(4):
            words = sentence.encode().split(b" ")
            for _ in range(random.randint(1, 3)):
                words.insert(random.randrange(len(words) + 1), random.choice(PIECES))
            texts.append(b" ".join(words))
    return texts


def places_and_tokens(lines):
    return re.findall(r"(?m)^(/.*?): .*?unexpected ('.'|[^,\n]*)", "\n".join(lines))


@pytest.fixture(scope="module")
def script_in_c(tmp_path_factory):
    folder = tmp_path_factory.mktemp("script")
    paths = saved(script_texts(), folder)
    PROGRAMS["c"].make(SCRIPT.read_text(), folder)
    return paths, PROGRAMS["c"].transcript(folder, paths)


def test_c_reports_what_the_interpreter_does(script_in_c):
    paths, (output, errors) = script_in_c
    assert output[:5] == ["program 0-0", "name 7-9", "name 13-16", "to 10-16", "let 3-17"]
    files = [f"--file={path}" for path in paths]
    interpreted = run(ANOA, "parse", "--flat", SCRIPT, *files, status=1)
    assert places_and_tokens(errors) == places_and_tokens(interpreted.splitlines())
    assert len(errors) > 150 and errors[-1] == "status 1"


@pytest.mark.parametrize("language", ["c++", "go", "python", *GLR_PROGRAMS])
def test_each_language_does_what_c_does(script_in_c, language, tmp_path):
    paths, (output, errors) = script_in_c
    program = {**PROGRAMS, **GLR_PROGRAMS}[language]
    program.make(SCRIPT.read_text(), tmp_path)
    if language in GLR_PROGRAMS:
        # A GLR parser checks each token before it reduces, so fewer actions run before an error.
        paths = [path for path in paths if not any(f"{path}:" in line for line in errors)]
        assert program.transcript(tmp_path, script_in_c[0])[1] == errors
        output, errors = PROGRAMS["c"].transcript(paths[0].parent, paths)
    assert program.transcript(tmp_path, paths) == (output, errors)


CLASSES = ["a", "b", "[ab]", r"\d", r"\s", "é", "[^a]", ".", r"\0", r"\p{L}", "[b-€]"]
LETTERS = [*(letter.encode() for letter in "aaabbb7 \né€\0"), b"\xff", b"\xc3"]


def random_pattern(random, depth):
    if depth == 0:
        return random.choice(CLASSES)
    first, second = (random_pattern(random, random.randrange(depth)) for _ in range(2))
    return random.choice(["XY", "XY", "(X|Y)", "X(Y)*", "(X)+", "(X)?Y", "(X)*Y"]).translate(
        {ord("X"): first, ord("Y"): second})


def check_tokens(grammar, texts, programs, folder):
    paths = saved(texts, folder)
    (folder / "g.y").write_text(grammar)
    listed = run("sh", "-c", '"$@" || test $? = 1', "sh", ANOA, "parse", "-Wnone", "--tokens",
                 "g.y", *(f"--file={path}" for path in paths), cwd=folder)
    expected = ["{2} {1}".format(*line.split()) for line in listed.split("\n")[:-1]]
    assert len(expected) > 100
    for program in programs:
        program.make(grammar, folder)
        assert program.transcript(folder, paths) == (expected, ["status 0"]), program.build


def random_token_set(random):
    names = [f"T{number}" for number in range(9)]
    lines = [f"%define scanner.encoding {random.choice(['utf-8', 'utf-8', 'bytes'])}"]
    is_bytes = "bytes" in lines[0]
    for name, literal in zip(names, ["ab", "a", "b7é"]):
        lines.append(f'%token {name} "{literal}"')
    for number, name in enumerate(names[3:]):
        pattern = random.choice(["X"] * 6 + ["^X", "X$"]).replace("X", random_pattern(random, 4))
        if is_bytes:
            pattern = pattern.replace(r"\p{L}", r"[\x80-\xff]").replace("€", "z")
        effect = random.choice(["", "", "%pop", "%push OTHER"])
        lines += ["%mode OTHER"] * (number == 3) + [f"%token {name} /{pattern}/ {effect}"]
    rules = " | ".join(f"{name} {{ SHOW({name}, @1) }}" for name in names)
    return "\n".join([*lines, f"%prefer {' '.join(names[3:])}", "%%",
                      f"all: ({rules} | YYUNDEF {{ SHOW(invalid, @1) }})*;"])


@pytest.mark.parametrize("seed", range(60 if os.environ.get("ANOA_EXHAUSTIVE") else 3))
@pytest.mark.one_in(3)
def test_random_token_sets_scan_as_the_interpreter_does(seed, tmp_path):
    random = Random(seed)
    grammar = random_token_set(random)
    texts = [b"".join(random.choices(LETTERS[:random.randint(6, len(LETTERS))],
                                     k=random.randrange(120))) for _ in range(100)]
    check_tokens(grammar, texts, [PROGRAMS[name] for name in ("c", "go", "python")], tmp_path)


@pytest.mark.parametrize("seed", range(30 if os.environ.get("ANOA_EXHAUSTIVE") else 1))
def test_random_token_sets_scan_strings_as_the_interpreter_does(seed, tmp_path):
    """The texts are ASCII, where offsets of UTF-16 are those of bytes."""
    random = Random(f"strings {seed}")
    grammar = random_token_set(random)
    letters = [letter for letter in LETTERS if letter.isascii()]
    texts = [b"".join(random.choices(letters, k=random.randrange(120))) for _ in range(100)]
    check_tokens(grammar, texts, [SCRIPTS["javascript"], JAVA, RUST], tmp_path)


NAMES = [r"[A-Za-z_]\w*", r"[a-z]+", r"\p{XID_Start}\p{XID_Continue}*", r"[a-z][-a-z0-9]*[?!]?",
         r"[a-z]+(\.[a-z]+)*", r"[^\s'0-9]+"]
# Tokens that start as a word does.
RIVALS = [r"[xX]'[^']*'", r"[a-z]+:", r"s[0-9]", r"[a-z]+ +ask", r"sk[ab]$", r"^kas"]
# The long s and the Kelvin sign are other cases of s and k.
ODD_LETTERS = [*"AKSqx_0-.:'?é\u017f\u212a\0", "a" * 16]


def random_keywords(random, name):
    words = sorted({"".join(random.choices("abks", k=random.choice([1, 2, 3, 3, 4, 7, 16, 17, 40])))
                    for _ in range(random.choice([8, 30, 200]))})
    rivals = random.sample(RIVALS, 2)
    lines = [random.choice(["", "%define scanner.case insensitive"]),
             *(f'%token K{number} "{word}"' for number, word in enumerate(words)),
             f"%token R0 /{rivals[0]}/ R1 /{rivals[1]}/ NAME /{name}/", "%prefer R0 R1 NAME",
             r"%skip /[ \n]/", "%token OPEN /bak/ %push OTHER", "%prefer OPEN NAME",
             "%mode OTHER", r"%token REST /.*\n/ %pop"]
    tokens = [*(f"K{number}" for number in range(len(words))), "R0", "R1", "NAME", "OPEN", "REST"]
    rules = " | ".join(f"{token} {{ SHOW({token}, @1) }}" for token in tokens)
    return words, "\n".join([*lines, "%%", f"all: ({rules} | YYUNDEF {{ SHOW(invalid, @1) }})*;"])


def near(word, random):
    at = random.randrange(len(word) + 1)
    letter = random.choice(random.choice(["abks", ODD_LETTERS]))
    return random.choice([word, word, word.upper(), word[:at], word + letter,
                          word[:at] + letter + word[at + 1:]])


@pytest.mark.parametrize("seed", range(60 if os.environ.get("ANOA_EXHAUSTIVE") else len(NAMES)))
@pytest.mark.one_in(2)
def test_hashed_keywords_scan_as_the_interpreter_does(seed, tmp_path):
    random = Random(seed)
    words, grammar = random_keywords(random, NAMES[seed % len(NAMES)])
    words += ["bak", "x'", "s1", "ask", "ska", "kas"]
    texts = ["".join(random.choice(["", "  ", *" " * 6, "\n"]) + near(random.choice(words), random)
                     for _ in range(random.randrange(60))).encode() for _ in range(100)]
    by_bytes = replace(PROGRAMS["c"], build=PROGRAMS["c"].build + " -DYY_NO_VECTORS")
    check_tokens(grammar, texts, [by_bytes, PROGRAMS["c"]], tmp_path)
    assert "yysc_keyword" in (tmp_path / "parser.c").read_text()
