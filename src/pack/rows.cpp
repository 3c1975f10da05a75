#include "pack/rows.hpp"

#include "base/interner.hpp"
#include "pack/comb.hpp"
#include "pack/patterns.hpp"

namespace anoa {
namespace {

using Entry = PackedTable::Entry;

/// A row before its closure's shifts are merged in. Most large rows are equal already at this
/// stage, and are never written out in full.
using Outline = Id<struct OutlineTag>;

class RowPacker {
 public:
  RowPacker(const Table& table, PackedTable& packed)
      : table_(table),
        automaton_(table.automaton()),
        packed_(packed),
        slots_(table.grammar().rule_count()),
        actions_(table.grammar().terminal_count()),
        listed_(table.grammar().terminal_count()) {
    for (StateCode slot = packed.slot_count - 1; packed.slot_rules[slot]; --slot) {
      slots_[packed.slot_rules[slot]] = slot;
    }
  }

  void pack(std::size_t entries_for_patterns) && {
    std::vector<Outline> outlines;
    std::size_t entry_count = 0;
    for (const State state : std::span(packed_.states).subspan(packed_.slot_count)) {
      const auto [outline, is_new] = outline_of(state);
      outlines.push_back(outline);
      if (is_new) entry_count += scratch_.size() + shared_shifts(automaton_.closure(state)).size();
    }
    packed_.has_patterns = entry_count > entries_for_patterns;

    IdVector<Outline, Parts> parts;
    for (const Outline outline : IdRange<Outline>(outlines_.size())) {
      parts.push_back(parts_of(outline));
    }
    const IdVector<Comb, std::uint32_t> offsets = place_entries();
    for (const Outline outline : outlines) {
      packed_.rows.push_back({offsets[parts[outline].own], offsets[parts[outline].pattern],
                              outlines_[outline][0].action});
    }
    packed_.splits = std::move(splits_).sequences();
  }

 private:
  struct Parts {
    Comb own;
    Comb pattern;
  };

  std::span<const Shift> shared_shifts(Closure closure) const {
    return automaton_.parts().shared_shifts[closure];
  }
  PackedAction reduce_by(Rule rule) const { return packed_.code_count + slots_[rule]; }

  PackedAction encode(State state, const Contest& contest, PackedAction fallback) {
    alternatives_.clear();
    for (const Action action : chosen_actions(contest.survivors, table_.parsing())) {
      if (action.is_error()) return packed_.error_action();
      alternatives_.push_back(
          action.is_reduce() ? reduce_by(action.rule)
                             : packed_.codes[automaton_.shift_target(state, contest.terminal)]);
    }
    if (alternatives_.size() <= 1) return alternatives_.empty() ? fallback : alternatives_[0];
    return packed_.first_split_action() + splits_.intern(alternatives_).first.index();
  }

  /// The first entry holds the closure and the fallback. The others override the closure's shifts.
  std::pair<Outline, bool> outline_of(State state) {
    const Rule usual = table_.default_reduction(state);
    const PackedAction fallback = usual ? reduce_by(usual) : packed_.error_action();
    const BitRef<Terminal> listed = *listed_;
    const auto set = [&](Terminal terminal, PackedAction action) {
      listed.insert(terminal);
      actions_[terminal] = action;
    };
    for (const Shift shift : automaton_.parts().own_shifts[state]) {
      set(shift.terminal, shift.target ? packed_.codes[shift.target] : fallback);
    }
    for (const Reduction reduction : automaton_.reductions(state)) {
      const Rule rule = automaton_.rule(reduction);
      if (rule == usual) continue;
      for (const Terminal terminal : table_.lookaheads()[reduction]) set(terminal, reduce_by(rule));
    }
    for (const ContestId id : table_.contests().of_state[state]) {
      const Contest& contest = table_.contests().all[id];
      set(contest.terminal, encode(state, contest, fallback));
    }
    scratch_.assign(1, {automaton_.closure(state).index(), fallback});
    for (const Terminal terminal : listed) {
      scratch_.push_back({terminal.index(), actions_[terminal]});
    }
    listed.clear();
    return outlines_.intern(scratch_);
  }

  /// Sets `scratch_` to the whole row, less what its fallback covers.
  void fill_in(Outline outline) {
    const Entry head = outlines_[outline][0];
    const std::span<const Entry> overrides = outlines_[outline].subspan(1);
    auto next = overrides.begin();
    scratch_.clear();
    const auto add_overrides_through = [&](std::uint32_t terminal) {
      bool overridden = false;
      for (; next != overrides.end() && next->terminal <= terminal; ++next) {
        if (next->action != head.action) scratch_.push_back(*next);
        overridden = next->terminal == terminal;
      }
      return overridden;
    };
    for (const Shift shift : shared_shifts(Closure(head.terminal))) {
      if (add_overrides_through(shift.terminal.index()) || !shift.target) continue;
      scratch_.push_back({shift.terminal.index(), packed_.codes[shift.target]});
    }
    add_overrides_through(UINT32_MAX);
  }

  Parts parts_of(Outline outline) {
    constexpr std::size_t kSmallestPattern = 4;
    fill_in(outline);
    if (!packed_.has_patterns || scratch_.size() < kSmallestPattern) {
      const Comb whole = combs_.intern(scratch_).first;
      return {whole, whole};
    }
    const Pattern pattern = patterns_.match(scratch_, outlines_[outline][0].action, differences_);
    if (pattern.index() == pattern_combs_.size()) {
      pattern_combs_.push_back(combs_.intern(scratch_).first);
    }
    const Comb shared = pattern_combs_[pattern];
    return {differences_.empty() ? shared : combs_.intern(differences_).first, shared};
  }

  IdVector<Comb, std::uint32_t> place_entries() {
    const IdRange<Comb> combs(combs_.size());
    Jagged<Comb, std::uint32_t> teeth;
    for (const Comb comb : combs) {
      for (const Entry entry : combs_[comb]) teeth.append(entry.terminal);
      teeth.finish_row();
    }
    IdVector<Comb, std::uint32_t> offsets = interleave(teeth, Offsets::distinct);
    const auto terminals = static_cast<std::uint32_t>(table_.grammar().terminal_count());
    const std::uint32_t last = offsets.empty() ? 0 : std::ranges::max(offsets);
    packed_.entries.assign(last + terminals, {terminals, 0});
    for (const Comb comb : combs) {
      for (const Entry entry : combs_[comb]) {
        packed_.entries[offsets[comb] + entry.terminal] = entry;
      }
    }
    return offsets;
  }

  const Table& table_;
  const Automaton& automaton_;
  PackedTable& packed_;
  IdVector<Rule, StateCode> slots_;
  Interner<Outline, Entry> outlines_;
  Interner<Comb, Entry> combs_;
  Interner<PackedTable::Split, PackedAction> splits_;
  PatternLibrary patterns_;
  IdVector<Pattern, Comb> pattern_combs_;

  // Scratch space.
  IdVector<Terminal, PackedAction> actions_;
  TerminalSet listed_;
  std::vector<Entry> scratch_;
  std::vector<Entry> differences_;
  std::vector<PackedAction> alternatives_;
};

}  // namespace

void pack_rows(const Table& table, PackedTable& packed, std::size_t entries_for_patterns) {
  RowPacker(table, packed).pack(entries_for_patterns);
}

}  // namespace anoa
