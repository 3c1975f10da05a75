"""A whole program for a mix of options. Its actions, `%initial-action`, `%destructor` and
`%printer` read and write `$$` and `@$`. It exits with 0 if it finds the sum and the one error of
its input."""

from collections import defaultdict

from mixes.factors import Mix

INPUT = "NUMBER STOP OPEN NUMBER STOP NUMBER STOP"


class Program:
    def __init__(self, mix: Mix) -> None:
        self.mix = mix = defaultdict(str, mix)
        self.is_cxx = mix["skeleton"].endswith(".cc")
        self.is_glr = mix["skeleton"].startswith("glr")
        self.prefix = "mix_" if mix["prefix"] else "yy"
        self.types = "MIX_" if mix["prefix"] == "api.prefix" else "YY"
        self.parser = "outer::inner::reader" if mix["namespace"] else f"{self.prefix}::parser"
        self.tag = {"": "", "union": "<int>", "variant": "<int>"}.get(mix["values"], "<number>")
        self.line = "begin.line" if self.is_cxx else "first_line"

    def __str__(self) -> str:
        return "\n".join([
            *self._directives(), "%code requires {", *self._types(), "}",
            "%code {", *self._declarations(), "}", *self._symbols(), "%%", *self._rules(), "%%",
            *(self._cxx_functions() if self.is_cxx else self._c_functions()), ""])

    def _if(self, factor: str, text: str) -> str:
        return text if self.mix[factor] else ""

    def _directives(self) -> list[str]:
        mix = self.mix
        by_switch = {
            "trace": "%define parse.trace", "assert": "%define parse.assert",
            "raw": "%define api.token.raw", "token prefix": "%define api.token.prefix {T_}",
            "symbol prefix": "%define api.symbol.prefix {KIND_}",
            "parameters": "%param {int *calls}",
            "header": '%header "parser.h"', "yacc": "%yacc", "token table": "%token-table",
            "no lines": "%no-lines", "locations": "%locations", "labels": '%label item "an item"',
            "constructors": "%define api.token.constructor",
            "automove": "%define api.value.automove",
            "namespace": "%define api.namespace {outer::inner}\n%define api.parser.class {reader}",
            "pure": f"%define api.pure {mix['pure']}", "starts": "%start goal item",
            "interface": f"%define api.push-pull {mix['interface']}"}
        return [
            f'%skeleton "{mix["skeleton"]}"', "%glr-parser" * self.is_glr,
            f"%define parse.error {mix['errors']}", f"%define lr.type {mix['method']}",
            f"%define parse.lac {mix['lac']}" * (mix["lac"] != "none"),
            "%define api.location.type {struct Place}" * (mix["locations"] == "own type"),
            {"": "", "api.prefix": "%define api.prefix {mix_}",
             "%name-prefix": '%name-prefix "mix_"'}[mix["prefix"]],
            {"": "", "%union": "%union { int number; }",
             "struct": "%define api.value.type {struct Box}"}
            .get(mix["values"], f"%define api.value.type {mix['values']}"),
            *(directive for factor, directive in by_switch.items() if mix[factor])]

    def _types(self) -> list[str]:
        place = ("struct Place { int first_line, first_column, last_line, last_column; };"
                 if not self.is_cxx else
                 "#include <iostream>\nstruct Place { struct { int line; } begin, end; };\n"
                 "inline std::ostream &operator<<(std::ostream &o, const Place &) { return o; }")
        return ["static int seen;",
                "struct Box { int number; };" * (self.mix["values"] == "struct"),
                place * (self.mix["locations"] == "own type")]

    def _scanner(self) -> str:
        value, place = ((f"{self.parser}::value_type", f"{self.parser}::location_type")
                        if self.is_cxx else (f"{self.types}STYPE", f"{self.types}LTYPE"))
        has_pointers = self.mix["pure"] or self.is_cxx and not self.mix["constructors"]
        pointers = [f"{value} *value", self._if("locations", f"{place} *place")]
        formals = self._list(pointers if has_pointers else []) or "void" * (not self.is_cxx)
        result = f"{self.parser}::symbol_type" if self.mix["constructors"] else "int"
        return f"static {result} {self.prefix}lex({formals})"

    def _list(self, formals: list[str]) -> str:
        return ", ".join(filter(None, [*formals, self._if("parameters", "int *calls")]))

    def _error_has_location(self) -> bool:
        mix = self.mix
        return bool(mix["locations"] and mix["pure"]
                    and (mix["pure"] == "full" or mix["parameters"] or self.is_glr))

    def _reporter(self) -> str:
        formals = self._list([f"const {self.types}LTYPE *place" * self._error_has_location()])
        return f"static void {self.prefix}error({formals and formals + ', '}const char *message)"

    def _declarations(self) -> list[str]:
        merged = "int" if self.mix["values"] == "variant" else (
            f"{self.parser}::value_type" if self.is_cxx else f"{self.types}STYPE")
        member = {"": "", "variant": "", "union": ".item"}.get(self.mix["values"], ".number")
        member = member.replace(".item", ".T_item") if self.mix["token prefix"] else member
        return [
            "static int total, errors;", self._scanner() + ";",
            "" if self.is_cxx else self._reporter() + ";",
            self._if("translations", "#define _(text) text") * self._translates(),
            "#define YYLLOC_DEFAULT(whole, parts, count) (whole) = YYRHSLOC(parts, count)"
            * (self.mix["locations"] == "own default"),
            f"static int either({merged} one, {merged} other) "
            f"{{ (void) other; return one{member}; }}" * (self.mix["settled by"] == "%merge")]

    def _translates(self) -> bool:
        return self.mix["errors"] in ("detailed", "exact", "custom")

    def _touch(self, value: str = "$$") -> str:
        """Reads and writes a value and a location."""
        return ((f"seen += {value}; {value} *= 1; " if value else "")
                + self._if("locations", f"seen += @$.{self.line}; @$.{self.line} = 1;"))

    def _symbols(self) -> list[str]:
        tag, has_variants = self.tag, self.mix["values"] == "variant"
        place = self._if("locations", f" seen += @$.{self.line};")
        alias = '_("number")' if self.mix["translations"] else '"number"'
        targets = "NUMBER item"
        first = self._touch("" if has_variants else f"${tag}$")
        return [f"%token {tag} NUMBER {alias}", "%token OPEN STOP",
                f"%type {tag} item list" * bool(tag),
                "%token " + " ".join(f"W{n}" for n in range(70)) if self.mix["size"] else "",
                self._if("cleanup", f"%initial-action {{ {first} }}\n"
                         f"%destructor {{ {self._touch()} }} {targets}\n"
                         f"%printer {{ seen += $$;{place} }} {targets}")]

    def _rules(self) -> list[str]:
        mix = self.mix
        first, second = {"%dprec": ("%dprec 2", "%dprec 1"),
                         "%merge": ("%merge <either>",) * 2}.get(mix["settled by"], ("", ""))
        rival = {"": "", "predicate": "| NUMBER %?{ total < 0 } STOP { $$ = $1; }"}.get(
            mix["settled by"], f"| NUMBER nothing STOP {second} {{ $$ = $1; }}")
        place = self._if("locations", f"@$.{self.line} = @1.{self.line};")
        private = "seen += yyn" + ("" if self.is_cxx else " + yyr1[yyn] + yypact[yystate]") + ";"
        middle = f"{self.tag * (mix['values'] == 'variant')}{{ ${self.tag}$ = 1; }}"
        return [
            "goal: list { total = $1; };",
            f"list: %empty {{ $$ = 0; }} | list item "
            f"{{ $$ = $1 + $item; {place} {self._if('private names', private)} }};",
            f"item: NUMBER {middle * (not self.is_glr)} STOP {first} {rival}",
            "| OPEN error STOP { $$ = 0; yyerrok; }",
            *(f"| W{n} W{n} {{ $$ = 0; }}" for n in range(70 if mix["size"] else 0)), ";",
            "nothing: %empty;" * ("nothing" in rival)]

    def _tokens(self, scope: str = "") -> str:
        codes = ", ".join(scope + self._if("token prefix", "T_") + name for name in INPUT.split())
        return (f"static const int codes[] = {{ {codes}, 0 }}; static int next; "
                + self._if("parameters", "++*calls;"))

    def _member(self) -> str:
        return {"": "", "union": "." + self._if("token prefix", "T_") + "NUMBER"}.get(
            self.mix["values"], ".number")

    def _c_functions(self) -> list[str]:
        mix, prefix = self.mix, self.prefix
        argument = self._if("parameters", "&count")
        value = "(*value)" if mix["pure"] else f"{prefix}lval"
        status = f"status = {prefix}parse({argument});"
        if mix["interface"] == "push":
            given = ["&value", self._if("locations", "&place")] if mix["pure"] else []
            scanned = f"{prefix}lex({', '.join(filter(None, [*given, argument]))})"
            arguments = ", ".join(
                filter(None, ["state", self._if("pure", scanned), *given, argument]))
            status = (
                f"{{ {prefix}pstate *state = {prefix}pstate_new(); "
                + self._if("pure", f"static {self.types}STYPE value; "
                           + self._if("locations", f"static {self.types}LTYPE place; "))
                + f"do {{ {'' if mix['pure'] else f'{prefix}char = {scanned};'} "
                f"status = {prefix}push_parse({arguments}); }} while (status == YYPUSH_MORE); "
                f"{prefix}pstate_delete(state); }}")
        counted = self._if("parameters", "++*calls;") + " ++errors;"
        return [
            f"{self._scanner()} {{ {self._tokens()} {value}{self._member()} = 21; "
            f"{self._if('pure', self._if('locations', 'place->first_line = 1;'))} "
            "return codes[next++]; }",
            f"{self._reporter()} {{ (void) message; {'(void) place;' * self._error_has_location()} "
            f"{counted} }}",
            f"static int yyreport_syntax_error({self._list(['const yypcontext_t *at'])}) "
            f"{{ {counted} return yypcontext_expected_tokens(at, YY_NULLPTR, 0) < 0 "
            "|| !yysymbol_name(yypcontext_token(at)); }" * (mix["errors"] == "custom"),
            f"int main(void) {{ int status{self._if('parameters', ', count = 0')}; {status} "
            "return status != 0 || total != 42 || errors != 1 || seen < 0; }"]

    def _cxx_functions(self) -> list[str]:
        mix, parser = self.mix, self.parser
        number = f"{parser}::token::{self._if('token prefix', 'T_')}NUMBER"
        place = self._if("locations", f", {parser}::location_type()")
        if mix["constructors"]:
            result = (f"if (code == {number}) return {parser}::symbol_type(code, 21{place}); "
                      f"return {parser}::symbol_type(code{place});")
        else:
            result = (f"if (code == {number}) value->emplace<int>(21);"
                      if mix["values"] == "variant" else f"(*value){self._member()} = 21;")
            result += self._if("locations", " place->begin.line = 1;") + " return code;"
        return [
            f"{self._scanner()} {{ {self._tokens(f'{parser}::token::')} "
            f"const int code = codes[next++]; {result} }}",
            f"void {parser}::error({self._if('locations', 'const location_type &, ')}"
            "const std::string &) { ++errors; }",
            f"void {parser}::report_syntax_error(const context &at) const "
            "{ errors += 0 <= at.expected_tokens(YY_NULLPTR, 0) && symbol_name(at.token()); }"
            * (mix["errors"] == "custom"),
            f"int main() {{ {self._if('parameters', 'int count = 0;')} "
            f"{parser} instance{self._if('parameters', '(&count)')}; "
            "return instance.parse() != 0 || total != 42 || errors != 1 || seen < 0; }"]
