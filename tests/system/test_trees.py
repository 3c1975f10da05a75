"""`api.tree`: the shape of a tree, each language's access to it, and very large inputs."""

from random import Random

import pytest

from conformance.text import PROGRAMS, STRICT, saved
from devkit.places import ANOA, ROOT
from devkit.process import run


@pytest.mark.parametrize("rules, text, tree", [
    ("s: 'a'* ('b' | 'c' 'c') 'd'?;", "aacc", "(s ('a'* 'a' 'a') 'c' 'c')"),
    ("s: 'a'* 'b';", "b", "(s ('a'*) 'b')"),
    # The list is written out, since it would conflict.
    ("s: 'a'* 'a' 'b' | 'a' 'c';", "ab", "(s ('a'*) 'a' 'b')"),
    ("s: separated_nonempty_list(',', t); t: 'a';", "a,a",
     "(s (separated_nonempty_list(',', t) (t 'a') ',' (t 'a')))"),
    ("%rule %inline sign: '+' | '-'; s: 'a' sign 'a' { } 'b';", "a-ab", "(s 'a' '-' 'a' 'b')"),
    ("%transparent t pair; %rule pair(X): X X; s: t pair(t); t: 'a' | 'b' t;", "baaa",
     "(s 'b' 'a' 'a' 'a')"),
    ("s: 'a' error ';';", "a??;", "(s 'a' (error ERROR:invalid:\"?\" ERROR:invalid:\"?\") ';')"),
    ("s: 'a' 'b';", "aa", "(ERROR:s 'a' ERROR:'a')")])
def test_shapes(rules, text, tree, tmp_path):
    (tmp_path / "g.y").write_text(f"%define api.tree %skip / /\n%%\n{rules}")
    assert run(ANOA, "parse", "--flat", "g.y", f"--text={text}", cwd=tmp_path,
               status=int("ERROR" in tree)).splitlines()[-1] == tree


# The text is "x = 1 , y 2", pushed as tokens. Each program prints the same.
PUSHED = """%define api.tree %define parse.repair %token NAME NUMBER
%%
pairs: separated_list(',', pair)[all];
pair: NAME[key] ('=' NUMBER)[value];
%%
"""
PRINTED = ["10: syntax error, expected '=' before NUMBER", "list x=1 y=2", "missing at 9",
           "11 nodes"]
