"""The playground, in Chromium and Firefox."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from selenium.webdriver import ActionChains, Keys

import browser
import port
from devkit.big_grammar import big_grammar
from devkit.places import ROOT

pytestmark = port.only("wasm")
SITE = port.BUILD / "playground"
DANGLING = "%token IF ELSE X\n%%\ns: IF s | IF s ELSE s | X;\n"


@pytest.fixture(scope="module")
def address():
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=SITE)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def page(request):
    with getattr(browser, request.param)() as running:
        yield running


def settle(page):
    page.wait(lambda: page.all("body[data-busy=false]"))


@pytest.fixture
def visit(page, address):
    def open_link(**work):
        page.driver.get("about:blank")
        page.driver.get(f"{address}#{urlencode(work)}")
        settle(page)

    return open_link


def choose(page, selector, text):
    page.click(f"{selector} option", text)
    settle(page)


def test_it_loads_under_two_megabytes():
    assert (
        sum(len(gzip.compress(path.read_bytes())) for path in SITE.iterdir() if path.is_file())
        < 2_000_000
    )


def test_a_conflict_is_fixed_by_a_click_and_the_work_survives(page, visit, address):
    visit(grammar=DANGLING, input="IF X")
    assert "Example: IF IF X • ELSE X" in page.texts("#findings")[0] and page.all(
        ".cm-lintRange-warning"
    )
    page.click("#findings button", "Apply fix")
    page.wait(lambda: page.texts("#findings") == ["No errors and no conflicts."])
    page.driver.get("about:blank")
    page.driver.get(address)
    settle(page)
    assert "%prec SHORTER" in page.texts("#grammar")[0] and "SHORTER" in page.driver.current_url


def test_a_node_marks_its_text_and_a_repair_is_shown(page, visit):
    visit(grammar=(ROOT / "examples/json/json.y").read_text(), input='["😀", {"é" 12}]')
    assert "expected ':'" in page.texts("#errors")[0] and page.texts(".node.missing") == [
        "':' missing"
    ]
    page.click(".node", "member")
    assert page.texts("#input .chosen-text") == ['"é" 12']


def test_the_keyboard(page, visit):
    visit(grammar=DANGLING, input="IF ")
    page.click("#grammar .cm-line")
    ActionChains(page.driver).send_keys(Keys.TAB).perform()
    assert page.driver.execute_script("return !document.activeElement.closest('.cm-content')")
    page.click("#input .cm-content")
    ActionChains(page.driver).send_keys(Keys.END, "X").perform()
    page.wait(lambda: page.texts("#errors") == [""] and page.texts(".node")[-1:] == ["X"])


def test_the_report_the_methods_and_the_parser(page, visit):
    visit(grammar="", input="")
    choose(page, "#examples", "Mysterious")
    assert "LALR(1)" in page.texts("#methods")[0] and "IELR(1)" in page.texts("#methods")[0]
    page.click("nav button", "Report")
    settle(page)
    page.driver.switch_to.frame(page.find("iframe"))
    page.wait(lambda: page.texts("h1") == ["grammar.y"])
    page.follow("nav a", "Try it")
    page.driver.switch_to.default_content()
    page.click("nav button", "Parser")
    choose(page, "#languages", "java")
    assert page.find("#downloads a").get_attribute("download") == "grammar.java"
    assert "class YYParser" in page.texts("#code")[0]


def test_a_link_stays_text(page, visit):
    markup = "<img src=x onerror=document.title=1>"
    visit(
        grammar=f'%language "javascript" %skip / /\n%%\ns: "{markup}" {{ self.close() }} "!";',
        input=markup,
    )
    assert markup in page.texts("#tree")[0] and page.all("img:not(.cm-widgetBuffer)") == []


def test_a_grammar_that_is_too_large(page, visit):
    visit(grammar=big_grammar("exponential", 30), input="")
    assert "too large for this page" in page.texts("#findings")[0]
    choose(page, "#examples", "JSON")
    assert page.texts("#findings") == ["No errors and no conflicts."]


def test_a_phone_and_the_dark(page, visit):
    with page.as_phone() as width:
        visit(grammar=DANGLING, input="IF X")
        assert page.driver.execute_script("return document.documentElement.scrollWidth") <= width
    colours = set()
    for scheme in ("dark", "light"):
        page.prefer(scheme)
        visit(grammar=DANGLING, input="")
        colours.add(page.find("body").value_of_css_property("background-color"))
    assert len(colours) == 2
