#include "emit/c_rules.hpp"

#include <algorithm>

namespace anoa {

RuleWriter::RuleWriter(const Job& job, RuleStyle style)
    : job_(job), style_(std::move(style)), jumped_to_(job.grammar().rule_count()) {
  std::vector<std::pair<Rule, StateCode>> slots;
  for (StateCode slot = job.packed.first_reducing_slot; slot < job.packed.slot_count; ++slot) {
    slots.emplace_back(job.packed.slot_rules[slot], slot);
  }
  slots_ = {job.grammar().rule_count(), slots};
  for (const Nonterminal lhs : job.grammar().nonterminals()) {
    const auto rules = job.grammar().rules_of(lhs);
    if (std::ranges::none_of(rules, [&](Rule rule) { return has_case(rule); })) continue;
    with_gotos_.push_back(lhs);
    if (const Rule target = jump_target(lhs)) jumped_to_[target] = true;
  }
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

void RuleWriter::write_cases(Output& out) const {
  for (const Nonterminal lhs : with_gotos_) {
    bool has_chains = false;
    for (const Rule rule : job_.grammar().rules_of(lhs)) {
      if (!is_chain(rule)) continue;
      has_chains = true;
      write_labels(out, rule);
      out << '\n';
    }
    if (has_chains) out << "      YY_CHAIN (yygoto_" << lhs.index() << ");\n";
  }
  for (const Rule rule : job_.grammar().rules()) {
    if (has_action(rule)) write_action(out, rule);
  }
}

void RuleWriter::write_action(Output& out, Rule rule) const {
  const std::size_t length = job_.grammar().length(rule);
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
  out << " YY_END (" << length << ", yygoto_" << job_.grammar().lhs(rule).index() << ");\n";
}

void RuleWriter::write_gotos(Output& out) const {
  for (const Nonterminal nonterminal : with_gotos_) write_goto(out, nonterminal);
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
    if (column.reaches_slots && column.reaches_rows) {
      out << "\n  if (yyn < YYNSLOTS) { goto yyreduce; }";
    }
    out << (column.reaches_rows ? "\n  goto yylook;" : "\n  goto yyreduce;");
  }
  out << '\n';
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
