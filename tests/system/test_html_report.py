"""`--html`, as a reader uses it in Chromium."""

from pathlib import Path

import pytest
from selenium.webdriver.common.keys import Keys

import corpus
import hostile
from browser import chromium, firefox
from devkit.places import ANOA, ROOT, SHARED
from devkit.process import run
from devkit.reader import without_conflict_directives

TEXTBOOK = corpus.GRAMMARS / "textbook"
TABS = ["Conflicts", "Grammar", "States", "Automaton", "Table", "Try it"]


@pytest.fixture(scope="module", params=[chromium, firefox])
def running_browser(request):
    with request.param() as browser:
        yield browser


@pytest.fixture
def page(running_browser):
    yield running_browser
    assert running_browser.errors() == []


@pytest.fixture
def show(page, tmp_path):
    """Opens the report of a grammar, given by its path or as the name of a textbook's."""
    def generate_and_open(grammar, view="", *options):
        path = TEXTBOOK / f"{grammar}.y" if isinstance(grammar, str) else grammar
        run(ANOA, "--html=report.html", *options, path, cwd=tmp_path)
        page.open(tmp_path / "report.html", view)
    return generate_and_open


def type_tokens(page, text):
    box = page.find("#tokens")
    box.clear()
    box.send_keys(text)
    page.click("button", "To the end")


def test_conflict_comes_first_with_both_trees(page, show):
    show("dangling-else")
    assert page.texts("nav [aria-current=true]") == ["Conflicts 1"]
    assert page.texts(".explanation h2") == ["1. Ambiguous shift/reduce on ELSE"]
    assert sorted(page.texts(".tree")) == ["SIFSIFSELSES"] * 2
    shift, reduce = (tree.get_attribute("innerHTML") for tree in page.all(".tree"))
    assert shift != reduce
    page.follow(".explanation a.state")
    assert page.texts(".state-card h2 a")[0] == "State 4"
    assert "ELSE reduce 1 S → IF S conflict: dropped" in page.texts(".actions tr")
    page.follow(".state-card a.button")
    page.follow("a.button", "Step through it")
    page.click("button", "To the end")
    assert page.texts(".status") == ["Accepted."]


def test_choices_of_precedence_are_listed(page, show, tmp_path):
    (tmp_path / "sum.y").write_text("%left '+'\n%%\ne: e '+' e | 'n';\n")
    show(tmp_path / "sum.y", "conflicts")
    assert page.texts(".all-clear") == ["The IELR(1) table has no conflicts."]
    page.click("summary")
    page.wait(lambda: page.all("li"))
    assert page.texts("li") == ["5 on '+' reduce 1, not shift (%left '+')"]


def test_grammar_has_diagrams_and_sets(page, show):
    show("expression")
    page.follow(".railroad a", "T")
    assert page.texts(".railroad a") == ["F", "'*'", "F"]
    facts = page.facts()
    assert (facts["FIRST"], facts["FOLLOW"]) == ("ID '('", "$end '+' '*' ')'")
    page.follow("td.number a", "4")
    assert page.facts()["Reduced in"] == "5"
    with page.new_view():
        page.driver.back()
    assert page.texts("h2 a") == ["T"]


def test_states_have_the_textbooks_items(page, show):
    show("two-cs", "states", "-Dlr.type=canonical-lr")
    assert len(page.all(".state-card")) == 11
    assert page.texts(".state-card:first-child .items tr") == [
        "0 $accept → • S $end", "1 S → • C C $end", "2 C → • 'c' C 'c' 'd'", "3 C → • 'd' 'c' 'd'"]


def test_small_automaton_is_drawn_whole(page, show):
    show("dangling-else", "automaton")
    assert sorted(page.texts(".box .kind")) == ["accept", "conflict", "reduce", "reduce", "start"]
    assert (len(page.all(".box")), len(page.all(".edge"))) == (8, 11)
    page.follow(".box", "7")
    assert page.texts(".box.chosen .number") == ["7"]
    assert page.facts() == {"Reached by": "IF S ELSE S", "From": "6"}
    width = page.find(".automaton").size["width"]
    page.click("button", "+")
    assert page.find(".automaton").size["width"] > width


@pytest.mark.parametrize("grammar", ["expression", corpus.GRAMMARS / "starts.y"])
def test_boxes_do_not_overlap(page, show, grammar):
    show(grammar, "automaton")
    boxes = page.driver.execute_script(
        "return [...document.querySelectorAll('.box')].map(box => box.getBoundingClientRect())")
    assert len(boxes) > 12
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            assert (a["right"] < b["left"] or b["right"] < a["left"]
                    or a["bottom"] < b["top"] or b["bottom"] < a["top"])


