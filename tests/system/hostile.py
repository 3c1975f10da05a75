"""A grammar whose aliases would break out of their quotes in one report or another."""

from pathlib import Path

# As the grammar spells them, and as XML and DOT show them.
ALIASES = {
    rb'"\"quoted\" \\"': r'"\"quoted\" \\"',
    b'"</script><script>document.title=1</script>"': '"</script><script>document.title=1</script>"',
    b'"<!--<script>"': '"<!--<script>"',
    b'"<img src=x onerror=alert(1)>"': '"<img src=x onerror=alert(1)>"',
    b'"]]> &amp; ${data} {a|b}"': '"]]> &amp; ${data} {a|b}"',
    b'"\x01\t\x1b\x7f"': r'"\001\011\033\177"',
    b'"\xff\xc3 \xed\xa0\x80"': r'"\377\303 \355\240\200"',
    '"é\u2028\uffff😀"'.encode(): '"é\u2028\\357\\277\\277😀"',
}
# As JSON has them.
DECODED = [alias.decode(errors="replace") for alias in ALIASES]


def write(folder: Path) -> Path:
    """The grammar is ambiguous, so that the aliases also stand in conflicts."""
    path = folder / "<hostile & \"odd\">.y"
    path.write_bytes(
        b"".join(b"%%token T%d %s\n" % numbered for numbered in enumerate(ALIASES))
        + b"%%\nlist: list list | " + b" | ".join(ALIASES) + b";\n")
    return path
