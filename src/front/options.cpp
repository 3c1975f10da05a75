#include "front/options.hpp"

#include <charconv>
#include <stdexcept>

#include "base/text.hpp"
#include "grammar/repair_rules.hpp"

namespace anoa {
namespace {

/// The value of `E` that a variable's keyword stands for, if the variable is defined.
template <class E>
std::optional<E> chosen(const Variables& variables, std::string_view name,
                        std::initializer_list<std::pair<std::string_view, E>> meanings) {
  if (variables.find(name) == nullptr) return std::nullopt;
  for (const auto& [keyword, meaning] : meanings) {
    if (variables[name] == keyword) return meaning;
  }
  throw std::logic_error(sformat("{} has no meaning for '{}'", name, variables[name]));
}

Options::Text given_text(const Variables& variables, std::string_view name) {
  const Definition* definition = variables.find(name);
  return definition == nullptr ? Options::Text() : Given{definition->value, definition->span};
}

Given<std::string> text_or_default(const Variables& variables, std::string_view name) {
  return given_text(variables, name).value_or(Given{std::string(variables[name])});
}

std::optional<bool> given_flag(const Variables& variables, std::string_view name) {
  return variables.find(name) == nullptr ? std::nullopt : std::optional(variables.flag(name));
}

void resolve_table(const Variables& variables, Options& options) {
  using enum Options::Method;
  using enum Options::Defaults;
  options.method = chosen<Options::Method>(
      variables, "lr.type",
      {{"lr0", lr0}, {"slr", slr}, {"lalr", lalr}, {"ielr", ielr}, {"canonical-lr", canonical}});
  options.default_reductions = chosen<Options::Defaults>(
      variables, "lr.default-reduction",
      {{"most", most}, {"consistent", consistent}, {"accepting", accepting}});
  options.keeps_unreachable_states = variables.flag("lr.keep-unreachable-state");
}

void resolve_errors(const Variables& variables, Options& options) {
  using enum Options::Messages;
  using enum Options::Lac;
  options.given_messages = chosen<Options::Messages>(variables, "parse.error",
                                                     {{"simple", simple},
                                                      {"verbose", verbose},
                                                      {"detailed", detailed},
                                                      {"exact", exact},
                                                      {"custom", custom}});
  options.lac = chosen<Options::Lac>(variables, "parse.lac",
                                     {{"none", none}, {"full", full}, {"on-error", on_error}})
                    .value_or(none);
  options.names_openers = variables.flag("parse.error.opener");
  options.lac_capacity = variables["parse.lac.es-capacity-initial"];
  options.traces_lac_memory = variables["parse.lac.memory-trace"] == "full";
  options.traces = variables.flag("parse.trace");
  options.asserts = variables.flag("parse.assert");
}

void resolve_repair(const Variables& variables, Options& options) {
  const auto number = [&](std::string_view name, std::size_t fallback, std::size_t highest) {
    if (variables.find(name) == nullptr) return fallback;
    const std::string_view text = variables[name];
    std::size_t value = 0;
    const bool is_whole = std::from_chars(text.data(), text.data() + text.size(), value).ptr ==
                          text.data() + text.size();
    return is_whole && value <= highest ? value : 0;
  };
  options.repairs = variables.flag("parse.repair");
  options.repair_distance =
      number("parse.repair.distance", repair::kDefaultDistance, repair::kLongestDistance);
  options.repair_budget =
      number("parse.repair.budget", repair::kDefaultBudget, repair::kLargestBudget);
  options.builds_tree = variables.flag("api.tree");
}

void resolve_interface(const Variables& variables, Options& options) {
  using enum Options::Purity;
  using enum Options::Interface;
  options.purity = chosen<Options::Purity>(variables, "api.pure",
                                           {{"false", impure}, {"true", pure}, {"full", full}})
                       .value_or(impure);
  options.interface = chosen<Options::Interface>(variables, "api.push-pull",
                                                 {{"pull", pull}, {"push", push}, {"both", both}})
                          .value_or(pull);
  options.has_raw_tokens = variables.flag("api.token.raw");
  options.has_token_constructors = variables.flag("api.token.constructor");
  options.has_bison_tables = given_flag(variables, "api.bison-tables");
  options.header_include = given_text(variables, "api.header.include");
}

void resolve_values(const Variables& variables, Options& options) {
  using enum Options::Values;
  const Definition* type = variables.find("api.value.type");
  if (type != nullptr && type->form == ValueForm::code) {
    options.values = code;
    options.value_type = type->value;
  } else {
    options.values = chosen<Options::Values>(variables, "api.value.type",
                                             {{"none", declared},
                                              {"union-directive", declared},
                                              {"yystype", declared},
                                              {"union", union_of_types},
                                              {"variant", variant}})
                         .value_or(unspecified);
  }
  options.union_name = given_text(variables, "api.value.union.name");
  options.moves_values = variables.flag("api.value.automove");
}

void resolve_locations(const Variables& variables, Options& options) {
  options.has_locations = variables.flag("locations");
  options.location_type = given_text(variables, "api.location.type");
  options.location_file = given_text(variables, "api.location.file");
  if (options.location_file && variables.find("api.location.file")->form == ValueForm::keyword) {
    options.location_file->value.clear();
  }
  options.location_include = given_text(variables, "api.location.include");
  options.filename_type = variables["api.filename.type"];
  options.compares_locations = given_flag(variables, "define_location_comparison");
}

}  // namespace

Options resolve_options(const Variables& variables) {
  Options options{.prefix = text_or_default(variables, "api.prefix"),
                  .token_prefix = text_or_default(variables, "api.token.prefix"),
                  .symbol_prefix = given_text(variables, "api.symbol.prefix"),
                  .namespace_name = given_text(variables, "api.namespace"),
                  .class_name = given_text(variables, "api.parser.class")};
  options.has_caseless_literals = variables["scanner.case"] == "insensitive";
  options.scans_bytes = variables["scanner.encoding"] == "bytes";
  resolve_table(variables, options);
  resolve_errors(variables, options);
  resolve_repair(variables, options);
  resolve_interface(variables, options);
  resolve_values(variables, options);
  resolve_locations(variables, options);
  return options;
}

}  // namespace anoa