def test_table_is_the_textbooks(page, show):
    show("two-cs", "table")
    assert page.texts("thead tr:last-child") == ["State default $end 'c' 'd' S C"]
    assert page.texts(".parse-table tbody tr") == [
        "0 s1 s2 3 4", "1 s1 s2 5", "2 r3 r3 r3 r3", "3 s6", "4 s1 s2 7", "5 r2 r2 r2 r2", "6 acc",
        "7 r1 r1"]
    show("dangling-else", "table")
    assert (page.texts("td.conflict"), page.texts("td.conflict s")) == (["s6 r1"], ["r1"])


def test_stepping(page, show):
    show("two-cs", "parse")
    page.click("button.token", "'c'")
    page.find("#tokens").send_keys(" d d")
    for _ in range(3):
        page.click("button", "Step")
    page.click("button", "Back")
    assert page.texts(".trace .chosen td") == ["3", "0 'c' 1 'd' 2", "'d' $end", "reduce 3 C → 'd'"]
    page.click("button", "To the end")
    assert page.texts(".status") == ["Accepted."]
    assert page.texts(".tree text") == ["S", "C", "'c'", "C", "'d'", "C", "'d'", "$end"]
    type_tokens(page, "d c")
    assert page.texts(".status") == ["Syntax error at $end. Expected: 'c' 'd'"]
    page.find("#tokens").send_keys(" oops")
    assert page.texts(".hints") == ["There is no token oops"]


def test_stepping_through_text(page, show):
    show(Path(__file__).parent / "conformance/script.y", "parse")
    type_tokens(page, 'let to to "é{1}" (* (* *) *);\n= h')
    assert page.texts(".status") == ["Accepted."]
    type_tokens(page, "let let let")
    assert page.texts(".status") == ["""Syntax error at "name". Expected: "to" ';'"""]
    type_tokens(page, "let /x")
    assert page.texts(".hints") == ["No token matches at /x"]


def test_the_other_way_at_a_conflict(page, show):
    show("dangling-else", "parse")
    type_tokens(page, "if other else other")
    page.click(".trace button", "4")
    page.click(".choice", "reduce")
    page.click("button", "To the end")
    assert page.texts(".status")[0].startswith("Syntax error at ELSE.")


