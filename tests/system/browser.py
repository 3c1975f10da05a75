"""Headless Chromium and Firefox, and what the tests do with a report in them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--disable-quic", "--no-first-run"]


def program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"{name} is missing: run scripts/setup"
    return path


class Browser:
    def __init__(self, driver) -> None:
        self.driver = driver

    def open(self, page: Path, view: str = "") -> None:
        self.driver.get("about:blank")
        self.driver.get(f"{page.as_uri()}#{view}")

    def all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        """With each run of white space as one space."""
        texts = self.driver.execute_script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map(element => element.innerText ?? element.textContent)", selector)
        return [" ".join(text.split()) for text in texts]

    def facts(self) -> dict[str, str]:
        return dict(zip(self.texts("dt"), self.texts("dd")))

    def find(self, selector: str, text: str = "") -> WebElement:
        """The first match whose text starts so."""
        texts = self.texts(selector)
        found = [index for index, other in enumerate(texts) if other.startswith(text)]
        assert found, f"no {selector} starts with {text!r}: {texts[:20]}"
        return self.all(selector)[found[0]]

    def click(self, selector: str, text: str = "") -> None:
        self.find(selector, text).click()

    def follow(self, selector: str, text: str = "") -> None:
        """Clicks a link, and waits for its view."""
        with self.new_view():
            self.click(selector, text)

    @contextmanager
    def new_view(self) -> Iterator[None]:
        old = self.find("main")
        yield
        self.wait(lambda: staleness_of(old)(self.driver))

    def wait(self, condition) -> None:
        WebDriverWait(self.driver, 20, poll_frequency=0.02).until(lambda _: condition())


class Chromium(Browser):
    def errors(self) -> list[str]:
        """Since the last call: exceptions, and requests that the page's policy refused."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def prefer(self, scheme: str) -> None:
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    @contextmanager
    def as_phone(self) -> Iterator[int]:
        """Gives the width of the screen."""
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True})
        try:
            yield 360
        finally:
            self.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


class Firefox(Browser):
    def privileged(self, script: str, *arguments):
        with self.driver.context(self.driver.CONTEXT_CHROME):
            return self.driver.execute_script(script, *arguments)

    def click(self, selector: str, text: str = "") -> None:
        """The driver cannot find the middle of a link in SVG, but it can of the link's text."""
        element = self.find(selector, text)
        (element.find_elements(By.CSS_SELECTOR, "svg a > text") or [element])[0].click()

    def errors(self) -> list[str]:
        return self.privileged("""
            const messages = Services.console.getMessageArray().map(entry => entry.message);
            Services.console.reset();
            return messages.filter(text => /JavaScript Error.*file: "file:/s.test(text));""")

    def prefer(self, scheme: str) -> None:
        self.privileged(
            "Services.prefs.setIntPref('layout.css.prefers-color-scheme.content-override', "
            "arguments[0])", ["dark", "light"].index(scheme))

    @contextmanager
    def as_phone(self) -> Iterator[int]:
        self.privileged("gBrowser.selectedBrowser.style.maxWidth = '360px'")
        try:
            yield 360
        finally:
            self.privileged("gBrowser.selectedBrowser.style.maxWidth = ''")


@contextmanager
def firefox() -> Iterator[Browser]:
    if not (shutil.which("geckodriver") or shutil.which("micromamba")):
        pytest.skip("Debian 12 has no geckodriver, and scripts/setup needs micromamba to get it")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    for argument in ["--headless", "--width=1280", "--height=900", "--offline"]:
        options.add_argument(argument)
    service = FirefoxService(program("geckodriver"), service_args=["--allow-system-access"],
                             log_path=os.devnull)
    with webdriver.Firefox(service=service, options=options) as driver:
        yield Firefox(driver)


@contextmanager
def chromium() -> Iterator[Browser]:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for argument in ["--headless", "--disable-gpu", "--window-size=1280,900", *OFFLINE]:
        options.add_argument(argument)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to run as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    with webdriver.Chrome(service=Service(program("chromedriver")), options=options) as driver:
        yield Chromium(driver)
