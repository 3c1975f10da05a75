#include "report/json.hpp"

#include "report/json_parts.hpp"

namespace anoa {
namespace {

Json rule_json(const Spec& spec, Rule rule) {
  const Line line = spec.source->line_at(spec.rules[rule].span.begin);
  return {{"number", rule.index()},
          {"text", describe(spec.grammar, rule)},
          {"file", line.file},
          {"line", line.number}};
}

Json actions_json(const Spec& spec, std::span<const Action> actions) {
  return array_of(actions, [&](Action action) -> Json {
    if (action.is_shift()) return {{"action", "shift"}};
    return {{"action", "reduce"}, {"rule", rule_json(spec, action.rule)}};
  });
}

Json tokens_json(const Grammar& grammar, std::span<const Terminal> tokens) {
  return array_of(tokens, [&](Terminal token) { return grammar.name(token); });
}

Json witness_json(const Grammar& grammar, const Witness& witness) {
  const auto accepts = [](std::span<const Run> runs) {
    return std::ranges::count(runs, Ending::accepted, &Run::ending) > 0;
  };
  return {{"tokens", tokens_json(grammar, witness.input)},
          {"position", witness.position},
          {"table_accepts", accepts(witness.of_table)},
          {"canonical_accepts", accepts(witness.of_canonical)}};
}

}  // namespace

std::string verdict_json(const Spec& spec, const Table& table, const Verdict& verdict,
                         Method method) {
  const Grammar& grammar = spec.grammar;
  const auto difference_json = [&](const Difference& difference) -> Json {
    return {{"state", difference.state.index()},
            {"token", grammar.name(difference.terminal)},
            {"table", actions_json(spec, difference.of_table)},
            {"canonical", actions_json(spec, difference.of_canonical)},
            {"example", difference.witness ? witness_json(grammar, *difference.witness) : Json()}};
  };
  const auto loop_json = [&](const Loop& loop) -> Json {
    return {{"state", loop.state.index()},
            {"token", grammar.name(loop.terminal)},
            {"rule", rule_json(spec, loop.rule)}};
  };
  return dump({{"format", 1},
               {"method", keyword_of(method)},
               {"states", table.state_count()},
               {"verified", verdict.holds()},
               {"differences", array_of(verdict.differences, difference_json)},
               {"loops", array_of(verdict.loops, loop_json)},
               {"faults", verdict.faults}});
}

}  // namespace anoa
