#include "emit/flex/flex_rules.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

// Both keep the time that a compiler takes in bounds.
constexpr std::size_t kDirectBudget = 270;
constexpr std::size_t kMostShortExits = 48;

/// Where the token ends, as a C expression. Empty unless that is at a fixed distance.
std::string fixed_end_of(const ContextCut& cut) {
  if (cut.kind == ContextCut::Kind::fixed_head) return sformat("yy_bp + {}", cut.length);
  return cut.kind == ContextCut::Kind::fixed_context ? sformat("yy_cp - {}", cut.length) : "";
}

}  // namespace

FlexRules::FlexRules(const FlexJob& job)
    : job_(job),
      settings_(job.file.settings),
      matcher_(job.machine.dfa, job.machine.token_entries, settings_.debugs ? 0 : kDirectBudget),
      has_short_exit_(job.machine.targets.size()) {
  const std::size_t count =
      job.needs.rejects ? 0 : std::min(matcher_.exits().size(), kMostShortExits);
  for (const CMatcher::Exit& exit : std::span(matcher_.exits()).first(count)) {
    if (job.machine.targets[exit.goal].cut.kind != ContextCut::Kind::search) {
      has_short_exit_->insert(exit.goal);
    }
  }
}

bool FlexRules::skips(Goal goal) const {
  return job_.action_of(goal).is_empty && !job_.needs.hooks_matches &&
         job_.machine.targets[goal].cut.kind == ContextCut::Kind::none;
}

Bounds FlexRules::newlines_of(Goal goal) const {
  return job_.file.patterns[job_.machine.targets[goal].rule->pattern.value_or(RulePattern()).head]
      .newlines;
}

void FlexRules::bind(Bindings& bindings) const {
  const LexMachine& machine = job_.machine;
  matcher_.bind(bindings);
  bind_cuts(bindings);
  bind_rule_tables(bindings);
  bindings.number("rule_count", machine.targets.size());
  bindings.number("entry_count", machine.token_entries.size());
  bindings.flag("anchors", std::ranges::any_of(job_.file.rules, [](const LexRule& rule) {
                  return rule.pattern && rule.pattern->at_line_start;
                }));
  bindings.flag("skips", std::ranges::any_of(matcher_.exits(), [&](const CMatcher::Exit& exit) {
                  return skips(exit.goal);
                }));
  bindings.loop("exits", matcher_.exits().size(),
                [this](std::size_t i, Bindings& round) { bind_exit(matcher_.exits()[i], round); });
  bindings.writer("dispatch", [this](Output& out) { write_dispatch(out); });
  bindings.writer("actions", [this](Output& out) { write_actions(out); });
}

void FlexRules::bind_exit(const CMatcher::Exit& exit, Bindings& bindings) const {
  bindings.number("exit.rule", exit.goal.index() + 1);
  bindings.flag("exit.tests_end", exit.tests_end);
  bindings.flag("exit.is_final", exit.is_final);
  bindings.flag("exit.is_short", has_short_exit_->contains(exit.goal));
  bindings.flag("exit.skips", skips(exit.goal));
  bindings.text("exit.end", fixed_end_of(job_.machine.targets[exit.goal].cut));
  const Bounds newlines = newlines_of(exit.goal);
  std::string count = "yysc_newlines (yy_bp, yy_cp, YYSC_LIMIT)";
  if (newlines.fixed()) count = std::to_string(newlines.least);
  bindings.text("exit.newlines", settings_.counts_lines && newlines.most > 0 ? count : "");
}

void FlexRules::bind_cuts(Bindings& bindings) const {
  std::vector<Goal> goals;
  bool searches = false;
  for (const Goal goal : job_.machine.targets.ids()) {
    const ContextCut::Kind kind = job_.machine.targets[goal].cut.kind;
    if (kind != ContextCut::Kind::none) goals.push_back(goal);
    searches = searches || kind == ContextCut::Kind::search;
  }
  bindings.flag("searches", searches);
  bindings.loop("cuts", goals.size(), [this, goals](std::size_t i, Bindings& round) {
    const ContextCut& cut = job_.machine.targets[goals[i]].cut;
    round.number("cut.rule", goals[i].index() + 1);
    round.flag("cut.searches", cut.kind == ContextCut::Kind::search);
    round.text("cut.end", fixed_end_of(cut));
    round.number("cut.head", cut.head.index());
    round.number("cut.context", cut.context.index());
  });
}

