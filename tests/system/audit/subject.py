"""A parser of sums such as (1+2)+3, with the fault that its first argument names."""

import os
import signal
import sys
import time


def error_in(text, fault):
    depth, wants_term = 0, True
    for at, character in enumerate([*text, ""]):
        wanted = ["digit", "'('"] if wants_term else ["'+'", "')'" if depth else "end of input"]
        name = "digit" if character in [*"0123456789"] else repr(character) if character else ""
        if character == "\n":
            continue
        if (name or "end of input") not in wanted:
            at += {"early": -1, "late": 1}.get(fault, 0) * (len(text) > 7)
            wanted = {"missing": wanted[:1], "phantom": [*wanted, "'*'"]}.get(fault, wanted)
            line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
            return f"{line}:{column}: at {at}: expected {' or '.join(wanted)}"
        depth += {"(": 1, ")": -1}.get(character, 0)
        wants_term = character in "(+"
    return None


def answer(data, fault):
    if data.endswith(b"+"):
        if fault == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if fault == "hang":
            time.sleep(600)
        if fault == "mute":
            return "no"
    return error_in(data.decode("latin-1"), fault)


if "serve" in sys.argv:
    for request in sys.stdin:
        print(answer(bytes.fromhex(request), sys.argv[1]) or "ok", flush=True)
else:
    sys.exit(answer(sys.stdin.buffer.read(), sys.argv[1]))
