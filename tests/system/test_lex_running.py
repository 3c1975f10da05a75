"""What generated scanners do, where flex is no guide or the random ones do not go."""

import itertools
import random
import re
import subprocess

import pytest

import corpus
from devkit.places import ANOA, FLEX
from devkit.process import run
from scanning import OUR_HEADERS, SANITIZERS, build, lex, scan

MAIN = "%option noyywrap main\n"


def test_variable_trailing_context_is_split_exactly(tmp_path):
    rules = [("zx*", "xy*"), ("(ab)+", "a*b+"), ("y[ab]*", "(ab|b)+"), ("x+a?", "a+|x*b")]
    text = MAIN + "%%\n" + "".join(f'{head}/({context})\\n printf("%d ", yyleng); BEGIN(1);\n'
                                   for head, context in rules)
    text = text.replace("%%", "%x REST\n%%") + '.*\\n printf("- ");\n<REST>.*\\n BEGIN(0);\n'
    lines = ["".join(line) for size in range(6) for line in itertools.product("abxyz", repeat=size)]

    def longest_head(line):
        return next((str(at) for head, context in rules for at in range(len(line), 0, -1)
                     if re.fullmatch(head, line[:at]) and re.fullmatch(context, line[at:])), "-")

    assert scan(tmp_path, text, "\n".join(lines) + "\n").split() == [*map(longest_head, lines)]


@pytest.mark.parametrize("options, rules, stdin, output", [
    ("yylineno", 'a printf("%d", yylineno);', "\n\na", "\n\n3"),
    ("yylineno", 'a(?s:.)b printf("%d", yylineno); REJECT;\nb printf("%d", yylineno);',
     "a\nb", "2a\n2"),
    ("yylineno", 'a\\n/b yymore();\nb\\n printf("%d %d", yyleng, yylineno);', "a\nb\n", "4 3"),
    ("array", 'ab yymore();\ncd { yyless(1); printf("[%s]", yytext); }', "abcd", "[a]b[c]d"),
    ("", '[^a]{+}[a] printf(".");', "ab\n", "..."),
    ("", "abc { ++yytext; yyless(1); ECHO; putchar('|'); }", "abc", "a|bc"),
    ("", "ab { yytext[1] = 'X'; REJECT; }\n[a-z]b printf(\"[%s]\", yytext);", "ab", "[aX]"),
    ("reject", "%{\n#define AGAIN REJECT\n%}\nab { putchar('1'); AGAIN }\na putchar('2');",
     "ab", "12b"),
    ("", 'ab { while (input()) continue; printf("[%s]", yytext); }', "ab" + "c" * 50000, "[ab]"),
    ("", "! { int i; for (i = 0; i < 3000000; ++i) unput('x'); }\nx+ printf(\"%d\", yyleng);",
     "!", "3000000"),
    ("", 'a yymore();\nb printf("%d", yyleng);', "a" * 300000 + "b", "300001"),
    ("stack", "a yy_push_state(0);\nb yy_pop_state();", "a" * 50000 + "b" * 50000 + ".", "."),
], ids=lambda value: value[:20])
def test_where_flex_fails(tmp_path, options, rules, stdin, output):
    assert scan(tmp_path, f"{MAIN}%option {options}\n%%\n{rules}\n", stdin) == output


def test_text_is_pushed_back_in_front_of_a_buffer_that_is_not_ours(tmp_path):
    text = """%option noyywrap
%%
a { unput('c'); unput('b'); }
%%
int main(void) { char text[] = "ad\\0"; yy_scan_buffer(text, 4); yylex(); return yylex_destroy(); }
"""
    assert scan(tmp_path, text, "") == "bcd"


def test_scanning_goes_on_after_the_buffer_is_deleted(tmp_path):
    text = """%option noyywrap
%%
^a ECHO;
%%
int main(void) {
  YY_BUFFER_STATE buffer = yy_scan_string("one ");
  yylex();
  yy_delete_buffer(buffer);
  yyin = stdin;
  yylex();
  return yylex_destroy();
}
"""
    assert scan(tmp_path, text, "two") == "one two"


def test_an_interactive_scanner_reads_nothing_past_a_finished_token(tmp_path):
    program = build(tmp_path, f"{MAIN}%option always-interactive\n%%\n"
                    '[a-z]+ ;\n\\n { puts("line"); fflush(stdout); }\n')
    with subprocess.Popen(["timeout", "20", program], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, bufsize=0) as process:
        for _ in range(3):
            process.stdin.write(b"word\n")
            assert process.stdout.readline() == b"line\n"