void FlexRules::bind_rule_tables(Bindings& bindings) const {
  constexpr std::uint32_t kHoldsNewlines = 1;
  constexpr std::uint32_t kNamesReject = 2;
  std::vector<std::uint32_t> traits{0};
  std::vector<std::uint32_t> lines{0};
  for (const Goal goal : job_.machine.targets.ids()) {
    traits.push_back((newlines_of(goal).most > 0 ? kHoldsNewlines : 0) |
                     (job_.action_of(goal).names_reject ? kNamesReject : 0));
    const Span span = job_.machine.targets[goal].rule->span;
    lines.push_back(span.in_text() ? job_.sources.line_of(span).number : 0);
  }
  bind_c_array("traits", std::move(traits), bindings);
  bind_c_array("rule_lines", std::move(lines), bindings);
  if (!job_.needs.rejects) return;

  const Dfa& dfa = job_.machine.dfa;
  std::vector<std::uint32_t> choices;
  IdVector<Outcome, std::uint32_t> start_of;
  for (const Outcome outcome : dfa.goals.ids()) {
    start_of.push_back(choices.size());
    for (const Goal goal : dfa.goals[outcome]) choices.push_back(goal.index() + 1);
    choices.push_back(0);
  }
  std::vector<std::uint32_t> choices_of;
  for (const Outcome outcome : dfa.outcome) choices_of.push_back(start_of[outcome]);
  bind_c_array("choices", std::move(choices), bindings);
  bind_c_array("choices_of", std::move(choices_of), bindings);
}

void FlexRules::write_dispatch(Output& out) const {
  const std::string_view variable = settings_.reentrant ? "yyg->yy_start" : "yy_start";
  const auto write_start = [&](StartCondition condition, std::string_view indent) {
    const std::string& within_line = matcher_.start(entry_of(condition, false));
    const std::string& at_line_start = matcher_.start(entry_of(condition, true));
    // Without a buffer there is no flag to read, and the byte is NUL.
    if (at_line_start != within_line) {
      out << indent << "if (yysc_c && YY_AT_BOL ()) " << at_line_start << '\n';
    }
    out << indent << within_line << '\n';
  };
  if (job_.file.conditions.size() > 1) {
    out << "      if (YYSC_UNLIKELY (" << variable << " != 1))\n        switch (" << variable
        << " >> 1)\n          {\n";
    for (const StartCondition condition : IdRange<StartCondition>(1, job_.file.conditions.size())) {
      out << "          case " << condition.index() << ":\n";
      write_start(condition, "            ");
    }
    out << "          default:\n            goto yysc_slow;\n          }\n";
  }
  write_start(StartCondition(0), "      ");
}

void FlexRules::write_actions(Output& out) const {
  const LexFile& file = job_.file;
  BitSet<StartCondition> has_end_rule(file.conditions.size());
  Goal goal(0);
  for (const LexRule& rule : file.rules) {
    for (const Span code : rule.code_before) out.user_code(code);
    if (rule.pattern) {
      out << "        case " << goal.index() + 1 << ":\n";
      if (has_short_exit_->contains(goal))
        out << "        yysc_action_" << goal.index() + 1 << ":\n";
      goal = goal + 1;
    } else {
      for (const StartCondition condition : rule.conditions) {
        out << "        case YY_STATE_EOF (" << condition.index() << "):\n";
        has_end_rule->insert(condition);
      }
    }
    if (!rule.action) continue;
    if (rule.pattern) out << "          YY_RULE_SETUP\n";
    if (&rule != &file.rules.back()) {
      out.user_code(*rule.action);
    } else if (settings_.has_default_rule) {
      out << "          ECHO;\n";
    } else {
      out << "          YY_FATAL_ERROR (\"flex scanner jammed\");\n";
    }
    out << "          YY_BREAK\n";
  }
  if (has_end_rule->count() == file.conditions.size()) return;
  for (const StartCondition condition : file.conditions.ids()) {
    if (!has_end_rule->contains(condition)) {
      out << "        case YY_STATE_EOF (" << condition.index() << "):\n";
    }
  }
  out << "          yyterminate ();\n";
}

}  // namespace anoa
