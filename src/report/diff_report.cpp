#include "report/diff_report.hpp"

#include "base/text.hpp"
#include "explain/diff/grouping.hpp"
#include "report/json_parts.hpp"
#include "report/phrases.hpp"
#include "report/text_phrases.hpp"
#include "report/tree_drawing.hpp"

namespace anoa {
namespace {

constexpr std::array<std::string_view, 2> kSides{"old", "new"};

/// A token that keeps its name or its pattern is the same, whatever its alias.
TokenPairs tokens_alike(const Spec& before, const Spec& after) {
  const auto keys_of = [](const Spec& spec) {
    std::vector<std::pair<std::string, Terminal>> keys;
    for (const Terminal token : spec.grammar.terminals()) {
      if (!spec.info(token).identifier.empty())
        keys.emplace_back(spec.info(token).identifier, token);
    }
    if (!spec.lexicon) return keys;
    for (const TokenRule& rule : spec.lexicon->rules) {
      if (rule.token) keys.emplace_back((rule.is_literal ? '"' : '/') + rule.text, rule.token);
    }
    return keys;
  };
  std::map<std::string, Terminal> known;
  for (auto& key : keys_of(before)) known.insert(std::move(key));
  TokenPairs pairs;
  for (const auto& [key, token] : keys_of(after)) {
    if (const auto found = known.find(key); found != known.end())
      pairs.emplace_back(found->second, token);
  }
  return pairs;
}

std::vector<std::pair<std::string_view, std::string_view>> renamed_tokens(const GrammarDiff& diff) {
  std::vector<std::pair<std::string_view, std::string_view>> names;
  const Grammar& before = diff.specs[0]->grammar;
  for (const Terminal token : before.terminals()) {
    const Symbol partner = diff.tables.same.symbols[Grammar::symbol(token)];
    if (partner && diff.specs[1]->grammar.name(partner) != before.name(token))
      names.emplace_back(before.name(token), diff.specs[1]->grammar.name(partner));
  }
  return names;
}

std::string conflict_lines(const Spec& spec, std::span<const ConflictKind> kinds,
                           std::string_view heading) {
  std::map<std::vector<Action>, std::vector<std::string>> tokens;
  for (const ConflictKind& kind : kinds)
    tokens[kind.actions].push_back(spec.grammar.name(kind.terminal));
  std::string text;
  for (const auto& [actions, names] : tokens) {
    text += sformat("{} on {}, between:\n", heading, some_of(names));
    for (const Action action : actions) {
      if (action.is_shift()) text += "  reading on\n";
      if (action.is_reduce())
        text += sformat("  ending {} ({})\n", describe(spec.grammar, action.rule),
                        place_of(spec, action.rule));
    }
    text += '\n';
  }
  return text;
}

std::string conclusion_of(const GrammarDiff& diff) {
  if (!diff.tables.specimens.empty()) return "The parsers differ.\n";
  const std::string_view subject = diff.scanning ? "tokens" : "inputs";
  return diff.tables.is_proved_equal
             ? sformat("Proved: the parsers accept the same {}, and group them in the same way.\n",
                       subject)
             : sformat(
                   "No difference was found in the {} that the parsers accept, or in how they "
                   "group them.\n"
                   "That is no proof; --steps=N searches further.\n",
                   subject);
}

Json specimen_json(const GrammarDiff& diff, const std::optional<Specimen>& specimen) {
  if (!specimen) return {};
  const std::size_t side = specimen->trees[1] ? 1 : 0;
  const Spec& spec = *diff.specs.at(side);
  const Sentence tokens = specimen->tokens(side);
  const auto spelling = spelled(spec, tokens);
  Json json{{"tokens", array_of(tokens, [&](Terminal token) { return spec.grammar.name(token); })},
            {"text", spelling ? Json(spelling->text) : Json()},
            {"shortest", specimen->is_shortest}};
  for (const std::size_t of : {0, 1}) {
    const std::optional<Derivation>& tree = specimen->trees.at(of);
    json[sformat("{}_tree", kSides.at(of))] =
        tree ? Json(describe(diff.specs.at(of)->grammar, *tree)) : Json();
  }
  return json;
}

Json conflict_kinds_json(const Grammar& grammar, std::span<const ConflictKind> kinds) {
  return array_of(kinds, [&](const ConflictKind& kind) -> Json {
    Json rules = Json::array();
    for (const Action action : kind.actions) {
      if (action.is_reduce()) rules.push_back(describe(grammar, action.rule));
    }
    return {{"token", grammar.name(kind.terminal)},
            {"shift", kind.actions[0].is_shift()},
            {"rules", rules}};
  });
}

}  // namespace

GrammarDiff diff_grammars(std::array<const Spec*, 2> specs, const TablePair& tables,
                          std::size_t steps) {
  GrammarDiff diff{specs, diff_tables(tables, tokens_alike(*specs[0], *specs[1]), steps)};
  if (!specs[0]->lexicon || !specs[1]->lexicon) return diff;
  diff.scanning = diff_lexicons(
      {specs[0]->lexicon.get(), specs[1]->lexicon.get()}, [&](std::size_t side, Terminal token) {
        const Symbol partner =
            side == 0 ? diff.tables.same.symbols[Grammar::symbol(token)] : Symbol();
        return partner ? specs[1]->grammar.name(partner) : specs.at(side)->grammar.name(token);
      });
  return diff;
}

std::string diff_text(const GrammarDiff& diff) {
  constexpr std::size_t kWidth = 100;
  std::string text;
  for (const auto& [before, after] : renamed_tokens(diff))
    text += sformat("The token {} is now called {}.\n\n", before, after);
  if (const std::optional<ScanningDifference>& scanning = diff.scanning) {
    text += sformat("The text {}{} was {}, and is now {}.\n\n", quoted_text(scanning->text),
                    scanning->mode == "INITIAL" ? "" : " in the mode " + scanning->mode,
                    scanning->meanings[0], scanning->meanings[1]);
  }
  const Specimens& specimens = diff.tables.specimens;
  for (const std::size_t side : {0, 1}) {
    const std::optional<Specimen>& specimen = specimens.only_in.at(side);
    if (!specimen) continue;
    text += sformat("Only the {} parser accepts this{}:\n  {}\n\n", kSides.at(side),
                    specimen->is_shortest ? ", and nothing shorter" : "",
                    input_line(*diff.specs.at(side), specimen->tokens(side)));
  }
  if (const std::optional<Specimen>& specimen = specimens.regrouped) {
    text += sformat("Both accept this, but group it differently:\n  {}\n",
                    input_line(*diff.specs[1], specimen->tokens(1)));
    const std::array grammars{&diff.specs[0]->grammar, &diff.specs[1]->grammar};
    const std::array parts = differing_parts(
        grammars, diff.tables.same, {specimen->trees[0].value(), specimen->trees[1].value()});
    for (const std::size_t side : {0, 1}) {
      text += sformat("\n  The {} parser:\n{}", kSides.at(side),
                      draw_tree(*grammars.at(side), parts.at(side), {}, "    ", kWidth));
    }
    text += '\n';
  }
  return text + conflict_lines(*diff.specs[0], diff.tables.conflicts[0], "A conflict is gone") +
         conflict_lines(*diff.specs[1], diff.tables.conflicts[1], "A conflict is new") +
         conclusion_of(diff);
}

std::string effect_text(const GrammarDiff& diff) {
  const auto& [only_in, regrouped] = diff.tables.specimens;
  if (diff.tables.is_proved_equal)
    return "The parser then accepts the same inputs, and groups them in the same way.\n";
  if (diff.tables.specimens.empty())
    return "No change was found in what the parser then accepts, or in how it groups it.\n";
  const auto line = [&](std::string_view change, const std::optional<Specimen>& specimen,
                        std::size_t side) {
    return specimen ? sformat("The parser then {}: {}\n", change,
                              input_line(*diff.specs.at(side), specimen->tokens(side)))
                    : "";
  };
  return line("no longer accepts", only_in[0], 0) + line("also accepts", only_in[1], 1) +
         line("groups this differently", regrouped, 1);
}

std::string diff_json(const GrammarDiff& diff) {
  const auto& [only_in, regrouped] = diff.tables.specimens;
  const std::optional<ScanningDifference>& scanning = diff.scanning;
  return dump(
      {{"format", 1},
       {"differs", diff.differs()},
       {"proved_equal", diff.tables.is_proved_equal && !scanning},
       {"only_old", specimen_json(diff, only_in[0])},
       {"only_new", specimen_json(diff, only_in[1])},
       {"regrouped", specimen_json(diff, regrouped)},
       {"scanning", scanning ? Json{{"text", scanning->text},
                                    {"mode", scanning->mode},
                                    {"old", scanning->meanings[0]},
                                    {"new", scanning->meanings[1]}}
                             : Json()},
       {"renamed_tokens", array_of(renamed_tokens(diff),
                                   [](const auto& names) -> Json {
                                     return {{"old", names.first}, {"new", names.second}};
                                   })},
       {"conflicts_gone", conflict_kinds_json(diff.specs[0]->grammar, diff.tables.conflicts[0])},
       {"conflicts_new", conflict_kinds_json(diff.specs[1]->grammar, diff.tables.conflicts[1])}});
}

}  // namespace anoa
