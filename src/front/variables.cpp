#include "front/variables.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace anoa {
namespace {

using enum Variable::Kind;
using enum Variable::Scope;
using enum ValueForm;

// clang-format off
constexpr auto kVariables = std::to_array<Variable>({
    {"api.bison-tables", boolean, keyword, "", "false", listed, "also write yypact and Bison's other tables; on if the code names one"},
    {"api.filename.type", any, code, "", "const std::string", listed, "the type of a position's file name"},
    {"api.header.include", any, code, "", "", listed, "how the parser includes its header"},
    {"api.location.file", mixed, string, "none", "", listed, "the file that defines the location classes"},
    {"api.location.include", any, code, "", "", listed, "how that file is included"},
    {"api.location.type", any, code, "", "", listed, "the user's own type for locations"},
    {"api.namespace", any, code, "", "", listed, "the namespace of the parser class"},
    {"api.parser.class", any, code, "", "parser", listed, "the name of the parser class"},
    {"api.prefix", any, code, "", "yy", listed, "what replaces yy in public names"},
    {"api.pure", choice, keyword, "false true full", "false", listed, "keep no state in global variables"},
    {"api.push-pull", choice, keyword, "pull push both", "pull", listed, "who calls whom: the parser or the scanner"},
    {"api.symbol.prefix", any, code, "", "", listed, "the prefix of symbol kinds"},
    {"api.token.constructor", boolean, keyword, "", "false", listed, "the scanner returns whole symbols"},
    {"api.token.prefix", any, code, "", "", all, "the prefix of token names"},
    {"api.token.raw", boolean, keyword, "", "false", listed, "token codes are symbol numbers"},
    {"api.tree", boolean, keyword, "", "false", all, "add a parser that runs no actions, and builds a tree"},
    {"api.value.automove", boolean, keyword, "", "false", listed, "move from each $n"},
    {"api.value.type", mixed, code, "none union union-directive variant yystype", "", listed, "the type of semantic values"},
    {"api.value.union.name", any, keyword, "", "", listed, "the tag of the union"},
    {"define_location_comparison", boolean, keyword, "", "false", listed, "give locations == and !="},
    {"locations", boolean, keyword, "", "false", listed, "track locations"},
    {"lr.default-reduction", choice, keyword, "most consistent accepting", "most", all, "where a state may reduce on any token"},
    {"lr.keep-unreachable-state", boolean, keyword, "", "false", all, "keep the states that precedence cuts off"},
    {"lr.type", choice, keyword, "lr0 slr lalr ielr canonical-lr", "ielr", all, "the method that builds the table"},
    {"parse.assert", boolean, keyword, "", "false", listed, "check the use of variants at run time"},
    {"parse.error", choice, keyword, "simple verbose detailed exact custom", "simple", all, "what a syntax error says"},
    {"parse.error.opener", boolean, keyword, "", "false", all, "say which token a missing closing token would close"},
    {"parse.lac", choice, keyword, "none full on-error", "none", listed, "try tokens on the stack: before reducing, or after an error"},
    {"parse.lac.es-capacity-initial", any, keyword, "", "20", listed, "the first size of that check's stack"},
    {"parse.lac.memory-trace", choice, keyword, "failures full", "failures", listed, "trace that stack's growth"},
    {"parse.repair", boolean, keyword, "", "false", all, "recover from a syntax error by inserting and deleting tokens"},
    {"parse.repair.budget", any, keyword, "", "500000", all, "the steps that the search for one repair may take"},
    {"parse.repair.distance", any, keyword, "", "50", all, "how many tokens a repair reads, the wrong one included"},
    {"parse.trace", boolean, keyword, "", "false", listed, "compile the debug trace in"},
    {"scanner.case", choice, keyword, "sensitive insensitive", "sensitive", all, "whether the built-in scanner matches literals in any letter case"},
    {"scanner.encoding", choice, keyword, "utf-8 bytes", "utf-8", all, "whether patterns match code points or bytes"},
});
// clang-format on

constexpr auto kOldNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"api.push_pull", "api.push-pull"},
    {"api.tokens.prefix", "api.token.prefix"},
    {"filename_type", "api.filename.type"},
    {"lex_symbol", "api.token.constructor"},
    {"location_type", "api.location.type"},
    {"lr.default-reductions", "lr.default-reduction"},
    {"lr.keep-unreachable-states", "lr.keep-unreachable-state"},
    {"lr.keep_unreachable_states", "lr.keep-unreachable-state"},
    {"namespace", "api.namespace"},
    {"parser_class_name", "api.parser.class"},
    {"stype", "api.value.type"},
    {"variant", "api.value.type"},
});

std::string spelling(const Definition& definition) {
  const std::string head = "%define " + definition.name;
  if (definition.form == code) return sformat("{} {{{}}}", head, definition.value);
  if (definition.form == string) return sformat("{} \"{}\"", head, definition.value);
  return definition.value.empty() ? head : sformat("{} {}", head, definition.value);
}

void modernise_name(Definition& definition, std::span<const Variable* const> known) {
  const auto renamed = std::ranges::find(known, definition.name, &Variable::old_name);
  if (renamed != known.end() && !definition.name.empty()) definition.name = (*renamed)->name;
  const auto old =
      std::ranges::find(kOldNames, definition.name, [](auto pair) { return pair.first; });
  if (old == kOldNames.end()) return;
  if (definition.name == "variant") definition.value = "variant";
  definition.name = old->second;
}

