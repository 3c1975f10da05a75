#include "report/explanation_report.hpp"

#include <set>

#include "base/text.hpp"
#include "report/phrases.hpp"
#include "report/state_view.hpp"
#include "report/text_phrases.hpp"
#include "report/tree_drawing.hpp"

namespace anoa {
namespace {

constexpr std::size_t kPageWidth = 100;

template <class Range, class Name>
std::string some_named(const Range& range, Name name) {
  std::vector<std::string> names;
  std::ranges::transform(range, std::back_inserter(names), name);
  return some_of(std::move(names));
}

/// `text`, whose lines are wrapped between words unless they are indented, behind a margin.
std::string paragraph(std::string_view text, std::string_view margin = "  ") {
  std::string result;
  for (std::string_view line : split(trim(text), '\n')) {
    const std::size_t room = line.starts_with(' ') ? SIZE_MAX : kPageWidth - margin.size();
    while (line.size() > room && line.rfind(' ', room) != std::string_view::npos) {
      const std::size_t cut = line.rfind(' ', room);
      result += sformat("{}{}\n", margin, line.substr(0, cut));
      line.remove_prefix(cut + 1);
    }
    result += sformat("{}{}\n", margin, line);
  }
  return result;
}

/// How precedence settled the conflict, if it did.
std::optional<Decision> decision_in(const Table& table, const Conflict& conflict) {
  if (!conflict.actions[0].is_shift()) return std::nullopt;
  for (const Decision& decision :
       table.contests().find(conflict.state, conflict.terminal)->decisions) {
    if (decision.rule == conflict.actions[1].rule) return decision;
  }
  return std::nullopt;
}

std::string meaning_of(const Table& table, const Explanation& explanation) {
  const Grammar& grammar = table.grammar();
  const std::string& token = grammar.name(explanation.conflicts[0].terminal);
  if (explanation.diagnosis == Diagnosis::ambiguous) {
    return sformat("One {} can be read in two ways.",
                   grammar.name(explanation.readings[0].tree[0].symbol));
  }
  if (explanation.diagnosis == Diagnosis::merge) {
    return sformat(
        "No input allows both actions on {}. The conflict comes from merging two states of the "
        "parser that {} keeps apart.",
        token, title_of(*explanation.removed_by));
  }
  const std::optional<std::size_t> enough = explanation.lookahead.tokens;
  const std::string verdict =
      explanation.diagnosis == Diagnosis::undecided
          ? "No input was found that can be read in both ways, but there may be one."
      : enough
          ? sformat(
                "No input can be read in both ways: the next {} tokens always tell which is right.",
                *enough)
          : "No input can be read in both ways, but what tells them apart may lie far ahead.";
  return sformat(
      "Both readings are alike up to and including {}, and the parser must choose on seeing that "
      "one token. {}",
      token, verdict);
}

std::string example_text(const Spec& spec, const Example& example) {
  const auto spelling = spelled(spec, example.tokens);
  if (!spelling) return with_dot(spec.grammar, example.tokens, example.position);
  const std::string_view text = spelling->text;
  const std::size_t offset = spelling->starts[example.position];
  return std::string(trim(
      sformat("{} • {}", shown_text(text.substr(0, offset)), shown_text(text.substr(offset)))));
}

std::string other_rules(const Spec& spec, const Explanation& explanation) {
  std::set<Rule> rules;
  for (const Conflict& conflict : explanation.conflicts) {
    for (const Action action : conflict.actions) rules.insert(action.rule);
  }
  rules.erase(Rule());
  for (const Action action : explanation.conflicts[0].actions) rules.erase(action.rule);
  if (rules.empty()) return {};
  std::string text = "\n  The same holds for:\n";
  std::size_t listed = 0;
  for (const Rule rule : rules) {
    if (listed++ == kMostListed)
      return text + sformat("    and {} more\n", rules.size() - kMostListed);
    text += "    " + item_line(spec, spec.grammar.last_item(rule));
  }
  return text;
}

}  // namespace

std::string_view keyword_of(Diagnosis diagnosis) {
  constexpr std::array kKeywords{"ambiguous", "merge", "undecided", "lookahead"};
  return kKeywords.at(static_cast<std::size_t>(diagnosis));
}

std::string_view kind_of(const Explanation& explanation) {
  return explanation.conflicts[0].actions[0].is_shift() ? "shift/reduce" : "reduce/reduce";
}

std::vector<std::pair<State, Terminal>> cells_of(const Explanation& explanation) {
  std::set<std::pair<State, Terminal>> cells;
  for (const Conflict& conflict : explanation.conflicts)
    cells.emplace(conflict.state, conflict.terminal);
  return {cells.begin(), cells.end()};
}

std::string headline(const Table& table, const Explanation& explanation) {
  const auto cells = cells_of(explanation);
  std::set<Terminal> terminals;
  for (const auto& [state, terminal] : cells) terminals.insert(terminal);
  const std::optional<Decision> decision = decision_in(table, explanation.conflicts[0]);
  return sformat(
      "{}: {} on {}{}", keyword_of(explanation.diagnosis),
      counted(cells.size(), sformat("{} conflict", kind_of(explanation))),
      some_named(terminals, [&](Terminal terminal) { return table.grammar().name(terminal); }),
      decision ? sformat(", resolved as {}", outcome_of(*decision)) : "");
}

std::string outcome_of(const Table& table, const Explanation& explanation) {
  const Conflict& conflict = explanation.conflicts[0];
  const Cell cell = table.cell(conflict.state, conflict.terminal);
  const Action taken = cell.actions()[0];
  std::string text = "The parser ";
  if (cell.in_conflict()) {
    text += "tries each action";
  } else if (taken.is_reduce()) {
    text += sformat("reduces by {}", describe(table.grammar(), taken.rule));
  } else {
    text += taken.is_shift() ? "shifts" : "reports a syntax error";
  }
  if (const std::optional<Decision> decision = decision_in(table, conflict)) {
    text += sformat(" ({})", reason_for(table.grammar(), {conflict.terminal, *decision}));
  }
  if (!explanation.example) return text + '.';
  const Example& example = *explanation.example;
  const std::string_view fate =
      example.accepted ? "accepts the example" : "rejects the example, which the grammar derives";
  if (!example.meets_conflict) {
    return sformat("{}. It {}, without coming to this conflict.", text, fate);
  }
  if (!example.accepted || cell.in_conflict() || explanation.diagnosis != Diagnosis::ambiguous) {
    return sformat("{}, and {}.", text, fate);
  }
  return sformat("{}, and {}, but never builds the tree numbered {}.", text, fate,
                 taken == conflict.actions[1] ? 1 : 2);
}

std::string explanation_body(const Spec& spec, const Table& table, const Explanation& explanation) {
  std::string text = paragraph(meaning_of(table, explanation));
  for (const std::size_t side : {0, 1}) {
    const Reading& reading = explanation.readings[side];
    text += sformat("\n  {}. {} at {}", side + 1,
                    explanation.conflicts[0].actions[side].is_shift() ? "Shift" : "Reduce",
                    item_line(spec, reading.item));
    text += draw_tree(spec.grammar, reading.tree, reading.position, "     ", kPageWidth);
  }
  text += '\n';
  if (const std::optional<Example>& example = explanation.example) {
    text += paragraph("Example: " + example_text(spec, *example));
  }
  text += paragraph(outcome_of(table, explanation));
  if (explanation.lost) {
    text += paragraph("This choice makes the parser reject a sentence of the grammar: " +
                      input_line(spec, *explanation.lost));
  } else if (explanation.number != 0 && table.parsing() == Parsing::deterministic) {
    text += paragraph("No sentence was found that the parser rejects because of this choice.");
  }
  std::set<State> states;
  for (const Conflict& conflict : explanation.conflicts) states.insert(conflict.state);
  text += paragraph(
      sformat("In state{} {}.", states.size() > 1 ? "s" : "",
              some_named(states, [](State state) { return std::to_string(state.index()); })));
  text += other_rules(spec, explanation);
  if (!explanation.fix.empty())
    text += '\n' + paragraph(sformat("Fix {0} (explain --fix={0} applies it): {1}",
                                     explanation.number, explanation.fix));
  if (!explanation.advice.empty()) text += '\n' + paragraph("Advice: " + explanation.advice);
  return text;
}

std::string explanations_text(const Spec& spec, const Table& table,
                              std::span<const Explanation> explanations) {
  constexpr std::size_t kMostWithoutSummary = 3;
  std::string text;
  if (explanations.size() > kMostWithoutSummary && explanations[0].number != 0) {
    std::vector<std::vector<std::string>> rows{
        {"Group", "Line", "Verdict", "Conflicts", "First on", "Rejects a sentence", "Fix"}};
    for (const Explanation& one : explanations) {
      rows.push_back(
          {std::to_string(one.number),
           std::to_string(
               spec.sources->line_of(spec.rules[one.conflicts[0].actions[1].rule].span).number),
           std::string(keyword_of(one.diagnosis)), std::to_string(cells_of(one).size()),
           spec.grammar.name(one.conflicts[0].terminal), one.lost ? "yes" : "",
           one.fix.empty() ? "" : "yes"});
    }
    text = in_columns(rows) + '\n';
  }
  for (const Explanation& explanation : explanations) {
    text += sformat("{}: {}\n{}\n", place_of(spec, explanation.conflicts[0].actions[1].rule),
                    headline(table, explanation), explanation_body(spec, table, explanation));
  }
  return text;
}

}  // namespace anoa
