"""The entrants in Java. The value of a token is its length in UTF-16 units."""

from pathlib import Path

from benchmarks.text.entrants import HERE, Commands, checksum_action, pattern_lines, rule_lines
from benchmarks.text.languages import Language
from devkit.places import ANOA, BISON
from devkit.process import run

HEAD = '%language "java"\n%define api.value.type {{{}}}\n'
RUNTIME = "/usr/share/java/antlr4-runtime.jar"
# It builds no tree and runs no actions, and predicts in its faster mode.
ANTLR = """var parser = new PeerParser(new org.antlr.v4.runtime.CommonTokenStream(
    new PeerLexer(org.antlr.v4.runtime.CharStreams.fromString(text))));
parser.setBuildParseTree(false);
parser.getInterpreter().setPredictionMode(org.antlr.v4.runtime.atn.PredictionMode.SLL);
parser.start();
return parser.getNumberOfSyntaxErrors() == 0 ? "none" : "rejected";"""


def in_java(language: Language, folder: Path) -> Commands:
    commands: Commands = {}
    for name, write in (("anoa", _ours), ("Bison and JFlex", _bison), ("ANTLR", _antlr)):
        own = folder / name.split()[0]
        own.mkdir()
        (own / "Main.java").write_text(
            (HERE / "Main.java.in").read_text().replace("PARSE", write(language, own)))
        run("javac", "-cp", RUNTIME, *own.glob("*.java"))
        commands[name] = ["java", "-cp", f"{own}:{RUNTIME}", "Main"]
    return commands


def _ours(language: Language, folder: Path) -> str:
    (folder / "g.y").write_text(HEAD.format("int") + pattern_lines(language, "", "{ $$ = yyleng; }")
                                + rule_lines(language, checksum_action, top="{ Main.sum = $1; }"))
    run(ANOA, "-Wnone", "-o", "YYParser.java", "g.y", cwd=folder)
    return 'new YYParser().parse(text); return "" + sum;'


def _bison(language: Language, folder: Path) -> str:
    (folder / "g.y").write_text(
        HEAD.format("Integer")  # Bison's parser does not compile with int.
        + rule_lines(language, checksum_action, by_name=True, top="{ Main.sum = $1; }"))

    def escaped(pattern: str) -> str:  # JFlex reads a double quote in a class as a string's start.
        return pattern.replace('[^"', '[^\\"').replace('["', '[\\"')

    (folder / "g.flex").write_text("\n".join([
        "%%\n%class Scanner\n%implements YYParser.Lexer\n%unicode\n%int\n%{\nInteger value;",
        "public Integer getLVal() { return value; }\npublic void yyerror(String text) {}\n%}\n%%",
        *(f"{text} {{ return {name}; }}" for text, name in language.literals().items()),
        *(f"{escaped(pattern.common)} {{ value = yylength(); return {name}; }}"
          for name, pattern in language.tokens.items()),
        *(f"{pattern.common} {{ }}" for pattern in language.skips), "<<EOF>> { return EOF; }\n"]))
    run(BISON, "-Wnone", "-o", "YYParser.java", "g.y", cwd=folder)
    run("jflex", "-q", "g.flex", cwd=folder)
    return 'new YYParser(new Scanner(new java.io.StringReader(text))).parse(); return "" + sum;'


def _antlr(language: Language, folder: Path) -> str:
    (folder / "Peer.g4").write_text((HERE / f"{language.name}.g4").read_text())
    run("antlr4", "-no-listener", "Peer.g4", cwd=folder)
    return ANTLR
