#include "syntax/directive.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"

namespace anoa {
namespace {

using D = Directive;
using O = Operands;
using enum Place;
using enum DirectiveSyntax::Age;

constexpr auto kDirectives = std::to_array<DirectiveSyntax>({
    {"binary", D::nonassoc, O::symbol_declarations, before_or_among_rules, bison},
    {"caseless", D::caseless, O::symbols, before_or_among_rules, bison},
    {"code", D::code, O::optional_name_and_code, before_or_among_rules, bison},
    {"debug", D::debug, O::none, before_rules, bison},
    {"default-prec", D::default_prec, O::none, before_or_among_rules, bison},
    {"define", D::define, O::name_and_value, before_rules, bison},
    {"defines", D::header, O::optional_string, before_rules, bison},
    {"destructor", D::destructor, O::code_and_targets, before_or_among_rules, bison},
    {"dprec", D::dprec, O::integer, in_rule, bison},
    {"empty", D::empty, O::none, in_rule, bison},
    {"error", D::error, O::symbols_and_message, before_rules, bison},
    {"error-verbose", D::error_verbose, O::none, before_rules, obsolete,
     "%define parse.error verbose"},
    {"expect", D::expect, O::integer, before_or_in_rule, bison},
    {"expect-rr", D::expect_rr, O::integer, before_or_in_rule, bison},
    {"external", D::external, O::symbol_declarations, before_or_among_rules, bison},
    {"fallback", D::fallback, O::symbols, before_or_among_rules, bison},
    {"file-prefix", D::file_prefix, O::string, before_rules, bison},
    {"fixed-output-files", D::fixed_output_files, O::none, before_rules, obsolete,
     "%output \"y.tab.c\""},
    {"glr-parser", D::glr_parser, O::none, before_rules, bison},
    {"header", D::header, O::optional_string, before_rules, bison},
    {"initial-action", D::initial_action, O::code, before_rules, bison},
    {"inline", D::inline_, O::none, after_rule_keyword, bison},
    {"insert", D::insert, O::code_and_targets, before_or_among_rules, bison},
    {"label", D::label, O::symbols_and_string, before_or_among_rules, bison},
    {"language", D::language, O::string, before_rules, bison},
    {"left", D::left, O::symbol_declarations, before_or_among_rules, posix},
    {"lex-param", D::lex_param, O::codes, before_rules, bison},
    {"locations", D::locations, O::none, before_rules, bison},
    {"merge", D::merge, O::tag, in_rule, bison},
    {"mode", D::mode, O::names, before_rules, bison},
    {"name-prefix", D::name_prefix, O::string, before_rules, bison},
    {"no-default-prec", D::no_default_prec, O::none, before_or_among_rules, bison},
    {"no-lines", D::no_lines, O::none, before_rules, bison},
    {"no-stdlib", D::no_stdlib, O::none, before_rules, bison},
    {"nonassoc", D::nonassoc, O::symbol_declarations, before_or_among_rules, posix},
    {"nondeterministic-parser", D::nondeterministic_parser, O::none, before_rules, bison},
    {"nterm", D::nterm, O::symbol_declarations, before_or_among_rules, bison},
    {"output", D::output, O::string, before_rules, bison},
    {"param", D::param, O::codes, before_rules, bison},
    {"parse-param", D::parse_param, O::codes, before_rules, bison},
    {"pattern", D::pattern, O::name_and_pattern, before_or_among_rules, bison},
    {"pop", D::pop, O::none, after_pattern, bison},
    {"prec", D::prec, O::symbol, in_rule, posix},
    {"precedence", D::precedence, O::symbol_declarations, before_or_among_rules, bison},
    {"prefer", D::prefer, O::symbols, before_or_among_rules, bison},
    {"printer", D::printer, O::code_and_targets, before_or_among_rules, bison},
    {"pure-parser", D::pure_parser, O::none, before_rules, obsolete, "%define api.pure"},
    {"push", D::push, O::none, after_pattern, bison},
    {"require", D::require, O::string, before_rules, bison},
    {"right", D::right, O::symbol_declarations, before_or_among_rules, posix},
    {"rule", D::rule, O::none, before_or_among_rules, bison},
    {"skeleton", D::skeleton, O::string, before_rules, bison},
    {"skip", D::skip, O::patterns, before_or_among_rules, bison},
    {"start", D::start, O::symbols, before_or_among_rules, posix},
    {"term", D::token, O::symbol_declarations, before_or_among_rules, bison},
    {"token", D::token, O::symbol_declarations, before_or_among_rules, posix},
    {"token-table", D::token_table, O::none, before_rules, bison},
    {"transparent", D::transparent, O::names, before_or_among_rules, bison},
    {"type", D::type, O::symbol_declarations, before_or_among_rules, posix},
    {"union", D::union_, O::optional_name_and_code, before_or_among_rules, posix},
    {"verbose", D::verbose, O::none, before_rules, bison},
    {"yacc", D::yacc, O::none, before_rules, bison},
});
static_assert(std::ranges::is_sorted(kDirectives, {}, &DirectiveSyntax::name));

}  // namespace

const DirectiveSyntax* find_directive(std::string_view name) {
  const std::string dashed = replace_all(name, "_", "-");
  const auto found = std::ranges::lower_bound(kDirectives, dashed, {}, &DirectiveSyntax::name);
  return found != kDirectives.end() && found->name == dashed ? &*found : nullptr;
}

std::vector<std::string_view> directive_names() {
  std::vector<std::string_view> names;
  for (const DirectiveSyntax& syntax : kDirectives) {
    if (syntax.age != obsolete) names.push_back(syntax.name);
  }
  return names;
}

std::string_view closest_directive(std::string_view name) {
  return closest_match(name, directive_names());
}

}  // namespace anoa
