#include "report/json.hpp"

#include "base/text.hpp"
#include "report/explanation_report.hpp"
#include "report/json_parts.hpp"
#include "report/text_phrases.hpp"

namespace anoa {
namespace {

Json rule_json(const Spec& spec, Rule rule) {
  const Line line = spec.sources->line_of(spec.rules[rule].span);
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

/// Written by hand, since the library would recurse on the depth of the tree.
std::string tree_json(const Grammar& grammar, const Derivation& tree) {
  const std::vector<std::uint32_t> depths = depths_in(grammar, tree);
  std::string text;
  for (std::size_t at = 0; at < tree.size(); ++at) {
    if (text.ends_with('}')) text += ',';
    text += sformat(R"({{"symbol":{})", trim(dump(grammar.name(tree[at].symbol))));
    text += tree[at].rule ? R"(,"children":[)" : "}";
    const std::uint32_t next_depth = at + 1 < tree.size() ? depths[at + 1] : 0;
    for (auto open = depths[at] + (tree[at].rule ? 1 : 0); open > next_depth; --open) text += "]}";
  }
  return text;
}

std::string explanation_json(const Spec& spec, const Table& table, const Explanation& explanation) {
  const Grammar& grammar = spec.grammar;
  const auto cell_json = [&](std::pair<State, Terminal> cell) -> Json {
    return {{"state", cell.first.index()}, {"token", grammar.name(cell.second)}};
  };
  const auto action_json = [&](const Reading& reading) -> Json {
    return {{"action", grammar.next(reading.item) ? "shift" : "reduce"},
            {"rule", rule_json(spec, grammar.rule(reading.item))}};
  };
  const auto example_json = [&](const Example& example) -> Json {
    Json json{{"tokens", tokens_json(grammar, example.tokens)},
              {"position", example.position},
              {"meets_conflict", example.meets_conflict},
              {"accepted", example.accepted}};
    if (const auto spelling = spelled(spec, example.tokens)) {
      json["text"] = spelling->text;
      json["offset"] = spelling->starts[example.position];
    }
    return json;
  };
  const auto& [first, second] = explanation.readings;
  const Conflict& shown = explanation.conflicts[0];
  auto cells = cells_of(explanation);
  const auto of_shown = std::ranges::find(cells, std::pair(shown.state, shown.terminal));
  std::rotate(cells.begin(), of_shown, of_shown + 1);
  // Format 1 has three verdicts, so further members tell of the fourth.
  const bool needs_lookahead = explanation.diagnosis == Diagnosis::lookahead;
  const std::string members = dump(
      {{"verdict", keyword_of(needs_lookahead ? Diagnosis::undecided : explanation.diagnosis)},
       {"unambiguous", needs_lookahead || explanation.diagnosis == Diagnosis::merge},
       {"lookahead", explanation.lookahead.tokens ? Json(*explanation.lookahead.tokens) : Json()},
       {"kind", kind_of(explanation)},
       {"cells", array_of(cells, cell_json)},
       {"actions", array_of(explanation.readings, action_json)},
       {"positions", {first.position, second.position}},
       {"example", explanation.example ? example_json(*explanation.example) : Json()},
       {"outcome", outcome_of(table, explanation)},
       {"removed_by", explanation.removed_by ? Json(keyword_of(*explanation.removed_by)) : Json()},
       {"fix", explanation.fix.empty() ? Json() : Json(explanation.fix)},
       {"number", explanation.number != 0 ? Json(explanation.number) : Json()},
       {"lost", explanation.lost ? tokens_json(grammar, *explanation.lost) : Json()},
       {"advice", explanation.advice.empty() ? Json() : Json(explanation.advice)}},
      -1);
  return sformat(R"({},"derivations":[{},{}]}})", members.substr(0, members.rfind('}')),
                 tree_json(grammar, first.tree), tree_json(grammar, second.tree));
}

}  // namespace

std::string explanations_json(const Spec& spec, const Table& table,
                              std::span<const Explanation> explanations) {
  std::vector<std::string> lines;
  for (const Explanation& explanation : explanations) {
    lines.push_back('\n' + explanation_json(spec, table, explanation));
  }
  return sformat("{{\"format\":1,\"conflicts\":[{}]}}\n", join(lines, ","));
}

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

std::string comparison_json(std::span<const MethodResult> results) {
  const auto result_json = [](const MethodResult& result) -> Json {
    if (!result.table) return {{"method", keyword_of(result.method)}, {"states", nullptr}};
    const ConflictCounts counts = result.table->conflicts();
    return {{"method", keyword_of(result.method)},
            {"states", result.table->state_count()},
            {"shift_reduce", counts.shift_reduce},
            {"reduce_reduce", counts.reduce_reduce},
            {"wrong_cells", result.differences}};
  };
  const std::optional<Method> weakest = weakest_sufficient(results);
  return dump({{"format", 1},
               {"methods", array_of(results, result_json)},
               {"weakest", weakest ? Json(keyword_of(*weakest)) : Json()}});
}

std::string audit_json(const AuditSummary& summary) {
  const auto finding_json = [](const AuditSummary::Finding& finding) -> Json {
    return {{"file", finding.file},
            {"damaged", finding.damaged ? Json(*finding.damaged) : Json()},
            {"fault", finding.fault}};
  };
  return dump({{"format", 1},
               {"audited", summary.audited},
               {"accepted", summary.accepted},
               {"findings", array_of(summary.findings, finding_json)}});
}

}  // namespace anoa