@pytest.mark.parametrize("byte", ["'7'", "0"])
def test_a_long_token_that_comes_bytewise_takes_linear_work(tmp_path, byte):
    """The work is counted in the compiler's coverage hooks, which run at each block of code."""
    text = f"""%option noyywrap
%{{
static long left, blocks;
#define YY_INPUT(into, result, room) {{ *into = {byte}; result = left-- > 0; }}
__attribute__((no_sanitize_coverage)) void __sanitizer_cov_trace_pc(void) {{ ++blocks; }}
%}}
%%
[7\\0]+ ;
%%
int main(int count, char **words) {{
  left = atol(words[count - 1]);
  yylex();
  return printf("%ld", blocks) < 0;
}}
"""
    program = build(tmp_path, text, compiler=["gcc", "-fsanitize-coverage=trace-pc"])
    small, large = (int(run(program, str(size), timeout=60)) for size in (50_000, 500_000))
    assert 9 * small < large < 11 * small


def test_no_refused_allocation_crashes_or_leaks(tmp_path):
    text = """%option noyywrap reentrant stack yylineno noyyalloc noyyrealloc
%{
static int allowed, errors;
#define YY_FATAL_ERROR(message) ++errors
#define ECHO (void) 0
#undef YY_BUF_SIZE
#define YY_BUF_SIZE 4
%}
%%
^a+/b+ { yy_push_state(0, yyscanner); REJECT; }
c { int i; for (i = 0; i < 40; ++i) unput('d'); }
e { FILE *none = NULL; yypush_buffer_state(yy_create_buffer(none, 9, yyscanner), yyscanner);
    return 0; }
d+ yymore();
%%
void *yyalloc(size_t size, yyscan_t scanner) { return yyrealloc(NULL, size, scanner); }
void *yyrealloc(void *old, size_t size, yyscan_t scanner) {
  (void) scanner;
  return allowed-- == 0 ? NULL : realloc(old, size);
}
int main(void) {
  int limit, noticed = 0;
  for (limit = 0; limit == 0 || allowed < 0; ++limit) {
    yyscan_t scanner;
    allowed = limit;
    errors = 0;
    rewind(stdin);
    if (yylex_init(&scanner) != 0) continue;
    yylex(scanner);
    yylex_destroy(scanner);
    if ((errors > 0) != (allowed < 0)) return 1;
    noticed += errors > 0;
  }
  return noticed < 10;
}
"""
    (tmp_path / "input").write_text("aaaaaaaaabbbbbbcde")
    assert run("sh", "-c", f"{build(tmp_path, text)} <input", cwd=tmp_path) == ""


def test_the_users_macros_run_at_every_match(tmp_path):
    (tmp_path / "hooks.h").write_text('#define YY_USER_ACTION printf("%d", yyleng);\n'
                                      "#define YY_USER_INIT putchar('!')\n")
    text = f'{MAIN} #include "hooks.h"\n%%\n" "+ ;\na+ {{ }}\n'
    assert scan(tmp_path, text, "aa   a") == "!231"


def test_the_trace_is_flexs(tmp_path):
    text = f"{MAIN}%%\na+ ;\n\nb ;\n"
    ours = scan(tmp_path, text, "aabc", "-d")
    run("sh", "-c", f"{FLEX} -d scan.l && cc lex.yy.c", cwd=tmp_path)
    assert ours == run(tmp_path / "a.out", stdin="aabc")


def test_private_names_keep_their_meanings(tmp_path):
    text = f"""{MAIN}%option reentrant stack
%%
^ab {{
  struct yyguts_t *guts = (struct yyguts_t *) yyscanner;
  yy_push_state(0, yyscanner);
  printf("%d %d %c %d %d %d|", yy_act, guts->yyleng_r, yyg->yy_hold_char, yyg->yy_n_chars,
         (int) (yyg->yy_c_buf_p - YY_CURRENT_BUFFER->yy_ch_buf), yyg->yy_start_stack_ptr);
  YY_CURRENT_BUFFER_LVALUE->yy_at_bol = yy_bp == yyg->yytext_r;
}}
"""
    assert scan(tmp_path, text, "ababx") == "1 2 a 5 2 1|1 2 x 5 4 2|x"


