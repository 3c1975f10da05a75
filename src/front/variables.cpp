#include "front/variables.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace anoa {
namespace {

template <class... Backends>
constexpr std::uint8_t only(Backends... backends) {
  return static_cast<std::uint8_t>(((1U << static_cast<unsigned>(backends)) | ...));
}
constexpr std::uint8_t kC = only(Backend::c, Backend::glr_c);
constexpr std::uint8_t kCxx = only(Backend::cxx, Backend::glr_cc, Backend::glr2_cc);
constexpr std::uint8_t kVariants = only(Backend::cxx, Backend::glr2_cc);
constexpr std::uint8_t kGo = only(Backend::go);
constexpr std::uint8_t kPython = only(Backend::python);
constexpr std::uint8_t kAll = kC | kCxx | kGo | kPython;

using enum Variable::Kind;
using enum ValueForm;

// clang-format off
constexpr auto kVariables = std::to_array<Variable>({
    {"api.bison-tables", boolean, keyword, "", "false", kC, "also write yypact and Bison's other tables; on if the code names one"},
    {"api.filename.type", any, code, "", "const std::string", kCxx, "the type of a position's file name"},
    {"api.header.include", any, code, "", "", kC | only(Backend::glr_cc), "how the parser includes its header"},
    {"api.location.file", mixed, string, "none", "", kCxx, "the file that defines the location classes"},
    {"api.location.include", any, code, "", "", kCxx, "how that file is included"},
    {"api.location.type", any, code, "", "", kC | kCxx, "the user's own type for locations"},
    {"api.namespace", any, code, "", "", kCxx, "the namespace of the parser class"},
    {"api.parser.class", any, code, "", "parser", kCxx, "the name of the parser class"},
    {"api.prefix", any, code, "", "yy", kC | kCxx | kGo, "what replaces yy in public names"},
    {"api.pure", choice, keyword, "false true full", "false", kC, "keep no state in global variables"},
    {"api.push-pull", choice, keyword, "pull push both", "pull", only(Backend::c), "who calls whom: the parser or the scanner"},
    {"api.symbol.prefix", any, code, "", "", kC | kCxx, "the prefix of symbol kinds"},
    {"api.token.constructor", boolean, keyword, "", "false", kVariants, "the scanner returns whole symbols"},
    {"api.token.prefix", any, code, "", "", kAll, "the prefix of token names"},
    {"api.token.raw", boolean, keyword, "", "false", kC | kCxx, "token codes are symbol numbers"},
    {"api.value.automove", boolean, keyword, "", "false", kVariants, "move from each $n"},
    {"api.value.type", mixed, code, "none union union-directive variant yystype", "", kC | kCxx, "the type of semantic values"},
    {"api.value.union.name", any, keyword, "", "", kC | kCxx, "the tag of the union"},
    {"define_location_comparison", boolean, keyword, "", "false", kCxx, "give locations == and !="},
    {"locations", boolean, keyword, "", "false", kC | kCxx | kPython, "track locations"},
    {"lr.default-reduction", choice, keyword, "most consistent accepting", "most", kAll, "where a state may reduce on any token"},
    {"lr.keep-unreachable-state", boolean, keyword, "", "false", kAll, "keep the states that precedence cuts off"},
    {"lr.type", choice, keyword, "lr0 slr lalr ielr canonical-lr", "ielr", kAll, "the method that builds the table"},
    {"parse.assert", boolean, keyword, "", "false", kC | kCxx, "check the use of variants at run time"},
    {"parse.error", choice, keyword, "simple verbose detailed exact custom", "simple", kAll, "what a syntax error says"},
    {"parse.lac", choice, keyword, "none full on-error", "none", kC | kCxx, "try tokens on the stack: before reducing, or after an error"},
    {"parse.lac.es-capacity-initial", any, keyword, "", "20", only(Backend::c), "the first size of that check's stack"},
    {"parse.lac.memory-trace", choice, keyword, "failures full", "failures", only(Backend::c), "trace that stack's growth"},
    {"parse.recovery", choice, keyword, "bison goyacc", "bison", kGo, "whether discarding a token shifts 'error' anew"},
    {"parse.trace", boolean, keyword, "", "false", kC | kCxx | kGo, "compile the debug trace in"},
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

const Variable* find_variable(std::string_view name) {
  const auto* found = std::ranges::find(kVariables, name, &Variable::name);
  return found == kVariables.end() ? nullptr : found;
}

std::string spelling(const Definition& definition) {
  const std::string head = "%define " + definition.name;
  if (definition.form == code) return sformat("{} {{{}}}", head, definition.value);
  if (definition.form == string) return sformat("{} \"{}\"", head, definition.value);
  return definition.value.empty() ? head : sformat("{} {}", head, definition.value);
}

void modernise_name(Definition& definition) {
  const auto* old =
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

std::span<const Variable> all_variables() { return kVariables; }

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
  modernise_name(definition);
  const Variable* variable = find_variable(definition.name);
  if (variable == nullptr) {
    std::vector<std::string_view> names;
    names.reserve(std::size(kVariables));
    for (const Variable& known : kVariables) names.push_back(known.name);
    diagnostics.refuse(definition.span, sformat("unknown %define variable '{}'", definition.name))
        .did_you_mean(closest_match(definition.name, names));
    return;
  }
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
                           Definition{std::string(name), std::string(value), keyword, span});
}

void Variables::check_backend(Backend backend, Diagnostics& diagnostics) const {
  for (const auto& [name, definition] : definitions_) {
    if (find_variable(name)->applies_to(backend)) continue;
    diagnostics.refuse(
        definition.span,
        sformat("{} does not apply to a {} parser ({})", name,
                kLanguageNames.at(static_cast<std::size_t>(traits_of(backend).language)),
                traits_of(backend).skeleton));
  }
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
