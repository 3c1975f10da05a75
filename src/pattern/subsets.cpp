#include "pattern/subsets.hpp"

#include "base/interner.hpp"

namespace anoa {
namespace {

class SubsetBuilder {
 public:
  SubsetBuilder(const Patterns& patterns, const Nfa& nfa, DfaLimits limits)
      : sets_(patterns.sets()),
        nfa_(nfa),
        most_states_(limits.states + (DfaLimits::kStatesPerNfaState * nfa.size())),
        last_user_(sets_.size()),
        last_visit_(nfa.size()) {}

  Dfa build(const Jagged<Entry, Goal>& entries) && {
    state_of({});  // The dead state, whose outcome is `kNoMatch`.
    std::vector<NfaState> kernel;
    for (const Entry entry : entries.ids()) {
      kernel.clear();
      for (const Goal goal : entries[entry]) kernel.push_back(nfa_.start_of(goal));
      dfa_.starts.push_back(state_of(kernel));
    }
    for (DfaState state(0); state.index() < subsets_.size(); state = state + 1) add_row(state);
    dfa_.goals = std::move(outcomes_).sequences();
    return std::move(dfa_);
  }

 private:
  /// The NFA states that one byte leads to, before their closure.
  using Kernel = Id<struct KernelTag>;

  /// Only the sets that the state's own members read divide the bytes.
  void add_row(DfaState state) {
    readers_.clear();
    parts_.assign(1, ~ByteSet());
    for (const NfaState member : subsets_[state]) {
      const Nfa::State& reader = nfa_[member];
      if (!reader.set) continue;
      readers_.push_back(reader);
      if (std::exchange(last_user_[reader.set], state) != state) refine(parts_, sets_[reader.set]);
    }
    std::ranges::sort(parts_, {}, &ByteSet::first);
    row_.clear();
    for (const ByteSet& bytes : parts_) {
      const Byte example = bytes.first();
      kernel_.clear();
      for (const Nfa::State& reader : readers_) {
        if (sets_[reader.set].contains(example)) kernel_.push_back(reader.next);
      }
      if (!kernel_.empty()) add_move(row_, {state_of(kernel_), bytes});
    }
    dfa_.moves.add_row(row_);
    visits_ += row_.size() * sizeof(Dfa::Move) / sizeof(NfaState);
  }

  DfaState state_of(std::span<const NfaState> kernel) {
    const auto [id, is_new_kernel] = kernels_.intern(kernel);
    if (!is_new_kernel) return state_of_kernel_[id];
    close(kernel);
    const auto [state, is_new] = subsets_.intern(closure_);
    state_of_kernel_.push_back(state);
    if (is_new) dfa_.outcome.push_back(outcome_of_closure());
    if (subsets_.size() > most_states_ || visits_ > DfaLimits::kMembersPerState * most_states_) {
      throw DfaTooLarge(culprit(), subsets_.size());
    }
    return state;
  }

  /// Of the closure, only the states that read a byte or accept matter. They are sorted.
  void close(std::span<const NfaState> kernel) {
    const std::size_t visit = kernels_.size();
    closure_.clear();
    stack_.assign(kernel.rbegin(), kernel.rend());
    while (!stack_.empty()) {
      const NfaState member = stack_.back();
      stack_.pop_back();
      if (std::exchange(last_visit_[member], visit) == visit) continue;
      ++visits_;
      const Nfa::State& state = nfa_[member];
      if (state.set || state.accepts()) {
        closure_.push_back(member);
        continue;
      }
      stack_.push_back(state.next);
      if (state.other) stack_.push_back(state.other);
    }
    std::ranges::sort(closure_);
  }

  Outcome outcome_of_closure() {
    matched_.clear();
    for (const NfaState member : closure_) {
      if (nfa_[member].accepts()) matched_.push_back(nfa_[member].goal);
    }
    return outcomes_.intern(matched_).first;
  }

  /// The goal whose own states make the most and the largest combinations.
  Goal culprit() const {
    Interner<Id<struct ShareTag>, NfaState> shares;
    IdVector<Goal, std::size_t> weight(nfa_.goals().size());
    for (const DfaState state : subsets_.sequences().ids()) {
      for (std::span<const NfaState> rest = subsets_[state]; !rest.empty();) {
        const Goal goal = nfa_[rest[0]].goal;
        const std::span<const NfaState> share(
            rest.begin(), std::ranges::find_if(rest, [&](auto s) { return nfa_[s].goal != goal; }));
        if (shares.intern(share).second) weight[goal] += share.size();
        rest = rest.subspan(share.size());
      }
    }
    return Goal(std::ranges::max_element(weight) - weight.begin());
  }

  const IdVector<ByteSetId, ByteSet>& sets_;
  const Nfa& nfa_;
  std::size_t most_states_;
  Dfa dfa_;
  Interner<DfaState, NfaState> subsets_;
  Interner<Kernel, NfaState> kernels_;
  IdVector<Kernel, DfaState> state_of_kernel_;
  Interner<Outcome, Goal> outcomes_;

  // Room for the work on one state.
  std::vector<Nfa::State> readers_;
  std::vector<ByteSet> parts_;
  std::vector<NfaState> kernel_;
  std::vector<Dfa::Move> row_;
  IdVector<ByteSetId, DfaState> last_user_;
  IdVector<NfaState, std::size_t> last_visit_;
  std::size_t visits_ = 0;  // Of NFA states; a move counts for as many as it takes room.
  std::vector<NfaState> stack_;
  std::vector<NfaState> closure_;
  std::vector<Goal> matched_;
};

}  // namespace

Dfa determinize(const Patterns& patterns, const Nfa& nfa, const Jagged<Entry, Goal>& entries,
                DfaLimits limits) {
  return SubsetBuilder(patterns, nfa, limits).build(entries);
}

}  // namespace anoa
