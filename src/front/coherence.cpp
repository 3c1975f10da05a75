#include "front/coherence.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "grammar/repair_rules.hpp"

namespace anoa {
namespace {

class CoherenceCheck {
 public:
  CoherenceCheck(const Spec& spec, Diagnostics& diagnostics)
      : spec_(spec), settings_(spec.settings), options_(spec.options), diagnostics_(diagnostics) {}

  void run() {
    check_value_type();
    check_names();
    check_merges();
    check_labels();
    check_scanner();
    check_mending();
    const bool lac = options_.lac == Options::Lac::full;
    const bool variants = options_.values == Options::Values::variant;
    const bool locations = options_.has_locations;
    const bool has_header = settings_.header;
    require("parse.lac.es-capacity-initial", lac, "'%define parse.lac full'");
    require("parse.lac.memory-trace", lac, "'%define parse.lac full'");
    require("parse.error",
            !settings_.token_table || options_.messages() == Options::Messages::simple ||
                options_.messages() == Options::Messages::verbose,
            "to be 'simple' or 'verbose' with %token-table");
    if (options_.names_openers) {
      require("parse.error.opener", options_.messages() == Options::Messages::exact,
              "'%define parse.error exact'");
      require("parse.error.opener", locations, "%locations");
      require("parse.error.opener", !settings_.skeleton->is_generalized, "a parser without GLR");
    }
    require("api.header.include", has_header, "a header; add %header or -d");
    for (const char* name : {"api.location.type", "api.filename.type"}) {
      require(name, locations, "%locations");
    }
    for (const char* name : {"api.location.file", "api.location.include"}) {
      require(name, locations && !options_.location_type, "%locations, and no api.location.type");
    }
    if (options_.has_token_constructors) {
      require("api.token.constructor", variants, "'%define api.value.type variant'");
    }
    if (options_.moves_values) check_moves();
    require("parse.lac.es-capacity-initial", is_capacity(options_.lac_capacity),
            "a positive number");
    if (spec_.has_several_starts() && (!settings_.skeleton->has_several_starts ||
                                       options_.interface != Options::Interface::pull)) {
      diagnostics_.error({},
                         sformat("several start symbols need a pull parser with the skeleton {}",
                                 list_skeletons(settings_.targets, &Skeleton::has_several_starts)));
    }
    if (settings_.expectation.reduce_reduce && !settings_.glr_parser) {
      diagnostics_.warn(Warning::other, settings_.expectation.reduce_reduce->span,
                        "%expect-rr is for GLR parsers only");
    }
  }

 private:
  static bool is_capacity(std::string_view text) {
    return !text.empty() && text[0] != '0' && std::ranges::all_of(text, is_word_character);
  }

  void require(std::string_view name, bool satisfied, std::string_view what) {
    const Definition* definition = settings_.variables.find(name);
    if (definition == nullptr || satisfied) return;
    diagnostics_.refuse(definition->span, sformat("{} needs {}", name, what));
  }

  void check_value_type() {
    const bool has_union = !spec_.code.union_members.empty();
    const bool is_union = options_.values == Options::Values::union_of_types;
    require("api.value.type", !has_union, "a grammar without %union");
    require("api.value.type", is_union || !settings_.target->has_only_unions,
            sformat("to be 'union' in {}", settings_.target->title));
    require("api.value.union.name", has_union || is_union, "a union");
    require("api.value.type", !is_union || !settings_.yacc,
            "a parser without %yacc or -y to be 'union'");
    require("api.value.type",
            options_.values != Options::Values::variant || settings_.skeleton->has_variants,
            sformat("the skeleton {} to be 'variant'",
                    list_skeletons(settings_.targets, &Skeleton::has_variants)));
  }

  void check_scanner() {
    const bool has_scanner = spec_.lexicon != nullptr;
    for (const char* name : {"scanner.case", "scanner.encoding"})
      require(name, has_scanner, "a pattern or a %skip");
    if (settings_.adds_main && !has_scanner) {
      diagnostics_.refuse(
          Span::command_line(),
          "--main needs the built-in scanner: give the grammar a pattern or a %skip");
    }
    if (!has_scanner) return;
    if (settings_.adds_main && !spec_.code.parse_parameters.empty()) {
      diagnostics_.refuse(spec_.sources->span_of(spec_.code.parse_parameters[0].name),
                          "the program of --main has no argument to give for this parameter");
    }
    const std::string_view own_scanner = "a grammar without patterns";
    require("api.push-pull", options_.interface == Options::Interface::pull, own_scanner);
    for (const char* name :
         {"api.location.type", "api.location.file", "api.location.include", "api.filename.type"}) {
      require(name, false, own_scanner);
    }
  }

