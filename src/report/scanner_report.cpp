#include "report/scanner_report.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

std::string place_of_rule(const SourceSet& sources, const LexRule& rule) {
  if (!rule.span.in_text()) return "the default rule";
  const Line line = sources.line_of(rule.span);
  return sformat("the rule at {}:{}", line.file, line.number);
}

std::string class_text(const ByteSet& set) {
  const auto byte_text = [](Byte byte) {
    if (byte <= ' ' || byte > '~') return sformat("\\x{:02x}", byte);
    return sformat("{}{:c}", ByteSet::of("[]^-\\").contains(byte) ? "\\" : "", byte);
  };
  std::string text = "[";
  for (const ByteRange range : set.ranges()) {
    text += byte_text(range.first);
    if (range.last > range.first) text += "-" + byte_text(range.last);
  }
  return text + "]";
}

std::string state_heading(const LexFile& file, const ShortestTexts& texts, DfaState state) {
  return sformat("State {}, after {} in {}", state.index(), quoted_sample(texts.text_of(state)),
                 file.conditions[condition_of(texts.entry_of(state))].name);
}

/// For each state, a rule that the fewest further bytes lead to.
IdVector<DfaState, Goal> nearest_goals(const Dfa& dfa) {
  std::vector<std::pair<DfaState, DfaState>> arrivals;
  IdVector<DfaState, Goal> nearest;
  std::vector<DfaState> queue;
  for (const DfaState state : dfa.states()) {
    nearest.push_back(dfa.winner(state));
    if (dfa.accepts(state)) queue.push_back(state);
    for (const Dfa::Move& move : dfa.moves[state]) arrivals.emplace_back(move.target, state);
  }
  const Jagged<DfaState, DfaState> sources(nearest.size(), arrivals);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const DfaState source : sources[queue[i]]) {
      if (nearest[source]) continue;
      nearest[source] = nearest[queue[i]];
      queue.push_back(source);
    }
  }
  return nearest;
}

}  // namespace

std::string backup_report(const SourceSet& sources, const LexFile& file,
                          const LexMachine& machine) {
  const Dfa& dfa = machine.dfa;
  const ShortestTexts texts(dfa, machine.token_entries);
  const IdVector<DfaState, Goal> nearest = nearest_goals(dfa);
  std::string text;
  std::size_t count = 0;
  for (const DfaState state : texts.reached()) {
    if (dfa.accepts(state)) continue;
    ++count;
    const ByteSet onwards = dfa.live_bytes(state);
    text += sformat(
        "{}, accepts nothing.\n  It is on the way to {}.\n"
        "  It backs up at the end of the file{}.\n\n",
        state_heading(file, texts, state),
        place_of_rule(sources, *machine.targets[nearest[state]].rule),
        (~onwards).empty() ? "" : " and on " + class_text(~onwards));
  }
  return count == 0 ? "No backing up.\n"
                    : sformat("{}The scanner backs up in {}.\n", text, counted(count, "state"));
}

std::string performance_report(const SourceSet& sources, const LexFile& file,
                               const CodeNeeds& needs, const LexMachine& machine) {
  std::string text;
  for (const LexMachine::Target& target : machine.targets) {
    const auto note = [&](std::string_view cause) {
      text += sformat("Each match of {} is read again, since {}.\n",
                      place_of_rule(sources, *target.rule), cause);
    };
    if (needs.rejects && needs.actions[target.rule - file.rules.data()].names_reject) {
      note("its action may REJECT");
    }
    if (target.cut.kind == ContextCut::Kind::search) {
      note("both its text and its trailing context vary in length");
    }
  }
  return text;
}

std::string sizes_report(const LexFile& file, const LexMachine& machine) {
  return sformat("{}, {}, {}, {} of bytes\n", counted(file.rules.size() - 1, "rule"),
                 counted(file.conditions.size(), "start condition"),
                 counted(machine.dfa.outcome.size() - 1, "state"),
                 counted(ByteClasses(machine.dfa).size(), "set"));
}

std::string states_report(const SourceSet& sources, const LexFile& file,
                          const LexMachine& machine) {
  const Dfa& dfa = machine.dfa;
  std::string text;
  const auto list_moves = [&](DfaState state) {
    for (const Dfa::Move& move : dfa.moves[state]) {
      text += sformat("  {} -> {}\n", class_text(move.bytes), move.target.index());
    }
  };
  for (const Entry entry : machine.token_entries) {
    const StartCondition condition = condition_of(entry);
    const bool at_line_start = entry == entry_of(condition, true);
    if (at_line_start && dfa.starts[entry] == dfa.starts[entry_of(condition, false)]) continue;
    text += sformat("The start of {}{}\n", file.conditions[condition].name,
                    at_line_start ? ", at the start of a line" : "");
    list_moves(dfa.starts[entry]);
  }
  const ShortestTexts texts(dfa, machine.token_entries);
  for (const DfaState state : texts.reached()) {
    text += state_heading(file, texts, state);
    if (const Goal goal = dfa.winner(state)) {
      text += ", accepts " + place_of_rule(sources, *machine.targets[goal].rule);
    }
    text += '\n';
    list_moves(state);
  }
  return text;
}

}  // namespace anoa
