"""Python's json module, speaking the line protocol of `anoa parsecheck --serve`."""

import json
import sys

for request in sys.stdin:
    try:
        json.loads(bytes.fromhex(request).decode("latin-1"))
        print("ok", flush=True)
    except json.JSONDecodeError as error:
        print(error, flush=True)
