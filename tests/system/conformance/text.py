"""Builds the program of --main from one grammar with patterns, in each language.

In the grammar, SHOW(word, @1) is an action's statement that prints the word and the location.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from devkit.places import ANOA
from devkit.process import run

STRICT = "-Wall -Wextra -Wpedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all"


@dataclass(frozen=True)
class Program:
    output: str
    declarations: str
    show: str
    build: str
    command: str = "./parser"

    def make(self, grammar: str, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        text = re.sub(r"SHOW\((\w+), (.*?)\)", lambda call: self.show.format(*call.groups()),
                      grammar)
        (folder / "parser.y").write_text(f"{self.declarations}\n{text}")
        run(ANOA, "-Wnone", "--main", "-o", self.output, "parser.y", cwd=folder)
        assert run("sh", "-c", self.build, cwd=folder) == ""

    def transcript(self, folder: Path, paths: list[Path]) -> tuple[list[str], list[str]]:
        """The lines of its output, and those of its errors and its exit status."""
        script = f'{self.command} "$@" 2>errors; echo "status $?" >>errors'
        output = run("sh", "-c", script, "sh", *paths, cwd=folder, timeout=60)
        return output.split("\n")[:-1], (folder / "errors").read_text().splitlines()


C_SHOW = 'printf("{0} %d-%d\\n", (int) {1}.begin, (int) {1}.end);'
STDIO = "%code {\n#include <stdio.h>\n}"
C_BUILD = f"gcc -std=c99 {STRICT} -o parser parser.c"
CXX_BUILD = f"g++ {STRICT} -o parser parser.cc"

PROGRAMS = {
    "c": Program("parser.c", STDIO, C_SHOW, C_BUILD),
    "c++": Program("parser.cc", f'%language "c++"\n{STDIO}', C_SHOW, CXX_BUILD),
    "go": Program("parser.go",
                  '%language "go"\n%{\npackage main\nimport "fmt"\nvar _ = fmt.Print\n%}',
                  'fmt.Printf("{0} %d-%d\\n", {1}.Begin, {1}.End);',
                  "gofmt -d parser.go && go vet parser.go && go build -o parser parser.go"),
    "python": Program("parser.py", '%language "python"', 'print("{0} %d-%d" % {1});', "",
                      "/usr/bin/python3 parser.py"),
}
# These read strings, so SHOW turns their offsets into those of bytes.
IN_BYTES = "new TextEncoder().encode(yyparser.input.text.slice(0, {1}.END)).length"
SCRIPT_SHOW = (f'console.log("{{0}} " + {IN_BYTES.replace("END", "begin")} + "-" + '
               f'{IN_BYTES.replace("END", "end")});')
TSC = "tsc --strict --target es2022 --module es2022 --skipLibCheck"
SCRIPTS = {
    "javascript": Program("parser.mjs", '%language "javascript"', SCRIPT_SHOW, "",
                          "node parser.mjs"),
    "typescript": Program("parser.mts", '%language "typescript"', SCRIPT_SHOW, f"{TSC} parser.mts",
                          "node parser.mjs"),
}
CLIPPY = "/usr/bin/clippy-driver --sysroot /usr --edition 2021 -Dwarnings"
RUST = Program("parser.rs", '%language "rust"',
               'println!("{0} {{}}-{{}}", {1}.begin, {1}.end);', f"{CLIPPY} parser.rs")
JAVAC = "javac -J-XX:TieredStopAtLevel=1 --release 8 -Xlint:all -Werror"
JAVA_BYTES = ("yysource.substring(0, {1}.END)"
              ".getBytes(java.nio.charset.StandardCharsets.UTF_8).length")
JAVA = Program("YYParser.java", '%language "java"',
               f'System.out.println("{{0}} " + {JAVA_BYTES.replace("END", "begin")} + "-" + '
               f'{JAVA_BYTES.replace("END", "end")});', f"{JAVAC} YYParser.java", "java YYParser")
GLR_PROGRAMS = {
    "glr-c": Program("parser.c", f"%glr-parser\n{STDIO}", C_SHOW, C_BUILD),
    "glr-c++": Program("parser.cc", f'%language "c++"\n%glr-parser\n{STDIO}', C_SHOW, CXX_BUILD),
}


def saved(texts: list[bytes], folder: Path) -> list[Path]:
    paths = [folder / f"{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts):
        path.write_bytes(text)
    return paths
