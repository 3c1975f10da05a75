#include "pattern/minimize.hpp"

#include "base/interner.hpp"

namespace anoa {
namespace {

using Block = Id<struct BlockTag>;

/// A partition of the states that can only become finer, in the form of Valmari and Lehtinen,
/// "Efficient minimization of DFAs with partial transition functions", 2008.
class Partition {
 public:
  explicit Partition(const Jagged<Block, DfaState>& blocks)
      : members_(blocks.values().begin(), blocks.values().end()),
        place_(members_.size()),
        block_of_(members_.size()) {
    for (const Block block : blocks.ids()) {
      const std::uint32_t begin = blocks.start(block);
      extents_.push_back({begin, begin, static_cast<std::uint32_t>(begin + blocks[block].size())});
      for (const DfaState state : blocks[block]) block_of_[state] = block;
    }
    for (std::uint32_t at = 0; at < members_.size(); ++at) place_[members_[at]] = at;
  }

  std::size_t size() const { return extents_.size(); }
  Block block_of(DfaState state) const { return block_of_[state]; }
  std::span<const DfaState> members(Block block) const {
    return {members_.data() + extents_[block].begin, members_.data() + extents_[block].end};
  }

  /// Splits each block into those of its states that are in `marked` and the rest. The smaller
  /// part becomes a new block, except that the dead state never changes its block.
  void split(std::span<const DfaState> marked) {
    for (const DfaState state : marked) mark(state);
    for (const Block block : touched_) {
      Extent& extent = extents_[block];
      Extent part{extent.begin, extent.begin, std::exchange(extent.unmarked, extent.begin)};
      if (part.end == extent.end) continue;
      if (block == block_of_[kDeadState] || part.end - part.begin <= extent.end - part.end) {
        extent.begin = extent.unmarked = part.end;
      } else {
        part = {part.end, part.end, std::exchange(extent.end, part.end)};
      }
      const Block added = extents_.push_back(part);
      for (const DfaState state : members(added)) block_of_[state] = added;
    }
    touched_.clear();
  }

 private:
  /// A range of `members_`, whose marked states come first.
  struct Extent {
    std::uint32_t begin;
    std::uint32_t unmarked;
    std::uint32_t end;
  };

  void mark(DfaState state) {
    Extent& extent = extents_[block_of_[state]];
    if (extent.unmarked == extent.begin) touched_.push_back(block_of_[state]);
    const DfaState displaced = members_[extent.unmarked++];
    std::swap(members_[place_[state]], members_[place_[displaced]]);
    std::swap(place_[state], place_[displaced]);
  }

  std::vector<DfaState> members_;
  IdVector<DfaState, std::uint32_t> place_;
  IdVector<DfaState, Block> block_of_;
  IdVector<Block, Extent> extents_;
  std::vector<Block> touched_;
};

class Minimizer {
 public:
  Minimizer(const Dfa& dfa, BitView<Goal> can_decline) : dfa_(dfa) {
    Interner<Outcome, Goal> outcomes;
    for (const Outcome outcome : dfa.goals.ids()) {
      const std::span<const Goal> goals = dfa.goals[outcome];
      const auto last =
          std::ranges::find_if(goals, [&](Goal g) { return !can_decline.contains(g); });
      shortened_.push_back(outcomes.intern({goals.begin(), last + (last != goals.end())}).first);
    }
    minimal_.goals = std::move(outcomes).sequences();
  }

  Dfa minimize() && {
    const Partition partition = equivalent_states();
    const std::vector<DfaState> kept = representatives(partition);
    IdVector<Block, DfaState> number(partition.size());
    for (const DfaState state : kept) {
      number[partition.block_of(state)] =
          minimal_.outcome.push_back(shortened_[dfa_.outcome[state]]);
    }
    const auto renumbered = [&](DfaState state) { return number[partition.block_of(state)]; };
    for (const DfaState start : dfa_.starts) minimal_.starts.push_back(renumbered(start));
    std::vector<Dfa::Move> row;
    for (const DfaState state : kept) {
      row.clear();
      for (const Dfa::Move& move : dfa_.moves[state])
        add_move(row, {renumbered(move.target), move.bytes});
      minimal_.moves.add_row(row);
    }
    return std::move(minimal_);
  }

 private:
  struct Arrival {
    DfaState from;
    const ByteSet* bytes;
  };

  Jagged<DfaState, Arrival> arrivals() const {
    std::vector<std::pair<DfaState, Arrival>> all;
    all.reserve(dfa_.moves.values().size());
    for (const DfaState state : dfa_.states()) {
      for (const Dfa::Move& move : dfa_.moves[state])
        all.push_back({move.target, {state, &move.bytes}});
    }
    return {dfa_.outcome.size(), all};
  }

  /// Every block splits the others once, but for the dead state's: one block may be left out, and
  /// that one has most of the arrivals.
  Partition equivalent_states() const {
    std::vector<std::pair<Block, DfaState>> by_outcome;
    for (const DfaState state : dfa_.states()) {
      by_outcome.emplace_back(Block(shortened_[dfa_.outcome[state]].index()), state);
    }
    Partition partition({minimal_.goals.size(), by_outcome});
    const Jagged<DfaState, Arrival> arrivals_at = arrivals();
    // Two states stay together only if the same bytes lead them into the splitter.
    IdVector<DfaState, ByteSet> inward(dfa_.outcome.size());
    std::vector<DfaState> sources;
    for (Block splitter(1); splitter.index() < partition.size(); splitter = splitter + 1) {
      for (const DfaState target : partition.members(splitter)) {
        for (const Arrival arrival : arrivals_at[target]) {
          if (partition.members(partition.block_of(arrival.from)).size() == 1) continue;
          if (inward[arrival.from].empty()) sources.push_back(arrival.from);
          inward[arrival.from] |= *arrival.bytes;
        }
      }
      const auto bytes_of = [&](DfaState state) -> const ByteSet& { return inward[state]; };
      std::ranges::sort(sources, {}, bytes_of);
      for (std::span<const DfaState> rest = sources; !rest.empty();) {
        const auto alike = std::ranges::equal_range(rest, inward[rest[0]], {}, bytes_of);
        partition.split(alike);
        rest = rest.subspan(alike.size());
      }
      for (const DfaState state : sources) inward[state] = {};
      sources.clear();
    }
    return partition;
  }

  /// One state of each block, in the order that the result has.
  std::vector<DfaState> representatives(const Partition& partition) const {
    std::vector<DfaState> kept;
    BitSet<Block> seen(partition.size());
    for (const DfaState state : dfa_.states()) {
      if (!seen->contains(partition.block_of(state))) kept.push_back(state);
      seen->insert(partition.block_of(state));
    }
    const auto lives = [&](DfaState state) { return partition.block_of(state) != Block(0); };
    std::stable_partition(kept.begin() + 1, kept.end(), [&](DfaState state) {
      return std::ranges::any_of(dfa_.moves[state], lives, &Dfa::Move::target);
    });
    return kept;
  }

  const Dfa& dfa_;
  IdVector<Outcome, Outcome> shortened_;
  Dfa minimal_;
};

}  // namespace

Dfa minimize(const Dfa& dfa, BitView<Goal> can_decline) {
  return Minimizer(dfa, can_decline).minimize();
}

}  // namespace anoa
