"""`--xml`, against Bison's, and its style sheets."""

from xml.etree import ElementTree

import pytest

import corpus
import hostile
from comparison import assert_same_lines
from devkit.places import ANOA, BISON
from devkit.process import run
from devkit.reader import without_conflict_directives

EVERY_ATTRIBUTE = """
%token <int> NUMBER "<&>" UNUSED 300 END 0 "end"
%nonassoc '<'
%left '+'
%precedence NEGATION
%right '^'
%type <std::pair<int, int>> e endless
%%
s: e | 'i' s | 'i' s 'e' s | a 'x' | b 'x' | endless;
a: %empty;
b: %empty;
e: NUMBER | e '+' e %prec '+' | e '<' e | e '^' e | '-' e %prec NEGATION;
endless: endless 'z';
lost: 'q' %prec '^';
"""


def outline(generator, folder, *options):
    """A line for each element, which leaves out only the layout and the maker's addresses."""
    run(generator, "-Wnone", "--xml", *options, "parser.y", cwd=folder)
    root = ElementTree.parse(folder / "parser.xml").getroot()
    for address in ("bug-report", "url"):
        root.set(address, str(address in root.attrib))
    return "\n".join(f"{element.tag} {element.attrib} {(element.text or '').strip()} {len(element)}"
                     for element in root.iter())


def assert_same_xml(anoa, text, folder, *options):
    (folder / "parser.y").write_text(text)
    assert_same_lines(outline(anoa, folder, *options), outline(BISON, folder, *options), "the XML")


@pytest.mark.parametrize(
    "grammar", corpus.TEXTBOOK + corpus.OWN + corpus.shared("bison-3.8.2", "gawk-3.1.0", "nix"),
    ids=corpus.stem)
def test_xml_equals_bisons(anoa_as_bison, grammar, tmp_path):
    assert_same_xml(anoa_as_bison, without_conflict_directives(grammar.read_text()), tmp_path)


@pytest.mark.parametrize("defaults", ["most", "consistent", "accepting"])
def test_every_attribute_equals_bisons(anoa_as_bison, defaults, tmp_path):
    assert_same_xml(anoa_as_bison, EVERY_ATTRIBUTE, tmp_path, f"-Dlr.default-reduction={defaults}")


def test_names_stay_text(tmp_path):
    grammar = hostile.write(tmp_path)
    run(ANOA, "--xml=out.xml", grammar.name, cwd=tmp_path)
    root = ElementTree.parse(tmp_path / "out.xml")
    assert root.findtext("filename") == grammar.name
    shown = set(hostile.ALIASES.values())
    assert shown <= {terminal.get("name") for terminal in root.iter("terminal")}
    assert shown <= {symbol.text for symbol in root.iter("symbol")}


def transformed(sheet, report):
    return run("xsltproc", f"{run(ANOA, '--print-datadir').strip()}/xslt/{sheet}.xsl", report)


@pytest.mark.parametrize("text", [
    pytest.param(EVERY_ATTRIBUTE, id="every-attribute"),
    pytest.param("%glr-parser\n%%\ns: a 'x' | b 'x' | c 'x' | 'x'; a: ; b: ; c: ;", id="glr"),
    *(pytest.param(path.read_text(), id=path.stem) for path in corpus.TEXTBOOK + corpus.OWN)])
def test_the_style_sheets_give_the_other_reports(text, tmp_path):
    (tmp_path / "g.y").write_text(text)
    run(ANOA, "-Wnone", "-xg.xml", "-gg.gv", "--report=all,no-cex", "g.y", cwd=tmp_path)
    for sheet, report in (("xml2text", "g.output"), ("xml2dot", "g.gv")):
        assert transformed(sheet, tmp_path / "g.xml") == (tmp_path / report).read_text()


def test_the_style_sheets_read_bisons_report(anoa_as_bison, tmp_path):
    (tmp_path / "g.y").write_text(EVERY_ATTRIBUTE)
    run(BISON, "-Wnone", "-x", "g.y", cwd=tmp_path)
    run(anoa_as_bison, "-Wnone", "--report=all,no-cex", "g.y", cwd=tmp_path)
    assert transformed("xml2text", tmp_path / "g.xml") == (tmp_path / "g.output").read_text()


def test_the_page_has_the_text_and_no_dead_link(tmp_path):
    (tmp_path / "g.y").write_text(EVERY_ATTRIBUTE)
    run(ANOA, "-Wnone", "-x", "--report=all,no-cex", "g.y", cwd=tmp_path)
    page = ElementTree.fromstring(transformed("xml2xhtml", tmp_path / "g.xml"))
    sections = "".join("".join(part.itertext()) + "\n" for part in page.find("{*}body")[2:])
    assert sections.replace("Conflicts\n", "").split() == (
        tmp_path / "g.output").read_text().split()
    ids = [f"#{element.get('id')}" for element in page.iterfind(".//*[@id]")]
    links = {element.get("href") for element in page.iterfind(".//*[@href]")}
    assert len(ids) == len(set(ids)) and {"#state-5", "#rule-3", "#symbol-0"} < links <= set(ids)


def test_the_style_sheets_keep_names_text(tmp_path):
    run(ANOA, "-xg.xml", "-gg.gv", "--report=all,no-cex", hostile.write(tmp_path), cwd=tmp_path)
    assert transformed("xml2dot", tmp_path / "g.xml") == (tmp_path / "g.gv").read_text()
    page = ElementTree.fromstring(transformed("xml2xhtml", tmp_path / "g.xml"))
    assert set(hostile.ALIASES.values()) <= {link.text for link in page.iterfind(".//{*}a")}
