"""Parsers whose counts of states, rules and tokens lie around the limits of integer types."""

from itertools import islice, product

import pytest

import corpus
from devkit.places import ANOA
from devkit.process import run

PROGRAMS = {
    "c": ("p.c", "gcc -fsanitize=undefined -fno-sanitize-recover=all p.c && ./a.out", """
        %define api.token.raw
        %code {
        #include <stdio.h>
        #define YYMAXDEPTH 100000
        static int yylex(void) { int kind; return scanf("%d", &kind) == 1 && kind ? kind + 2 : 0; }
        static void yyerror(const char *message) { (void)message; }
        int main(void) { printf("%d", yyparse()); printf("%d\\n", yyparse()); }
        }"""),
    "c++": ("p.cc", "g++ p.cc && ./a.out", """
        %define api.token.raw
        %code {
        static int yylex(int *) { int kind; return std::cin >> kind && kind ? kind + 2 : 0; }
        void yy::parser::error(const std::string &) {}
        int main() { yy::parser p; std::cout << p.parse(); std::cout << p.parse() << '\\n'; }
        }"""),
    "go": ("p.go", "go run p.go", """%{
        package main
        import "fmt"
        type l struct{}
        func (l) Lex(*yySymType) (kind int) {
          if fmt.Scan(&kind); kind > 0 { kind += T1 - 1 }
          return
        }
        func (l) Error(string) {}
        func main() { fmt.Printf("%d%d\\n", yyParse(l{}), yyParse(l{})) }
        %}"""),
    "python": ("p.py", "python3 -c 'import p; p.main()'", """%{
        def main():
            for line in input(), input():
                try:
                    parse((f"T{word}", 0) for word in line.split()[:-1])
                    print(0, end="")
                except ParseError:
                    print(1, end="")
            print()
        %}"""),
}


def many_states(count):
    length = count - 3
    return f"%token T1 T2\n%%\ns:{' T1' * length};", [1] * length, [1] * (length - 1) + [2]


def many_rules(count):
    words = list(islice(product(range(1, 18), repeat=4), count - 1))
    sides = (" ".join(f"T{digit}" for digit in word) for word in words)
    names = " ".join(f"T{digit}" for digit in range(1, 18))
    return f"%token {names}\n%%\ns: {' | '.join(sides)};", words[-1], words[-1][:-1]


def many_tokens(count):
    last = count - 3
    names = " ".join(f"T{at}" for at in range(1, last + 1))
    return (f"%token {names}\n%%\ns: T1 T{last} | T{last} T{last - 1};",
            [last, last - 1], [1, last - 1])


def assert_parses(make, count, language, folder):
    grammar, good, bad = make(count)
    output, command, program = PROGRAMS[language]
    (folder / "g.y").write_text(f"{program}\n{grammar}")
    run(ANOA, f"-L{language}", "-o", output, "g.y", cwd=folder)
    text = "".join(" ".join(map(str, [*tokens, 0])) + "\n" for tokens in (good, bad))
    assert run("sh", "-c", command, cwd=folder, stdin=text) == "01\n", count


@pytest.mark.parametrize("make", [many_states, many_rules, many_tokens])
@pytest.mark.parametrize("limit", [128, 256, 32_768, 65_536])
@pytest.mark.one_in(3)
def test_around_a_limit(make, limit, tmp_path):
    for count in (limit - 3, limit - 2, limit - 1, limit, limit + 1):
        assert_parses(make, count, "c", tmp_path)


@pytest.mark.parametrize("make", [many_states, many_rules, many_tokens])
@pytest.mark.parametrize("language", ["c++", "go", "python"])
@pytest.mark.one_in(2)
def test_other_languages(make, language, tmp_path):
    is_sampled = make == {"c++": many_states, "go": many_tokens, "python": many_rules}[language]
    for count in [257, 65_537] if is_sampled or corpus.EXHAUSTIVE else [257]:
        assert_parses(make, count, language, tmp_path)
