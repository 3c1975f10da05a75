"""A client of the Language Server Protocol, for tests and benchmarks."""

import json
import queue
import subprocess
import threading
from collections.abc import Callable, Sequence
from typing import Any

from devkit.places import ANOA
from devkit.process import Word

Json = Any
PATIENCE = 60


def position(text: str, offset: int) -> Json:
    lines = text[:offset].replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def offset_of(text: str, place: Json) -> int:
    lines = [line.decode() for line in text.encode().splitlines(keepends=True)] + [""]
    start = lines[place["line"]].encode("utf-16-le")[:2 * place["character"]].decode("utf-16-le")
    return sum(map(len, lines[:place["line"]])) + len(start)


def bounds(text: str, extent: Json) -> slice:
    return slice(offset_of(text, extent["start"]), offset_of(text, extent["end"]))


def edited(text: str, edits: list[Json]) -> str:
    places = [(bounds(text, edit["range"]), edit["newText"]) for edit in edits]
    for part, new in reversed(sorted(places, key=lambda place: int(place[0].start))):
        text = text[:part.start] + new + text[part.stop:]
    return text


def framed(message: Json) -> bytes:
    content = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(content), content)


class Editor:
    def __init__(self, *options: str, program: Sequence[Word] = (ANOA,)) -> None:
        self.process = subprocess.Popen([*program, "lsp", *options], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.texts: dict[str, str] = {}
        self.versions: dict[str, int] = {}
        self.unread: list[Json] = []
        self._incoming: queue.Queue[bytes] = queue.Queue()
        self._last_id = 0
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self._incoming.put(self.process.stdout.read(int(header.split(b":")[1])))
        self._incoming.put(b"")

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def notify(self, method: str, params: Json = None) -> None:
        self.write(framed({"method": method, "params": params or {}}))

    def next_content(self) -> bytes:
        content = self._incoming.get(timeout=PATIENCE)
        assert content, "the server has ended"
        return content

    def wait_for(self, is_wanted: Callable[[Json], bool]) -> Json:
        """Other messages are kept in `unread`."""
        for message in self.unread:
            if is_wanted(message):
                self.unread.remove(message)
                return message
        while not is_wanted(message := json.loads(self.next_content())):
            self.unread.append(message)
        return message

    def send_request(self, method: str, params: Json = None) -> int:
        self._last_id += 1
        self.write(framed({"id": self._last_id, "method": method, "params": params or {}}))
        return self._last_id

    def request(self, method: str, params: Json = None) -> Json:
        """The whole response."""
        number = self.send_request(method, params)
        return self.wait_for(lambda message: bool(message.get("id") == number))

    def start(self) -> "Editor":
        self.request("initialize", {"capabilities": {"textDocument": {
            "documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}})
        self.notify("initialized")
        return self

    def end(self) -> int:
        self.request("shutdown")
        self.notify("exit")
        return self.process.wait(PATIENCE)

    def open(self, uri: str, text: str) -> None:
        self.texts[uri], self.versions[uri] = text, 1
        self.notify("textDocument/didOpen",
                    {"textDocument": {"uri": uri, "languageId": "", "version": 1, "text": text}})

    def replace(self, uri: str, begin: int, end: int, new: str) -> None:
        text = self.texts[uri]
        self.texts[uri] = text[:begin] + new + text[end:]
        self.versions[uri] += 1
        extent = {"start": position(text, begin), "end": position(text, end)}
        self.notify("textDocument/didChange", {
            "textDocument": {"uri": uri, "version": self.versions[uri]},
            "contentChanges": [{"range": extent, "text": new}]})

    def diagnostics(self, uri: str) -> Json:
        """The next that are published for the latest text."""
        def is_latest(message: Json) -> bool:
            params = message.get("params", {})
            return [params.get("uri"), params.get("version")] == [uri, self.versions[uri]]

        return self.wait_for(is_latest)["params"]["diagnostics"]

    def about(self, uri: str, offset: int, **more: Json) -> Json:
        """Parameters that suit any request about a document."""
        place = position(self.texts[uri], offset)
        return {"textDocument": {"uri": uri}, "position": place,
                "range": {"start": place, "end": place}, "newName": "renamed", **more}


FEATURES = [f"textDocument/{name}" for name in (
    "codeAction", "completion", "definition", "documentSymbol", "foldingRange", "formatting",
    "hover", "prepareRename", "references", "rename", "semanticTokens/full")]