ACCESS = {
    "c": ("%code { int yylex(void); void yyerror(const char *); }", r"""
        int yylex(void) { return 0; }
        void yyerror(const char *message) { puts(message); }
        static void tell(yytree *tree, unsigned where, const char *message) {
          (void) tree; printf("%u: %s\n", where, message);
        }
        int main(void) {
          const int codes[] = {NAME, '=', NUMBER, ',', NAME, NUMBER, 0};
          yytree *tree = yytree_new("x = 1 , y 2", 11);
          tree->on_error = tell;
          for (unsigned at = 0; yytree_push(tree, codes[at], 2 * at, 2 * at + 1); ++at) continue;
          const yynode *all = yynode_child(tree->root, YYFIELD_all);
          printf("%s", yynode_is_list(all) ? "list" : "");
          for (const yynode *pair = yynode_first(all); pair; pair = yynode_next(pair))
            if (pair->kind == YYNODE_pair)
              printf(" %c=%c", tree->text[yynode_child(pair, YYFIELD_key)->begin],
                     tree->text[yynode_next(yynode_child(pair, YYFIELD_value))->begin]);
          for (const yynode *node = all; node; node = yynode_walk(node, all))
            if (node->is_missing) printf("\nmissing at %u\n", node->begin);
          printf("%d nodes\n", tree->nodes);
          yytree_free(tree);
        }""", f"gcc {STRICT} -xc g.out && ./a.out"),
    "c++": ("%code { static int yylex(int *) { return 0; } }", r"""
        void yy::parser::error(const std::string&) {}
        int main() {
          using P = yy::parser;
          const int codes[] = {P::token::NAME, '=', P::token::NUMBER, ',', P::token::NAME,
                               P::token::NUMBER, 0};
          P::tree tree("x = 1 , y 2", 11);
          for (unsigned at = 0; tree.push(codes[at], 2 * at, 2 * at + 1); ++at) continue;
          for (const auto& error : tree.errors()) std::cout << error.offset << ": " <<
          error.message << '\n';
          const P::node& all = *tree.root().child(P::field::F_all);
          std::cout << (all.is_list() ? "list" : "");
          for (const P::node& pair : all.children())
            if (pair.kind() == P::node_kind::N_pair)
              std::cout << ' ' << tree.text(*pair.child(P::field::F_key)) << '='
                        << tree.text(*pair.child(P::field::F_value)->next());
          for (const P::node& node : all.walk())
            if (node.is_missing) std::cout << "\nmissing at " << node.begin << '\n';
          std::cout << tree.size() << " nodes\n";
        }""", f"g++ {STRICT} -xc++ g.out && ./a.out"),
    "go": ('%{\npackage main\nimport "fmt"\n%}', r"""
        func main() {
            tree := yyNewTree("x = 1 , y 2")
            for at, code := range []int{NAME, '=', NUMBER, ',', NAME, NUMBER, 0} {
                tree.Push(code, 2*at, 2*at+1)
            }
            fmt.Printf("%d: %s\n", tree.Errors[0].Offset, tree.Errors[0].Message)
            all := tree.Root().Child(yyField_all)
            if all.IsList() { fmt.Print("list") }
            for _, pair := range all.Children() {
                if pair.Kind() == yyNode_pair {
                    fmt.Printf(" %s=%s", pair.Child(yyField_key).Text(),
                               pair.Child(yyField_value).Next().Text())
                }
            }
            all.Walk(func(node yyNode, isEntering bool) {
                if begin, _ := node.Range(); isEntering && node.IsMissing() {
                fmt.Println("\nmissing at", begin) }
            })
            fmt.Println(tree.Size(), "nodes")
        }""", "mv g.out g.go && gofmt -d g.go && go vet g.go && go run g.go"),
    "python": ("", """
builder = TreeBuilder("x = 1 , y 2",
                      on_error=lambda error: print(f"{error.location.column}: {error}"))
for at, kind in enumerate("NAME = NUMBER , NAME NUMBER".split()):
    builder.push(kind, 2 * at, 2 * at + 1)
root = builder.finish()
pairs = root.child("all")
print("list" * pairs.is_list, *(f"{pair.child('key').text}={pair.children[2].text}"
                                for pair in pairs.children if pair.kind == "pair"))
print("missing at", *(node.begin for node in root.walk() if node.is_missing))
print(len(list(root.walk())), "nodes")
""", "/usr/bin/python3 g.out"),
}


@pytest.mark.parametrize("language", ACCESS)
def test_access_to_a_tree_of_pushed_tokens(language, tmp_path):
    prologue, program, command = ACCESS[language]
    (tmp_path / "g.y").write_text(f"{prologue}\n{PUSHED}{program}")
    run(ANOA, f"-L{language}", "-o", "g.out", "g.y", cwd=tmp_path)
    assert run("sh", "-c", command, cwd=tmp_path).splitlines() == PRINTED


@pytest.mark.parametrize("language", ["c", "go", "python"])
def test_deep_nesting_and_noise(language, tmp_path):
    """With quadratic time or with recursion, these would run out of time or of stack."""
    depth = 100_000
    noise = "".join(Random(1).choices("()^-1 ?", k=20_000 if language == "python" else 200_000))
    texts = ["(" * depth + "1" + ")" * depth, "(" * depth, "1^" * depth + "1" + ")^1" * depth,
             noise]
    PROGRAMS[language].make("""%define api.tree %define parse.repair %skip / /
        %define parse.repair.budget 50000\n%%\ns: t | t '^' s;
        t: '1' | '(' s ')' | '-' t;""", tmp_path)
    paths = saved([text.encode() for text in texts], tmp_path)
    trees, errors = PROGRAMS[language].transcript(tmp_path, ["--tree", *paths])
    for tree, text in zip(trees, texts, strict=True):
        assert tree.count("'('") - tree.count("MISSING:'('") == text.count("(")
        assert tree.count("'1'") - tree.count("MISSING:'1'") == text.count("1")
    assert "0.txt" not in errors[0] and errors[-1] == "status 1"


def test_the_formatter_loses_nothing(tmp_path):
    run(ANOA, "-Wall", "-o", "format.c", ROOT / "examples/format/format.y", cwd=tmp_path)
    run("gcc", *STRICT.split(), "format.c", cwd=tmp_path)
    random = Random(1)
    pieces = [*"[]{}:,1?", '"a"', "null", "/* , */", "// ]\n", "/**/", "\n"]
    for _ in range(40):
        text = " ".join(random.choices(pieces, k=12))
        output = run("sh", "-c", "./a.out 2>errors; test $? -le 1", stdin=text, cwd=tmp_path)
        assert "".join(output.split()) == "".join(text.split())
