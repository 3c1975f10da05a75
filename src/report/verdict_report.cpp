#include "report/verdict_report.hpp"

#include "base/text.hpp"
#include "report/phrases.hpp"

namespace anoa {
namespace {

std::string actions_text(const Spec& spec, std::string_view who, std::span<const Action> actions,
                         std::span<const Item> shifting_items) {
  constexpr std::size_t kMostItems = 3;
  if (actions.empty()) return sformat("  {} reports a syntax error\n", who);
  std::string text;
  for (const Action action : actions) {
    text += sformat("  {} {}{}\n", who, text.empty() ? "" : "also ",
                    action.is_shift() ? "shifts" : "reduces");
    if (action.is_reduce()) {
      text += "    " + item_line(spec, spec.grammar.last_item(action.rule));
      continue;
    }
    for (const Item item : shifting_items.first(std::min(kMostItems, shifting_items.size()))) {
      text += "    " + item_line(spec, item);
    }
    if (shifting_items.size() > kMostItems) {
      text += sformat("    and {} more\n", shifting_items.size() - kMostItems);
    }
  }
  return text;
}

std::string outcome_text(const Grammar& grammar, std::span<const Run> runs, const Sentence& input) {
  const auto parses = std::ranges::count(runs, Ending::accepted, &Run::ending);
  if (parses > 1) return sformat("accepts it in {} ways", parses);
  if (parses == 1) return "accepts it";
  if (runs.back().ending == Ending::endless) return "never ends";
  const std::size_t furthest = std::ranges::max_element(runs, {}, &Run::shifted)->shifted;
  return sformat("rejects it at token {}, {}", furthest + 1,
                 grammar.name(token_at(input, furthest)));
}

std::string difference_text(const Spec& spec, const Difference& difference, Method method) {
  const Grammar& grammar = spec.grammar;
  std::string text =
      sformat("State {}, on {}:\n", difference.state.index(), grammar.name(difference.terminal));
  text += actions_text(spec, title_of(method), difference.of_table, difference.shifting_items);
  text += actions_text(spec, "canonical LR(1)", difference.of_canonical, difference.shifting_items);
  if (!difference.witness) {
    return text + "  No input was found on which this makes the two parsers differ.\n\n";
  }
  const Witness& witness = *difference.witness;
  const std::string ours = outcome_text(grammar, witness.of_table, witness.input);
  const std::string theirs = outcome_text(grammar, witness.of_canonical, witness.input);
  text += sformat("  Example: {}\n", with_dot(grammar, witness.input, witness.position));
  if (runs_agree(witness.of_table, witness.of_canonical)) {
    return text + sformat("  Each {}, but {} tries other branches on the way.\n\n", ours,
                          title_of(method));
  }
  if (ours == theirs) return text + sformat("  Each {}, but by other reductions.\n\n", ours);
  return text + sformat("  {} {}; canonical LR(1) {}.\n\n", title_of(method), ours, theirs);
}

}  // namespace

std::string verdict_findings(const Spec& spec, const Verdict& verdict, Method method) {
  std::string text;
  for (const std::string& fault : verdict.faults) {
    text += sformat("The table is malformed: {}.\n\n", fault);
  }
  for (const Difference& difference : verdict.differences) {
    text += difference_text(spec, difference, method);
  }
  for (const Loop& loop : verdict.loops) {
    text +=
        sformat("State {}, on {}:\n  the parser can reduce for ever, again and again by\n    {}\n",
                loop.state.index(), spec.grammar.name(loop.terminal),
                item_line(spec, spec.grammar.last_item(loop.rule)));
  }
  return text;
}

std::string verdict_summary(const Table& table, const Verdict& verdict, Method method) {
  const std::string subject =
      sformat("The {} table ({})", title_of(method), counted(table.state_count(), "state"));
  const bool is_exact = method == Method::ielr || method == Method::canonical;
  if (!verdict.faults.empty()) return subject + " is malformed. This is a bug in anoa.\n";
  std::string text = subject + " equals canonical LR(1).\n";
  if (!verdict.differences.empty()) {
    text =
        sformat("{} differs from canonical LR(1) in {}.\n{}\n", subject,
                counted(verdict.differences.size(), "cell"),
                is_exact ? "This is a bug in anoa." : "To fix this, write '%define lr.type ielr'.");
  }
  if (!verdict.loops.empty()) {
    text +=
        "The parser can loop without reading a token. To fix this, remove the cycle among the "
        "rules, such as 'a: b; b: a;' or 'a: x a;' where x can be empty.\n";
  }
  return text;
}

}  // namespace anoa
