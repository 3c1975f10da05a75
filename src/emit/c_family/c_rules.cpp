#include "emit/c_family/c_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "emit/c_family/traffic.hpp"

namespace anoa {
namespace {

/// A nonterminal with code of its own takes one block for its goto, and one to pop each length of
/// its rules. More blocks than this would slow the compiler, and barely speed the parser.
constexpr std::size_t kMostOwnBlocks = 1000;

/// Each guess holds a look-up of its own. Ten times as many gain nothing on SQL or Lua.
constexpr std::size_t kMostGuesses = 32;

/// No rule is reduced to `$accept`, so its number is free for the goto that the others share.
constexpr Nonterminal kShared = kAccept;

void write_dispatch(Output& out, bool to_slots, bool to_rows) {
  if (to_slots && to_rows) out << "\n  if (yylr_next < YYLR_SLOTS) { goto yyreduce; }";
  out << (to_rows ? "\n  goto yylook;" : "\n  goto yyreduce;");
}

}  // namespace

RuleWriter::RuleWriter(const Job& job, RuleStyle style)
    : job_(job),
      style_(std::move(style)),
      gotos_(job.grammar().nonterminal_count()),
      goto_owners_(job.grammar().nonterminal_count(), kShared),
      jumped_to_(job.grammar().rule_count()) {
  std::vector<std::pair<Rule, StateCode>> slots;
  for (StateCode slot = job.packed.first_reducing_slot; slot < job.packed.slot_count; ++slot) {
    slots.emplace_back(job.packed.slot_rules[slot], slot);
  }
  slots_ = {job.grammar().rule_count(), slots};
  choose_own_gotos();
}

void RuleWriter::add_case(Rule rule, Goto& way) const {
  if (has_action(rule)) way.lengths.insert(job_.grammar().length(rule));
  if (is_chain(rule)) way.chains.push_back(rule);
}

void RuleWriter::choose_own_gotos() {
  const Grammar& grammar = job_.grammar();
  for (const Rule rule : grammar.rules()) add_case(rule, gotos_[grammar.lhs(rule)]);
  std::vector<Nonterminal> candidates;
  for (const Nonterminal lhs : grammar.nonterminals()) {
    if (gotos_[lhs].is_used()) candidates.push_back(lhs);
  }
  const IdVector<Nonterminal, double> traffic = estimate_traffic(grammar, job_.packed);
  std::ranges::stable_sort(candidates, std::greater(),
                           [&](Nonterminal lhs) { return traffic[lhs]; });

  std::size_t room = kMostOwnBlocks;
  for (const Nonterminal lhs : candidates) {
    const std::size_t blocks = 1 + gotos_[lhs].lengths.size();
    if (blocks <= room) {
      room -= blocks;
      goto_owners_[lhs] = lhs;
      if (const Rule target = jump_target(lhs)) jumped_to_[target] = true;
      const std::optional<StateCode> slot = chain_after(lhs);
      if (slot && style_.guesses && guesses_.size() < kMostGuesses) {
        guesses_.emplace(lhs, *slot);
        jumped_to_[job_.packed.slot_rules[*slot]] = true;
      }
    } else {
      gotos_[lhs] = {};
      for (const Rule rule : grammar.rules_of(lhs)) add_case(rule, gotos_[kShared]);
    }
  }
}

Rule RuleWriter::jump_target(Nonterminal nonterminal) const {
  const StateCode target = job_.packed.columns[nonterminal].target;
  const bool reduces = target >= job_.packed.first_reducing_slot && target < job_.packed.slot_count;
  const Rule rule = reduces ? job_.packed.slot_rules[target] : Rule();
  return rule && has_case(rule) ? rule : Rule();
}

std::optional<StateCode> RuleWriter::chain_after(Nonterminal nonterminal) const {
  const PackedTable& packed = job_.packed;
  const StateCode target = packed.columns[nonterminal].target;
  if (target < packed.slot_count) return std::nullopt;
  const StateCode slot = packed.rows[target - packed.slot_count].fallback - packed.code_count;
  const bool reduces = slot >= packed.first_reducing_slot && slot < packed.slot_count;
  return reduces && is_chain(packed.slot_rules[slot]) ? std::optional(slot) : std::nullopt;
}

void RuleWriter::write_labels(Output& out, Rule rule) const {
  out << "   ";
  for (const StateCode slot : slots_[rule]) out << " case " << slot << ':';
  if (jumped_to_[rule]) out << " yyrule_" << rule.index() << ':';
}

void RuleWriter::write_cases(Output& out) const {
  for (const Nonterminal owner : gotos_.ids()) write_chains(out, owner);
  for (const Rule rule : job_.grammar().rules()) {
    if (has_action(rule)) write_action(out, rule);
  }
  for (StateCode slot = 0; slot < job_.packed.slot_count; ++slot) {
    const Rule rule = job_.packed.slot_rules[slot];
    if (!rule || !has_case(rule)) out << "    case " << slot << ":\n";
  }
  out << "      break;\n";
}

void RuleWriter::write_chains(Output& out, Nonterminal owner) const {
  if (gotos_[owner].chains.empty()) return;
  for (const Rule rule : gotos_[owner].chains) {
    write_labels(out, rule);
    out << '\n';
  }
  out << "      YYLR_CHAIN (yygoto_" << owner.index() << ");\n";
}

void RuleWriter::write_action(Output& out, Rule rule) const {
  const std::size_t length = job_.grammar().length(rule);
  write_labels(out, rule);
  out << " YYLR_BEGIN (" << slots_[rule][0] << ", " << length << ");";
  if (style_.prepare) style_.prepare(out, rule);
  if (const RuleInfo& info = job_.spec.rules[rule]; info.action) {
    const Speller speller = [this, rule](Output& to, const Reference& reference) {
      style_.spell(to, reference, rule);
    };
    const bool has_locals = !info.locals.empty() || info.preset;
    if (has_locals) write_locals(out << " {", info, speller);
    // The loop lets an action end itself with `break`.
    out << " do\n";
    write_action_code(out, info, speller);
    out << "      while (0);" << (has_locals ? " }" : "");
  }
  if (style_.conclude) style_.conclude(out, rule);
  out << " goto yyend_" << length << '_' << goto_owners_[job_.grammar().lhs(rule)].index() << ";\n";
}

void RuleWriter::write_locals(Output& out, const RuleInfo& rule, const Speller& speller) const {
  using enum Reference::Kind;
  const auto [location_type, top_cell, top_location] = style_.locations;
  std::string statements;
  int number = 0;
  for (const Local& local : rule.locals) {
    const std::string name = local_variable(++number, value);
    if (const std::string declaration = style_.declare(local, name); !declaration.empty()) {
      out << "\n      " << declaration;
      statements += sformat("\n      YY_USE ({});", name);
    }
    if (!rule.locates(number)) continue;
    const std::string place = local_variable(number, location);
    const int below = static_cast<int>(rule.depth) - local.first + 1;
    out << sformat("\n      {} {} = {};", location_type, place, top_location);
    statements += sformat("\n      YYLLOC_DEFAULT ({}, ({} - {}), {});", place, top_cell, below,
                          local.last - local.first + 1);
  }
  out << statements;
  const auto run = [&](const std::optional<Code>& code) {
    if (!code) return;
    write_code(out << " do\n", *code, speller);
    out << "      while (0);";
  };
  for (const Local& local : rule.locals) {
    run(local.preset);
    run(local.action);
  }
  run(rule.preset);
}

std::string local_variable(int local, Reference::Kind kind) {
  return sformat("yylr_{}_{}", kind == Reference::Kind::value ? "local" : "place", local);
}

void RuleWriter::write_gotos(Output& out) const {
  for (const Nonterminal owner : gotos_.ids()) {
    if (!gotos_[owner].is_used()) continue;
    for (const std::size_t length : gotos_[owner].lengths) {
      out << "yyend_" << length << '_' << owner.index() << ": YYLR_END (" << length << ", yygoto_"
          << owner.index() << ");\n";
    }
    out << "yygoto_" << owner.index() << ": YYLR_ENTER (";
    if (owner == kShared) {
      out << "yylr_goto (YYLR_BELOW, yylr_next));";
      write_dispatch(out, true, true);
    } else {
      write_goto(out, owner);
    }
    out << '\n';
  }
}

void RuleWriter::write_goto(Output& out, Nonterminal nonterminal) const {
  const PackedTable::Column& column = job_.packed.columns[nonterminal];
  const Rule jump = jump_target(nonterminal);
  if (column.has_one_target) {
    out << column.target << ");";
  } else {
    out << "yylr_gotos[YYLR_BELOW + " << column.offset << "]);";
    if (jump) out << " if (yylr_next == " << column.target << ')';
  }
  if (jump) out << " YYLR_JUMP (yyrule_" << jump.index() << ");";
  if (const auto guess = guesses_.find(nonterminal); guess != guesses_.end()) {
    out << sformat("\n  YYLR_GUESS ({}, {}, yyrule_{});", column.target, guess->second,
                   job_.packed.slot_rules[guess->second].index());
  }
  if (!jump || !column.has_one_target) {
    write_dispatch(out, column.reaches_slots, column.reaches_rows);
  }
}

void write_action_code(Output& out, const RuleInfo& rule, const Speller& speller) {
  if (!rule.action) return;
  if (!rule.is_predicate) return write_code(out, *rule.action, speller);
  out << "      { if (! (\n";
  write_code(out, inside_of(*rule.action), speller);
  out << "      )) YYERROR; }\n";
}

}  // namespace anoa