def test_a_choice_by_hand_is_not_taken_for_the_parsers(page, show, tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: a 'x' | 'y' 'x' 'z'; a: 'y';")
    show(tmp_path / "g.y", "parse/y%20x?step=2")
    page.click(".choice", "reduce")
    assert page.driver.switch_to.active_element.text.startswith("reduce")
    page.click("button", "To the end")
    assert page.driver.switch_to.active_element.text == "To the end"
    page.driver.refresh()
    assert page.texts(".status") == ["Accepted with your choices. The parser itself rejects it."]
    page.click("button", "Restart")
    page.click("button", "To the end")
    assert page.texts(".status")[0].startswith("Syntax error at $end.")


def test_try_it_helps_with_mistakes(page, show):
    show("dangling-else", "parse")
    assert page.texts(".status")[0].startswith("Type an input")
    page.find("#tokens").send_keys("if else other", Keys.ENTER)
    assert page.texts("mark") == ["ELSE"]
    type_tokens(page, "if othr")
    assert page.texts(".hints") == ["There is no token othr; did you mean OTHER?"]
    type_tokens(page, "other $end other")
    assert page.texts(".hints")[0].startswith("There is no token $end")


def test_merged_contexts_are_shown(page, show, tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: 'a' x 'd' | 'a' y 'e' | 'b' x 'e' | 'b' y 'd';"
                                  "x: 'c'; y: 'c';")
    show(tmp_path / "g.y", "", "-Dlr.type=lalr")
    assert page.texts(".contexts tr") == [
        "Context x → 'c' y → 'c'", "after 'a' 'c' 'd' 'e'", "after 'b' 'c' 'e' 'd'",
        "merged 'd' 'e' 'd' 'e'"]
    assert [text[:2] for text in page.texts(".explanation h2, figcaption")] == ["1.", "1.", "2."]


def test_back_returns_to_its_place_in_a_long_list(page, show, tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: " + "'a' " * 400 + ";")
    show(tmp_path / "g.y", "states")
    page.driver.execute_script("scrollDownTo(9000)")
    with page.new_view():
        page.driver.execute_script("[...document.querySelectorAll('h2 a')].pop().click()")
    with page.new_view():
        page.driver.back()
    assert page.driver.execute_script("return scrollY") == 9000


def test_on_a_phone_the_tabs_and_the_dot_are_in_view(page, show, tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: " + "'a' " * 30 + "s | 'x' | s 'b';")
    with page.as_phone() as width:
        show(tmp_path / "g.y")
        page.wait(lambda: all(0 <= part.rect["x"] <= width - part.rect["width"]
                              for part in page.all("nav a, figure svg .dot")))
        assert len(page.all("figure svg .dot")) == 2


def test_a_large_symbols_diagram_is_near_its_rules(page, show, tmp_path):
    (tmp_path / "g.y").write_text("%%\ns: " + " | ".join("'a' " * n for n in range(1, 80)) + ";")
    show(tmp_path / "g.y", "rule/1")
    rules, diagram = page.all(".side-by-side > *")
    assert diagram.rect["y"] - rules.rect["y"] < 900


def test_try_it_shows_the_repair(page, show):
    show(ROOT / "examples/format/format.y", "parse")
    type_tokens(page, '[1 "x"]')
    assert page.texts("p.repair") == [
        "The repair inserts ',': '[' \"number\" ',' \"string\" ']' $end"]
    type_tokens(page, "[1,,2]")
    assert page.texts("p.repair del") == ["','"]


def test_a_rule_that_is_not_there(page, show):
    show("two-cs", "rule/99")
    assert page.texts("main") == ["This grammar has nothing at rule/99."]


def test_search(page, show):
    show("dangling-else")
    page.find("body").send_keys("/")
    page.driver.switch_to.active_element.send_keys("els")
    assert page.facts() == {"Symbols": "ELSE", "Rules": "2 S → IF S ELSE S"}
    with page.new_view():
        page.find("#search").send_keys(Keys.ENTER)
    assert page.facts()["Leads to"] == "6"


def test_theme_follows_the_system_and_the_button(page, show):
    def is_dark():
        return page.find("body").value_of_css_property("color-scheme") == "dark"

    for scheme in ("dark", "light"):
        page.prefer(scheme)
        show("two-cs")
        assert is_dark() == (scheme == "dark")
    page.click("#theme")
    page.driver.refresh()
    assert is_dark()
    page.driver.execute_script("localStorage.clear()")


@pytest.mark.parametrize("view", ["automaton/99", "rule/-1", "parse/%", "constructor", "symbol/2"])
def test_odd_address_shows_something(page, show, view):
    show("two-cs", view)
    assert page.all(".card")


def test_names_stay_text(page, show, tmp_path):
    grammar = hostile.write(tmp_path)
    show(grammar)
    assert page.driver.title.startswith(grammar.name)
    names = {name.replace("\x01\t\x1b\x7f", r"\001\011\033\177").replace("\u2028", " ")
             for name in hostile.DECODED}
    for tab in TABS:
        page.follow("nav a", tab)
        assert (len(page.all("script")), page.all("img")) == (4, [])
        if tab != "Conflicts":
            assert names <= set(page.texts("main .terminal, main .token")), tab


@pytest.mark.parametrize("grammar", corpus.shared("postgres-18.4"), ids=corpus.stem)
def test_large_grammar_makes_only_part_of_each_view(page, show, grammar, tmp_path):
    (tmp_path / grammar.name).write_text(without_conflict_directives(grammar.read_text()))
    show(tmp_path / grammar.name)
    for tab in TABS:
        page.follow("nav a", tab)
        assert 0 < page.driver.execute_script("return document.all.length") < 60_000


@pytest.mark.parametrize("grammar", corpus.or_skipped([SHARED / "grammars/postgres-18.4.y"]))
def test_finding_ones_way_in_sql(page, show, grammar):
    show(grammar, "states")
    shown = len(page.all(".state-card"))
    page.driver.execute_script("scrollTo(0, document.body.scrollHeight)")
    page.wait(lambda: len(page.all(".state-card")) > shown)
    page.find("#search").send_keys("6400")
    page.follow("a.state")
    assert page.texts(".box.chosen .number") == ["6400"]
    assert 1 < len(page.all(".box")) < 20
    page.follow("a", "in the table")
    assert page.texts("tr.chosen th") == ["6400"]
    page.follow("nav a", "Try it")
    type_tokens(page, "select * from ident where ident < iconst")
    assert page.texts(".status") == ["Accepted."]
    type_tokens(page, "select ident < ident < ident")
    assert page.texts(".status")[0].startswith("Syntax error at '<'.")
