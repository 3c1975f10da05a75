#include "emit/c_rules.hpp"

#include <algorithm>

namespace anoa {
namespace {

/// A compiler's time grows with the square of the places in a function that move the stack.
constexpr std::size_t kMostOwnEndings = 1100;

}  // namespace

RuleWriter::RuleWriter(const Job& job, RuleStyle style)
    : job_(job),
      style_(std::move(style)),
      has_own_goto_(job.grammar().nonterminal_count()),
      jumped_to_(job.grammar().rule_count()) {
  std::vector<std::pair<Rule, StateCode>> slots;
  for (StateCode slot = job.packed.first_reducing_slot; slot < job.packed.slot_count; ++slot) {
    slots.emplace_back(job.packed.slot_rules[slot], slot);
  }
  slots_ = {job.grammar().rule_count(), slots};
  choose_own_gotos();
  for (const Rule rule : job.grammar().rules()) {
    const Nonterminal lhs = job.grammar().lhs(rule);
    if (!has_case(rule)) continue;
    if (has_own_goto_[lhs]) {
      if (const Rule target = jump_target(lhs)) jumped_to_[target] = true;
    } else {
      shared_gotos_.insert(way_of(lhs));
      if (has_action(rule)) shared_endings_.emplace(job.grammar().length(rule), way_of(lhs));
    }
  }
}

void RuleWriter::choose_own_gotos() {
  const Grammar& grammar = job_.grammar();
  std::vector<Nonterminal> candidates;
  IdVector<Nonterminal, std::size_t> costs(grammar.nonterminal_count());
  for (const Rule rule : grammar.rules()) {
    const Nonterminal lhs = grammar.lhs(rule);
    if (has_case(rule) && costs[lhs] == 0) {
      candidates.push_back(lhs);
      costs[lhs] = 1;
    }
    if (has_action(rule) && grammar.length(rule) != 1) ++costs[lhs];
  }
  // What can begin in many states, as an expression or a name can, is reduced most often.
  const auto& sources = job_.packed.goto_sources;
  std::ranges::stable_sort(candidates, [&](Nonterminal a, Nonterminal b) {
    return sources[a].size() * costs[b] > sources[b].size() * costs[a];
  });
  std::size_t room = kMostOwnEndings;
  for (const Nonterminal lhs : candidates) {
    has_own_goto_[lhs] = costs[lhs] <= room;
    if (has_own_goto_[lhs]) room -= costs[lhs];
  }
}

std::string_view RuleWriter::way_of(Nonterminal nonterminal) const {
  const PackedTable::Column& column = job_.packed.columns[nonterminal];
  if (!column.has_one_target) return "column";
  return column.reaches_rows ? "row" : "slot";
}

Rule RuleWriter::jump_target(Nonterminal nonterminal) const {
  const StateCode target = job_.packed.columns[nonterminal].target;
  const bool reduces = target >= job_.packed.first_reducing_slot && target < job_.packed.slot_count;
  const Rule rule = reduces ? job_.packed.slot_rules[target] : Rule();
  return rule && has_case(rule) ? rule : Rule();
}

void RuleWriter::write_labels(Output& out, Rule rule) const {
  out << "   ";
  for (const StateCode slot : slots_[rule]) out << " case " << slot << ':';
  if (jumped_to_[rule]) out << " yyrule_" << rule.index() << ':';
}

void RuleWriter::write_destination(Output& out, Nonterminal nonterminal) const {
  const PackedTable::Column& column = job_.packed.columns[nonterminal];
  out << " yywhere = " << (column.has_one_target ? std::int64_t{column.target} : column.offset)
      << ';';
}

void RuleWriter::write_cases(Output& out) const {
  for (const Nonterminal lhs : job_.grammar().nonterminals()) write_chains(out, lhs);
  for (const Rule rule : job_.grammar().rules()) {
    if (has_action(rule)) write_action(out, rule);
  }
}

void RuleWriter::write_chains(Output& out, Nonterminal lhs) const {
  bool has_chains = false;
  for (const Rule rule : job_.grammar().rules_of(lhs)) {
    if (!is_chain(rule)) continue;
    has_chains = true;
    write_labels(out, rule);
    out << '\n';
  }
  if (!has_chains) return;
  out << "     ";
  if (has_own_goto_[lhs]) {
    out << " YY_CHAIN (yygoto_" << lhs.index() << ");\n";
  } else {
    write_destination(out, lhs);
    out << " YY_CHAIN (yygoto_" << way_of(lhs) << ");\n";
  }
}

void RuleWriter::write_action(Output& out, Rule rule) const {
  const std::size_t length = job_.grammar().length(rule);
  const Nonterminal lhs = job_.grammar().lhs(rule);
  write_labels(out, rule);
  out << " YY_BEGIN (" << slots_[rule][0] << ", " << length << ");";
  if (style_.prepare) style_.prepare(out, rule);
  if (job_.spec.rules[rule].action) {
    // The loop lets an action end itself with `break`.
    out << " do\n";
    write_action_code(out, job_.spec.rules[rule],
                      [this, rule](Output& to, const Reference& reference) {
                        style_.spell(to, reference, rule);
                      });
    out << "      while (0);";
  }
  if (style_.conclude) style_.conclude(out, rule);
  if (has_own_goto_[lhs]) {
    out << " YY_END (" << length << ", yygoto_" << lhs.index() << ");\n";
  } else {
    write_destination(out, lhs);
    out << " goto yyend_" << length << '_' << way_of(lhs) << ";\n";
  }
}

void RuleWriter::write_gotos(Output& out) const {
  for (const Nonterminal nonterminal : job_.grammar().nonterminals()) {
    if (has_own_goto_[nonterminal]) write_goto(out, nonterminal);
  }
  for (const auto& [length, way] : shared_endings_) {
    out << "yyend_" << length << '_' << way << ": YY_END (" << length << ", yygoto_" << way
        << ");\n";
  }
  for (const std::string_view way : shared_gotos_) {
    const bool by_column = way == "column";
    out << "yygoto_" << way << ": YY_ENTER ("
        << (by_column ? "yygotos[YY_BELOW + yywhere]" : "yywhere") << ");";
    write_dispatch(out, by_column || way == "slot", by_column || way == "row");
    out << '\n';
  }
}

void RuleWriter::write_goto(Output& out, Nonterminal nonterminal) const {
  const PackedTable::Column& column = job_.packed.columns[nonterminal];
  const Rule jump = jump_target(nonterminal);
  out << "yygoto_" << nonterminal.index() << ": YY_ENTER (";
  if (column.has_one_target) {
    out << column.target << ");";
  } else {
    out << "yygotos[YY_BELOW + " << column.offset << "]);";
    if (jump) out << " if (yyn == " << column.target << ')';
  }
  if (jump) out << " YY_JUMP (yyrule_" << jump.index() << ");";
  if (!jump || !column.has_one_target) {
    write_dispatch(out, column.reaches_slots, column.reaches_rows);
  }
  out << '\n';
}

void RuleWriter::write_dispatch(Output& out, bool to_slots, bool to_rows) {
  if (to_slots && to_rows) out << "\n  if (yyn < YYNSLOTS) { goto yyreduce; }";
  out << (to_rows ? "\n  goto yylook;" : "\n  goto yyreduce;");
}

void write_action_code(Output& out, const RuleInfo& rule, const Output::Speller& speller) {
  if (!rule.action) return;
  if (!rule.is_predicate) return out.user_code(*rule.action, speller);
  Code test = *rule.action;
  test.span = {test.span.begin + 1, test.span.end - 1};
  out << "      { if (! (\n";
  out.user_code(test, speller);
  out << "      )) YYERROR; }\n";
}

}  // namespace anoa
