"""The language server keeps to the protocol, whatever it is sent."""

import pytest

from devkit.big_grammar import big_grammar
from devkit.editor import Editor, framed

URI = "untitled:g.y"


@pytest.fixture
def editor():
    one = Editor()
    yield one
    one.process.kill()
    one.process.wait()


def code_of(response):
    return response["error"]["code"]


def test_the_life_of_a_server(editor):
    assert code_of(editor.request("textDocument/hover")) == -32002
    editor.open(URI, "%%")  # It is dropped.
    assert editor.request("initialize")["result"]["capabilities"]["textDocumentSync"]["change"] == 2
    assert code_of(editor.request("initialize")) == -32600
    assert code_of(editor.request("$/other")) == -32601
    assert "not open" in editor.request("textDocument/hover", editor.about(URI,
                                                                           0))["error"]["message"]
    assert editor.request("shutdown")["result"] is None
    assert code_of(editor.request("textDocument/hover")) == -32600
    editor.notify("exit")
    assert (editor.process.wait(20), editor.unread) == (0, [])


@pytest.mark.parametrize("end", [lambda one: one.notify("exit"),
                                 lambda one: one.process.stdin.close()])
def test_an_end_without_shutdown(editor, end):
    end(editor.start())
    assert editor.process.wait(20) == 1


def sized(content):
    return b"Content-Length: %d\r\n\r\n%s" % (len(content), content)


@pytest.mark.parametrize("data, code", [
    (sized(b"{"), -32700), (sized(b'"\xff"'), -32700), (sized(b""), -32700),
    (b"Content-Length: x\r\n\r\n{}", -32700), (b"Content-Length: 99999999999\r\n\r\n", -32700),
    (b"noise" * 2000, -32700), (sized(b"[]"), -32600), (sized(b'{"id": [], "method": "a"}'),
                                                        -32600),
    (sized(b'{"id": ' + b"[" * 200_000 + b"]" * 200_000 + b"}"), -32600),
    (sized(b'{"id": "a", "method": "textDocument/hover", "params": 1}'), -32602)],
    ids=lambda value: str(value)[:30])
def test_a_malformed_message(editor, data, code):
    editor.start().write(data)
    assert code_of(editor.wait_for(lambda message: "error" in message)) == code
    assert editor.end() == 0


def test_a_message_in_pieces_with_other_headers(editor):
    data = b"Content-Type: text\r\n" + framed({"id": "a", "method": "initialize"}).replace(
        b"Content-Length", b"content-length")
    for byte in data:
        editor.write(bytes([byte]))
    assert "result" in editor.wait_for(lambda message: message["id"] == "a")


def test_a_request_that_waits_is_cancelled(editor):
    editor.start().open(URI, "%%\ns:;")
    editor.write(framed({"id": 9, "method": "textDocument/hover", "params": editor.about(URI, 3)})
                 + framed({"method": "$/cancelRequest", "params": {"id": 9}}))
    assert code_of(editor.wait_for(lambda message: message.get("id") == 9)) == -32800


def test_nothing_stale_follows_an_edit(editor):
    editor.start().open(URI, big_grammar("ambiguous", 40))
    assert editor.diagnostics(URI)
    editor.replace(URI, 0, len(editor.texts[URI]), "%%\ns: 'a';")
    assert editor.request("textDocument/codeAction", editor.about(URI, 6))["result"] == []
    editor.unread[:] = [one for one in editor.unread if one["params"]["version"] == 2]
    assert editor.diagnostics(URI) == []
    editor.notify("textDocument/didClose", {"textDocument": {"uri": URI}})
    assert editor.end() == 0
    assert [one["params"] for one in editor.unread] == [{"uri": URI, "diagnostics": []}]


def test_a_limit_is_reported():
    editor = Editor("--limit=bytes=20", "--limit=states=2").start()
    editor.open(URI, "%%\ns: 'a' 'b' 'c';")
    assert "--limit=states" in editor.diagnostics(URI)[0]["message"]
    editor.replace(URI, 0, 0, " " * 20)
    assert "--limit=bytes" in editor.wait_for(lambda one: "type" in
                                              one["params"])["params"]["message"]
    assert editor.end() == 0