@pytest.mark.parametrize("headers", [[], ["-isystem", OUR_HEADERS]], ids=["system", "ours"])
def test_two_classes_in_one_program(tmp_path, headers):
    for name in ("up", "down"):
        lex(tmp_path, f'%option c++ noyywrap prefix="{name}"\n%%\na return {len(name)};\n')
    (tmp_path / "main.cc").write_text("".join(
        f"#undef yyFlexLexer\n#define yyFlexLexer {name}FlexLexer\n#include <FlexLexer.h>\n"
        for name in ("up", "down"))
        + "int main() { upFlexLexer u; downFlexLexer d; std::cout << u.yylex() << d.yylex(); }\n")
    run("g++", "-std=c++17", *headers, "-c", "main.cc", cwd=tmp_path)
    run("g++", "-isystem", OUR_HEADERS, "main.o", "lex.up.cc", "lex.down.cc", cwd=tmp_path)
    assert run(tmp_path / "a.out", stdin="aa") == "24"


@pytest.mark.parametrize("options", [
    "", 'prefix="p" stack', 'reentrant prefix="p" bison-locations', 'c++ prefix="p"'])
def test_the_same_names_come_out_as_from_flex(tmp_path, options):
    """The header has no macro that flex's lacks, and the object lacks no symbol of flex's."""
    (tmp_path / "scan.l").write_text("%top{\n#define YYSTYPE int\n#define YYLTYPE int\n}\n"
                                     f'%option header-file="s.h" outfile="s.c" {options}\n%%\n')
    macros, symbols = [], []
    for generator in ([FLEX], [ANOA, "lex"]):
        run(*generator, "scan.l", cwd=tmp_path)
        macros.append(set(re.findall(r"(?i)#define (yy\w*)",
                                     run("g++", "-xc++", "-dM", "-E", "s.h", cwd=tmp_path))))
        run("g++", "-xc++", "-c", "s.c", cwd=tmp_path)
        symbols.append(set(re.findall(r" [TDB] (?!.*NUL_trans)(.*)", run("nm", tmp_path / "s.o"))))
    assert "YY_BUF_SIZE" in macros[1] and macros[1] <= macros[0]
    assert len(symbols[0]) > 20 and symbols[1] == symbols[0]


OPTIONS = ["reentrant", "bison-locations", "array", "yylineno", "stack", "debug", "reject",
           "yymore", "read", "stdinit", "always-interactive", "noinput", "nounput", "nodefault",
           "caseless", 'prefix="zz"', 'extra-type="int"', "noyy_top_state noyyget_text", "noline"]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wsign-conversion",
          "-Wundef", "-Wcast-qual", "-Wwrite-strings", "-Wmissing-declarations",
          "-Wimplicit-fallthrough", "-Wswitch-default", "-Werror"]
COMPILERS = [["gcc", "-std=c89", "-O2"], ["clang-19", "-std=c99"], ["gcc", *SANITIZERS],
             ["g++", "-xc++", "-std=c++98", "-O1"], ["clang++-19", "-xc++", "-std=c++20"]]


@pytest.mark.parametrize("seed", range(300 if corpus.EXHAUSTIVE else 20))
@pytest.mark.one_in(2)
def test_a_mix_of_options_compiles_cleanly_and_runs(tmp_path, seed):
    chance = random.Random(seed)
    compiler = COMPILERS[seed % len(COMPILERS)]
    options = [option for option in OPTIONS if chance.random() < 0.5]
    is_class = "++" in compiler[0] and seed % 2 == 0
    if is_class:
        options = ["c++", *(o for o in options if o not in ("reentrant", "bison-locations"))]
    if "stdinit" in options and "++" not in compiler[0] and "reentrant" not in options:
        options.remove("stdinit")  # In C, stdin is no constant.
    call = "&value, &value" if "bison-locations" in options else ""
    if is_class:
        main = "yyFlexLexer scanner; scanner.yylex();"
    elif "reentrant" in options:
        main = f"yyscan_t s; yylex_init(&s); yylex({call}{call and ', '}s); yylex_destroy(s);"
    else:
        main = f"yy_flex_debug = 0; yylex({call}); yylex_destroy();"
    text = f"""%top{{
#define YYSTYPE int
#define YYLTYPE int
}}
%option noyywrap header-file="scan.h" {' '.join(options)}
%x c i state text n
%%
^[a-z]+      |
[0-9]+/x+y   printf("<%s>", yytext);
"<<="        BEGIN(state);
<*>[ \\n]+
<*>.         fputs(yytext, stdout);
%%
int main(void) {{ int value = 0; {main} return value; }}
"""
    program = build(tmp_path, text, compiler=[*compiler, *STRICT])
    assert run(program, stdin="ab 12xy <<1 <<= 3xy\n") == "<ab><12>xy<<13xy"
    (tmp_path / "user.c").write_text('#include "scan.h"\n#include "scan.h"\nextern int user;\n')
    run(*compiler, *STRICT, "-isystem", OUR_HEADERS, "-fsyntax-only", "user.c", cwd=tmp_path)
