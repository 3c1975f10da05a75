"""Random scanners that print all that they do, and inputs for them.

They keep clear of what flex gets wrong or cannot do; each such place says why.
"""

import random
import re
from pathlib import Path

TEMPLATE = Path(__file__).with_name("program.l.in").read_text()
BYTES = b"aaabbbcA0 \n\n\0\xff"
ATOMS = ["a", "a", "b", "b", "c", "A", "0", r"\n", r"\0", r"\xff", '" "', '"ab"', ".", "[ab]",
         "[^a]", r"[^\n\0]", "[a-c]", "[[:alnum:]]", "[[:^alpha:]]", r"[ \n]", "[a-z]{-}[b]",
         "[0-9]{+}[c]", "(?i:a)", "(?s:.)", "(?x: a b )", r"[\0-a]"]
CONDITIONS = ["", "", "", "", "<*>", "<SHARED>", "<APART>", "<INITIAL,OTHER>"]
KINDS = {
    "plain": {"OPTIONS": "", "ME": "", "AND_ME": "", "START": "", "LEX": "yylex()",
              "FINISH": "yylex_destroy();"},
    "reentrant": {"OPTIONS": "reentrant", "ME": "yyscanner", "AND_ME": ", yyscanner",
                  "START": "yyscan_t yyscanner; yylex_init(&yyscanner);",
                  "LEX": "yylex(yyscanner)", "FINISH": "yylex_destroy(yyscanner);"},
    "class": {"OPTIONS": "c++", "ME": "", "AND_ME": "", "START": "yyFlexLexer scanner;",
              "LEX": "scanner.yylex()", "FINISH": ""},
}


