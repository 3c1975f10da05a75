"""Many grammars as the parsers of one Go package, each of which logs all that it does."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

from devkit.grammar import ERROR, Action, Grammar, Rule
from devkit.process import run
from differential.sentences import alphabet, sample
from goyacc import run_package

LEXER = """
type PREFIXSource struct{}

func (PREFIXSource) Lex(value *PREFIXSymType) int {
    code := next(CODES)
    value.n = read
    return code
}

func (PREFIXSource) Error(message string) { note(message) }

func init() {
    PREFIXErrorVerbose = true
    parser := PREFIXNewParser()
    parsers[NUMBER] = func() int { return parser.Parse(PREFIXSource{}) }
}
"""
ERROR_CODE, UNKNOWN_CODE = "57344", "9999"


def source_of(grammar: Grammar, number: int) -> str:
    """The grammar for goyacc, with the prefix gNUMBER."""
    prefix, random = f"g{number}", Random(number)
    grammar = grammar.renamed({token.name: prefix + token.name for token in grammar.terminals})
    tokens = [token.name for token in grammar.terminals]
    names = dict.fromkeys(rule.lhs for rule in grammar.rules)
    rules = tuple(_with_actions(rule, at, prefix, random) for at, rule in enumerate(grammar.rules))
    lexer = LEXER.replace("CODES", ", ".join([*tokens, ERROR_CODE, UNKNOWN_CODE]))
    return "\n".join([
        "%{\npackage main\n%}\n%union {\nn int\n}", f"%token <n> {' '.join(tokens)} {ERROR}",
        f"%type <n> {' '.join(names)}", str(replace(grammar, terminals=(), rules=rules)), "%%",
        lexer.replace("PREFIX", prefix).replace("NUMBER", str(number))])


def _with_actions(rule: Rule, label: int, prefix: str, random: Random) -> Rule:
    def action(depth: int, has_default: bool) -> Action:
        terms = [str(label), *(f"{2 * at + 1}*$<n>{at}" for at in range(1, depth + 1)),
                 *["$$"] * has_default]
        control = random.choices(["", "Errflag = 0", f"{prefix}rcvr.char = -1"], [18, 1, 1])[0]
        return Action(f"$$ = ({' + '.join(terms)}) % 1009; "
                      f"note({label}, $$, {prefix}rcvr.Lookahead(), Errflag, Nerrs); {control}")

    rhs = tuple(part if isinstance(part, str) else action(at, has_default=False)
                for at, part in enumerate(rule.rhs))
    # Every endless run of reductions has an empty rule or one of a lone nonterminal.
    cannot_loop = len(rhs) > 1 or any(name.startswith(prefix) for name in rule.symbols)
    if cannot_loop and isinstance(rhs[0], str) and random.random() < 0.2:
        return replace(rule, rhs=rhs)
    return replace(rule, rhs=rhs, action=action(len(rhs), has_default=bool(rhs)))


def inputs_for(grammars: list[Grammar], count: int) -> list[str]:
    """`count` sentences of each grammar, every other one damaged."""
    return [" ".join(map(str, [number, *map(alphabet(grammar).index, sentence.tokens)]))
            for number, grammar in enumerate(grammars)
            for sentence in sample(grammar, count, f"goyacc {number}")]


def traces(generator: Path, grammars: list[Grammar], inputs: list[str], folder: Path) -> list[str]:
    """A line for each input."""
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("main.go.in"), folder / "main.go")
    for number, grammar in enumerate(grammars):
        (folder / f"g{number}.y").write_text(source_of(grammar, number))
        run(generator, "-v=", f"-p=g{number}", f"-o=g{number}.go", f"g{number}.y", cwd=folder)
    return run_package(folder, "\n".join(inputs)).splitlines()