  void check_mending() {
    for (const char* name : {"parse.repair.distance", "parse.repair.budget"})
      require(name, options_.repairs, "'%define parse.repair'");
    require("parse.repair.distance", options_.repair_distance > 0,
            sformat("a number from 1 to {}", repair::kLongestDistance));
    require("parse.repair.budget", options_.repair_budget > 0,
            sformat("a number from 1 to {}", repair::kLargestBudget));
    require("api.tree", !options_.builds_tree || !spec_.has_several_starts(), "one start symbol");
    if (!options_.mends()) return;
    const char* name = options_.repairs ? "parse.repair" : "api.tree";
    require(name, !settings_.skeleton->is_generalized && !settings_.glr_parser,
            "a deterministic parser; GLR parsers can neither repair nor build trees");
    if (!spec_.lexicon) return;
    // A token that is read ahead is scanned before the parser can say whether it is a keyword.
    for (const TokenRule& rule : spec_.lexicon->rules) {
      if (!rule.fallback) continue;
      const TokenRule& other = spec_.lexicon->rules[rule.fallback];
      if (rule.action || rule.push != other.push || rule.pops != other.pops) {
        diagnostics_.error(
            rule.span,
            sformat("with {}, a soft keyword cannot have an action or change the mode", name));
      }
    }
  }

  void check_names() {
    if (settings_.name_prefix) require("api.prefix", false, "a parser without %name-prefix or -p");
    require("api.prefix", is_c_identifier(options_.prefix.value), "an identifier");
    if (!options_.namespace_name) return;
    std::string_view space = options_.namespace_name->value;
    if (space.starts_with("::")) space.remove_prefix(2);
    const std::string parts = replace_all(space, "::", "\n");
    const auto is_name = [](std::string_view part) { return is_c_identifier(trim(part)); };
    require("api.namespace", std::ranges::all_of(split(parts, '\n'), is_name) && !parts.empty(),
            "identifiers separated by '::'");
  }

  void check_labels() {
    bool are_used =
        options_.messages() == Options::Messages::exact || settings_.target->always_uses_labels ||
        (options_.messages() == Options::Messages::custom && options_.expects_exactly());
    std::vector<Token> labels;
    for (const Symbol symbol : spec_.symbols.ids()) {
      const Token& label = spec_.symbols[symbol].label;
      if (label && spec_.grammar.is_terminal(symbol)) {
        diagnostics_.error(
            label.span, sformat("%label is for a nonterminal or several tokens; give {} an alias",
                                spec_.grammar.name(symbol)));
      } else if (label) {
        labels.push_back(label);
      }
    }
    for (const TokenSet& set : spec_.code.token_sets) labels.push_back(set.label);
    for (const Token& label : labels) {
      if (label.inside().empty()) {
        diagnostics_.error(label.span, "this label is empty");
      } else if (!std::exchange(are_used, true)) {
        diagnostics_.warn(Warning::other, label.span,
                          "labels have no effect without '%define parse.error exact'");
      }
    }
  }

  void check_moves() {
    for (const RuleInfo& rule : spec_.rules) {
      if (!rule.action) continue;
      std::set<int> moved;
      for (const Reference& reference : rule.action->references()) {
        if (reference.kind != Reference::Kind::value || reference.is_result ||
            reference.use != Reference::Use::written || moved.insert(reference.position).second) {
          continue;
        }
        diagnostics_.warn(
            Warning::other, reference.span,
            sformat("with api.value.automove, ${} may be moved from already", reference.position));
      }
    }
  }

  /// One function cannot return two types.
  void check_merges() {
    std::map<std::string_view, Rule> first_uses;
    const auto type_of = [&](Rule rule) {
      return spec_.symbols[spec_.grammar.symbol(spec_.grammar.lhs(rule))].type;
    };
    for (const Rule rule : spec_.rules.ids()) {
      const std::string_view merger = spec_.rules[rule].merger;
      if (merger.empty() || !settings_.glr_parser) continue;
      const Rule first = first_uses.try_emplace(merger, rule).first->second;
      if (type_of(first) == type_of(rule)) continue;
      diagnostics_
          .error(spec_.rules[rule].span, sformat("%merge <{}> yields <{}> here and <{}> elsewhere",
                                                 merger, type_of(rule), type_of(first)))
          .note(spec_.rules[first].span, "the other use");
    }
  }

  const Spec& spec_;
  const Settings& settings_;
  const Options& options_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_coherence(const Spec& spec, Diagnostics& diagnostics) {
  CoherenceCheck(spec, diagnostics).run();
}

}  // namespace anoa
