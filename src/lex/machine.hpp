// The automaton of a `.l` file, and how its goals and entries stand for rules and conditions.
#pragma once

#include "lex/lex_file.hpp"
#include "pattern/dfa.hpp"
#include "source/diagnostics.hpp"

namespace anoa {

/// Where the token ends in a match that includes trailing context.
struct ContextCut {
  enum class Kind : std::uint8_t { none, fixed_head, fixed_context, search };

  Kind kind = Kind::none;
  std::uint32_t length = 0;  // Of the part that is fixed.
  /// For a search: the automata of the head, and of the context read backwards.
  Entry head;
  Entry context;
};

struct LexMachine {
  struct Target {
    const LexRule* rule;
    ContextCut cut;
  };

  /// For the rules that have patterns, in order. The automaton's further goals serve the searches.
  IdVector<Goal, Target> targets;
  /// Those from which tokens are matched; see `entry_of`.
  std::vector<Entry> token_entries;
  Dfa dfa;

  Goal default_goal() const { return Goal(targets.size() - 1); }
};

inline Entry entry_of(StartCondition condition, bool at_line_start) {
  return Entry((2 * condition.index()) + (at_line_start ? 1 : 0));
}
inline StartCondition condition_of(Entry entry) { return StartCondition(entry.index() / 2); }

/// The automaton is minimal. If the scanner `rejects`, each state lists every rule that it
/// accepts. Warns of rules that never match. Returns nothing, after an error, past `DfaLimits`.
std::optional<LexMachine> build_lex_machine(const LexFile& file, bool rejects,
                                            Diagnostics& diagnostics);

}  // namespace anoa
