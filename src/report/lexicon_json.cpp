#include "report/lexicon_json.hpp"

namespace anoa {
namespace {

Json token_rule_json(const TokenRule& rule) {
  return {{"token", index_or_null(rule.token)},
          {"text", rule.text},
          {"literal", rule.is_literal},
          {"caseless", rule.is_caseless},
          {"modes", array_of(rule.modes, index_or_null<ModeTag>)},
          {"pop", rule.pops},
          {"push", index_or_null(rule.push)},
          {"ends_line", rule.ends_line},
          {"fallback", index_or_null(rule.fallback)}};
}

Json dfa_state_json(const Dfa& dfa, DfaState state) {
  Json moves = Json::array();
  for (const auto& [target, bytes] : dfa.moves[state]) {
    for (const auto [first, last] : bytes.ranges()) moves.push_back({first, last, target.index()});
  }
  return {{"rule", index_or_null(dfa.winner(state))}, {"moves", std::move(moves)}};
}

}  // namespace

Json lexicon_json(const Lexicon& lexicon) {
  const auto mode_json = [&](Mode mode) -> Json {
    return {{"name", lexicon.modes[mode]},
            {"start", lexicon.dfa.starts[lexicon.entry(mode, false)].index()},
            {"line_start", lexicon.dfa.starts[lexicon.entry(mode, true)].index()}};
  };
  return {{"encoding", lexicon.is_utf8 ? "utf-8" : "bytes"},
          {"modes", array_of(lexicon.modes.ids(), mode_json)},
          {"external", array_of(lexicon.externals, index_or_null<TerminalTag>)},
          {"rules", array_of(lexicon.rules, token_rule_json)},
          {"states", array_of(lexicon.dfa.states(),
                              [&](DfaState state) { return dfa_state_json(lexicon.dfa, state); })}};
}

}  // namespace anoa