class RandomScanner:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.kind = self.random.choice(["plain", "plain", "reentrant", "reentrant", "class"])
        self.features = {name for name in ("anchors", "context", "reject", "more", "less", "unput",
                                           "input", "lines", "caseless")
                         if self.random.random() < 0.4}
        if seed % 7 == 0:
            self.features.add("words")  # So many that some states are left to the tables.
        if self.kind != "class":
            self.features |= {name for name in ("array", "memory") if self.random.random() < 0.25}
        self._avoid_faults_of_flex()
        self.words = ["".join(self.random.choices("abc", k=self.random.randint(2, 12)))
                      for _ in range(400 if "words" in self.features else 0)]
        self.definitions = []
        for _ in range(self.random.randint(0, 3)):
            self.definitions.append(self.pattern(2))

    def _avoid_faults_of_flex(self):
        for first, second in [
                ("memory", "unput"),  # A string has no room to push text back.
                ("reject", "lines"),  # The lines of a rejected match stay counted.
                ("array", "more"),  # yyless and REJECT then count from the wrong place.
                ("unput", "more"), ("input", "more"),  # Both destroy the text that is kept.
                ("context", "more")]:  # Lines are counted twice.
            if {first, second} <= self.features:
                self.features.remove(self.random.choice([first, second]))

    def pattern(self, depth):
        kind = self.random.randrange(9) if depth else 0
        if kind < 2:
            names = [f"{{D{number}}}" for number in range(len(self.definitions))]
            atom = self.random.choice(ATOMS + names * 2)
            # flex does not count the newlines of this dot.
            return "." if atom == "(?s:.)" and "lines" in self.features else atom
        if kind < 5:
            return self.pattern(depth - 1) + self.pattern(depth - 1)
        if kind < 6:
            return f"({self.pattern(depth - 1)}|{self.pattern(depth - 1)})"
        repeat = self.random.choice(["*", "+", "+", "+", "?", "{2}", "{1,3}", "{2,}"])
        return f"({self.pattern(depth - 1)}){repeat}"

    def fixed_pattern(self):
        return "".join(self.random.choices(ATOMS[:17], k=self.random.randint(1, 2)))

    def rule_pattern(self):
        pattern = self.pattern(3)
        if "context" in self.features and self.random.random() < 0.4:
            # flex splits a match only roughly unless one side has a fixed length.
            fixed = self.fixed_pattern().replace('"ab"', "ab")
            pattern = self.random.choice([f"{fixed}/({pattern})", f"{pattern}/{fixed}",
                                          f"{pattern}$"])
        return "^" * ("anchors" in self.features and self.random.random() < 0.3) + pattern

    def action(self, number, may_be_empty):
        choices = {
            "reject": "if (R(2)) REJECT;",
            "more": "if (OFTEN) yymore();",
            "less": "if (OFTEN && yyleng) { int kept = R(yyleng + 1); yyless(kept); NOTE(-1); }",
            "unput": 'while (OFTEN) { char byte = "ab\\n\\0c"[R(5)]; unput(byte); }',
            # At the end of the input, flex's input() forgets the line and the buffer.
            "input": 'if (!buffers) while (OFTEN) { int byte = INPUT(); printf("read %d\\n", byte);'
                     ' if (!byte) return 0; }',
        }
        deeds = [deed for name, deed in choices.items() if name in self.features] * 2 + [
            "", "return 1;", "BEGIN(R(4));", "if (OFTEN) { ++depth; yy_push_state(R(4) AND_ME); }",
            "if (depth) { --depth; yy_pop_state(ME); }"]
        if self.kind != "class" and not {"unput", "more"} & self.features:
            deeds.append("if (OFTEN) { YY_BUFFER_STATE outer = YY_CURRENT_BUFFER, inner ="
                         ' yy_scan_bytes("ab\\n\\0cab", R(8) AND_ME); RESET_LINE;'
                         " yy_switch_to_buffer(outer AND_ME); yypush_buffer_state(inner AND_ME);"
                         " ++buffers; }".replace("RESET_LINE", self._reset_line()))
        if may_be_empty and self.random.random() < 0.2:
            return self.random.choice(["", ";", "{ /* nothing */ }"])
        return f"{{ NOTE({number}); {self.random.choice(deeds)} }}"

    def _reset_line(self):
        # flex leaves the line of a string's buffer unset.
        return "yyset_lineno(1, yyscanner)" if self.kind == "reentrant" else ""

    def text(self):
        rules = [f"{word} {'|' if number % 10 < 9 else self.action(100 + number, True)}"
                 for number, word in enumerate(self.words)]
        for number in range(1, self.random.randint(2, 10)):
            pattern = self.rule_pattern()
            has_context = "/" in pattern or "$" in pattern
            rules.append(f"{self.random.choice(CONDITIONS)}{pattern} "
                         f"{self.action(number, not has_context)}")
        if "lines" in self.features:
            rules.append(r"<*>\n ECHO;")  # flex does not count the default rule's newlines.
        marks = dict(KINDS[self.kind], RULES="\n".join(rules), DEFINITIONS="\n".join(
            f"D{number} {text}" for number, text in enumerate(self.definitions)))
        marks["LINE"] = "yylineno" if "lines" in self.features else "0"
        options = {"lines": "yylineno", "array": "array", "caseless": "caseless"}
        for feature, option in options.items():
            marks["OPTIONS"] += f" {option}" * (feature in self.features)
        if "memory" in self.features:
            marks["START"] += f" yy_scan_bytes(text, size AND_ME); {self._reset_line()};"
        return re.sub(r"@([A-Z_]+)@", lambda mark: marks[mark[1]], TEMPLATE)

    def inputs(self, count=90):
        records = []
        for _ in range(count):
            text = b"".join(self.piece() for _ in range(self.random.choice([0, 1, 3, 10, 40])))
            records.append(b"%d:%s" % (len(text), text))
        return b"".join(records)

    def piece(self):
        if self.words and self.random.random() < 0.5:
            return self.random.choice(self.words).encode()
        return bytes([self.random.choice(BYTES)]) * self.random.choice([1] * 8 + [2, 3, 17, 40])
