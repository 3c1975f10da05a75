#include "emit/c_family/glr.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {
namespace {

/// For each `%merge` function, the first rule that names it.
std::vector<Rule> merging_rules(const Spec& spec) {
  std::vector<Rule> rules;
  for (const Rule rule : spec.rules.ids()) {
    const std::string_view merger = spec.rules[rule].merger;
    const auto has_same = [&](Rule other) { return spec.rules[other].merger == merger; };
    if (!merger.empty() && std::ranges::none_of(rules, has_same)) rules.push_back(rule);
  }
  return rules;
}

/// One more than the number of symbols, from the top of the stack, that a predicate looks at.
std::size_t reach_of(const Spec& spec, Rule rule) {
  const RuleInfo& info = spec.rules[rule];
  if (!info.is_predicate) return 0;
  auto reach = static_cast<int>(spec.grammar.length(rule));
  for (const Reference& reference : info.action->references()) {
    if (reference.is_result) continue;
    reach = std::max(reach, static_cast<int>(info.depth) - reference.position + 1);
  }
  return reach + 1;
}

/// The earlier parses' value is at `yyglr_earlier`, and so is the result.
void write_merge(Output& out, const Job& job, const CNames& names, Rule rule,
                 std::string_view top_value) {
  const Reference result{.symbol = job.grammar().symbol(job.grammar().lhs(rule))};
  const auto write_operand = [&](std::string_view whole) {
    const bool typed = names.value_kind() == ValueKind::variant;
    names.write_value(out, whole, typed ? result : Reference());
  };
  out << "            ";
  names.write_value(out, "(*yyglr_earlier)", result);
  out << " = " << job.spec.rules[rule].merger << " (";
  write_operand("(*yyglr_earlier)");
  out << ", ";
  write_operand(top_value);
  out << ");\n";
}

}  // namespace

void bind_glr(const Job& job, const CNames& names, const TableStyle& style, std::string top_value,
              Bindings& bindings) {
  const Spec& spec = job.spec;
  const auto& splits = job.packed.splits;
  std::vector<std::uint32_t> starts;
  for (const auto split : IdRange<PackedTable::Split>(splits.size() + 1)) {
    starts.push_back(splits.start(split));
  }
  bind_array("split_starts", std::move(starts), style, bindings);
  bind_array("split_actions", {splits.values().begin(), splits.values().end()}, style, bindings);

  const std::vector<Rule> merging = merging_rules(spec);
  const auto merger_of = [&](Rule rule) { return spec.rules[rule].merger; };
  const auto by_slot = [&](std::string_view name, const std::function<std::size_t(Rule)>& of_rule) {
    bind_array(name, for_each_slot(job.packed, of_rule), style, bindings);
  };
  by_slot("slot_dprecs", [&](Rule rule) { return spec.rules[rule].dprec; });
  by_slot("slot_reaches", [&](Rule rule) { return reach_of(spec, rule); });
  by_slot("slot_mergers", [&](Rule rule) {
    const auto found = std::ranges::find(merging, merger_of(rule), merger_of);
    return found == merging.end() ? 0 : found - merging.begin() + 1;
  });
  const bool has_predicates = std::ranges::any_of(spec.rules, &RuleInfo::is_predicate);
  bindings.flag("predicates", has_predicates);
  // Only the graph can tell the scanner which tokens its stacks take.
  const bool is_asked = spec.lexicon && spec.lexicon->asks_parser();
  bindings.flag("scouts", !has_predicates && !is_asked && find_cycles(spec.grammar).empty());
  if (merging.empty()) return bindings.text("mergers", "");
  bindings.writer("mergers", [&job, &names, merging, top = std::move(top_value)](Output& out) {
    for (std::size_t i = 0; i < merging.size(); ++i) {
      out << "          case " << i + 1 << ":\n";
      write_merge(out, job, names, merging[i], top);
      out << "            break;\n";
    }
  });
}

}  // namespace anoa
