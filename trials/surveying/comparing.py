"""The verdict on one grammar or scanner."""

import re
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from surveying.compiling import Compilation, Compiler
from surveying.generating import Generation, generate
from surveying.matching import in_matching

FLAGS = (["-d"], ["-y", "-d"])
PARSER = re.compile(r"\.(c|cc|cpp|cxx)$")
# Errors that say a parser lacks a name or has one too many, and do not follow from a broken header.
ABOUT_A_YY_NAME = re.compile(
    r"^'(yy|YY)\w*' (undeclared|was not declared|does not name|has not been|redeclared)|"
    r"(member named|label|conflicting types for|redefinition of) '(yy|YY)\w*'")


@dataclass
class Verdict:
    differences: list[str] = field(default_factory=list)
    runs: dict[str, dict[str, object]] = field(default_factory=dict)  # By flags, for the log.


def compare(bison: Path, generator: Path, grammar: Path, include_folders: list[Path]) -> Verdict:
    verdict = Verdict()
    has_compiled = False
    for flags in FLAGS:
        label = " ".join(flags)
        with TemporaryDirectory() as temporary:
            work = Path(temporary)
            theirs = generate(bison, grammar, flags, work / "bison")
            ours = generate(generator, grammar, flags, work / "other")
            verdict.runs[label] = {"bison": asdict(theirs), "other": asdict(ours)}
            differences = _in_generation(theirs, ours)
            parser = next(filter(PARSER.search, theirs.files), None)
            if parser and theirs.status == ours.status == 0 and not has_compiled:
                compiler = Compiler(grammar, parser, theirs.files, include_folders, work / "stubs")
                compilation = compiler.compare(work / "bison", work / "other")
                verdict.runs[label]["compile"] = asdict(compilation)
                differences += _in_compilation(compilation)
                has_compiled = compilation.reference == 0
        verdict.differences += [f"{label}: {difference}" for difference in differences]
    return verdict


def compare_scanners(flex: Path, generator: Path, scanner: Path,
                     include_folders: list[Path]) -> Verdict:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        theirs = generate(flex, scanner, [], work / "flex", "flex")
        ours = generate(generator, scanner, [], work / "other", "flex")
        record: dict[str, object] = {"flex": asdict(theirs), "other": asdict(ours)}
        differences = _in_generation(theirs, ours)
        code = next(filter(PARSER.search, theirs.files), None)
        if code and not differences:
            compiler = Compiler(scanner, code, theirs.files, include_folders, work / "stubs")
            compilation = compiler.compare(work / "flex", work / "other")
            record["compile"] = asdict(compilation)
            if compilation.reference != 0:
                # Where a type is missing, each generator's own names are in the errors too.
                words = set(re.findall(r"\w+", scanner.read_text(errors="replace")))
                compilation = replace(compilation, extra=[
                    error for error in compilation.extra
                    if words & set(re.findall(r"'((?:yy|YY)\w*)'", error))])
            differences += _in_compilation(compilation)
        if theirs.status == ours.status == 0:
            differences += in_matching(flex, generator, scanner, work / "matching")
    return Verdict(differences, {"scanner": record})


def _in_generation(theirs: Generation, ours: Generation) -> list[str]:
    facts = ["status", "conflicts"] + ["files"] * (theirs.status == ours.status == 0)
    return [f"{fact}: reference {getattr(theirs, fact)}, other {getattr(ours, fact)}"
            for fact in facts if getattr(theirs, fact) != getattr(ours, fact)]


def _in_compilation(compilation: Compilation) -> list[str]:
    if compilation.reference == 0 and compilation.other != 0:
        return ["only the reference's code compiles: " + "; ".join(compilation.extra[:6])]
    errors = [*filter(ABOUT_A_YY_NAME.search, compilation.extra), *compilation.undeclared]
    return ["errors that the reference has not: " + "; ".join(errors[:6])] if errors else []