/// Gives the value its proper form, and returns whether the variable can have it.
bool check_value(const Variable& variable, Definition& definition, Diagnostics& diagnostics) {
  const std::vector<std::string_view> keywords =
      split(variable.kind == boolean ? "true false" : variable.keywords, ' ');
  const auto is_keyword = [&](std::string_view word) {
    return std::ranges::find(keywords, word) != keywords.end();
  };
  if (definition.name == "lr.type" && definition.value == "lr(0)") definition.value = "lr0";
  const bool in_own_form = definition.form == variable.form && variable.kind == mixed;
  const bool form_matters = variable.name == "api.value.union.name" || variable.kind == mixed;
  if (in_own_form || (variable.kind == any && (!form_matters || definition.form == keyword))) {
    definition.form = variable.form;
    return true;
  }
  const bool names_keyword =
      is_keyword(definition.value) || (definition.value.empty() && is_keyword("true"));
  if (variable.kind != any && names_keyword) {
    definition.form = keyword;
    return true;
  }
  std::string expected = variable.kind == any ? "a bare name" : alternatives(keywords);
  if (variable.kind == mixed) {
    expected += variable.form == code ? ", or code in braces" : ", or a string";
  }
  diagnostics
      .error(definition.span,
             sformat("{} cannot be '{}'; expected {}", variable.name, definition.value, expected))
      .did_you_mean(names_keyword ? "" : closest_match(definition.value, keywords));
  return false;
}

}  // namespace

std::vector<const Variable*> all_variables(Targets targets) {
  std::vector<const Variable*> variables;
  variables.reserve(kVariables.size());
  for (const Variable& variable : kVariables) variables.push_back(&variable);
  for (const Target* target : targets) {
    for (const Variable& variable : target->own_variables) variables.push_back(&variable);
  }
  std::ranges::sort(variables, {}, &Variable::name);
  return variables;
}

const Variable* Variables::find_variable(std::string_view name) const {
  const auto found = std::ranges::find(known_, name, &Variable::name);
  return found == known_.end() ? nullptr : *found;
}

Definition parse_definition(std::string_view argument, Definition::Origin origin) {
  const std::size_t equals = std::min(argument.find('='), argument.size());
  std::string_view value = argument.substr(std::min(equals + 1, argument.size()));
  ValueForm form = keyword;
  if (value.starts_with('{') && value.ends_with('}')) form = code;
  if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) form = string;
  if (form != keyword) value = value.substr(1, value.size() - 2);
  return {std::string(argument.substr(0, equals)), std::string(value), form, Span::command_line(),
          origin};
}

void Variables::define(Definition definition, Diagnostics& diagnostics) {
  const std::string written = spelling(definition);
  const bool had_method_alias = definition.value == "lr(0)";
  modernise_name(definition, known_);
  const Variable* variable = find_variable(definition.name);
  if (variable == nullptr) {
    std::vector<std::string_view> names;
    names.reserve(known_.size());
    for (const Variable* known : known_) names.push_back(known->name);
    diagnostics.refuse(definition.span, sformat("unknown %define variable '{}'", definition.name))
        .did_you_mean(closest_match(definition.name, names));
    return;
  }
  definition.variable = variable;
  if (!check_value(*variable, definition, diagnostics)) return;
  if (const std::string proper = spelling(definition); proper != written && !had_method_alias) {
    diagnostics
        .warn(Warning::deprecated, definition.span,
              sformat("this spelling is deprecated; write '{}'", proper))
        .fix(proper);
  }
  if (definition.value.empty() && variable->kind != any && definition.form == keyword) {
    definition.value = "true";
  }

  const auto [slot, is_new] = definitions_.try_emplace(definition.name, definition);
  Definition& earlier = slot->second;
  if (is_new) return;
  if (definition.origin != Definition::Origin::grammar) {
    earlier = std::move(definition);  // The last one on the command line counts.
  } else if (earlier.origin != Definition::Origin::forced) {
    const std::string message = sformat("{} is already defined", definition.name);
    Diagnostic& report = earlier.value == definition.value
                             ? diagnostics.warn(Warning::other, definition.span, message).fix("")
                             : diagnostics.error(definition.span, message);
    report.note(earlier.span, earlier.origin == Definition::Origin::grammar
                                  ? "the first definition"
                                  : "by -D; use -F to override the grammar");
  }
}

void Variables::imply(std::string_view name, std::string_view value, Span span) {
  definitions_.try_emplace(std::string(name),
                           Definition{std::string(name), std::string(value), keyword, span,
                                      Definition::Origin::grammar, find_variable(name)});
}

const Definition* Variables::find(std::string_view name) const {
  const auto found = definitions_.find(name);
  return found == definitions_.end() ? nullptr : &found->second;
}

std::string_view Variables::operator[](std::string_view name) const {
  if (const Definition* definition = find(name)) return definition->value;
  if (const Variable* variable = find_variable(name)) return variable->fallback;
  throw std::logic_error(sformat("no variable is named {}", name));
}

}  // namespace anoa
