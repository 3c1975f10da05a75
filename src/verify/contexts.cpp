#include "verify/contexts.hpp"

namespace anoa {

Contexts::Contexts(const Grammar& grammar, const Shape& shape, const Budget& budget)
    : shape_(shape),
      budget_(budget),
      reached_(0, grammar.terminal_count()),
      pending_(0, grammar.terminal_count()),
      uniform_(2 * shape.items.size()),
      current_(grammar.terminal_count()),
      rest_(grammar.terminal_count()),
      part_(grammar.terminal_count()) {
  group_transitions();
  sent_to_targets_ = {2 * target_sets_.size(), grammar.terminal_count()};
  // Once the end of input is shifted, a parser accepts whatever follows.
  for (const Terminal terminal : grammar.terminals()) current_->insert(terminal);
  reach(uniform_context(shape.start, true), *current_);
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const Context context = queue_[next];
    current_->assign(pending_[context]);
    pending_[context].clear();
    for (const TransitionGroup group : groups_[state(context)]) pass_on(context, group);
    for (const Shape::Transition transition : mixed_[state(context)]) pass_on(context, transition);
  }
}

void Contexts::group_transitions() {
  std::vector<std::pair<Source, PackedState>> plain;
  std::vector<PackedState> targets;
  for (const PackedState state : shape_.items.ids()) {
    plain.clear();
    for (const Shape::Transition transition : shape_.transitions[state]) {
      const std::span<const Source> sources = shape_.item_sets.sources(transition.move);
      if (std::ranges::count(sources, sources[0]) == std::ssize(sources)) {
        plain.emplace_back(sources[0], transition.target);
      } else {
        mixed_.append(transition);
      }
    }
    std::ranges::sort(plain);
    for (std::size_t i = 0; i < plain.size(); ++i) {
      targets.push_back(plain[i].second);
      if (i + 1 < plain.size() && plain[i + 1].first == plain[i].first) continue;
      groups_.append({plain[i].first, target_sets_.intern(targets).first});
      targets.clear();
    }
    groups_.finish_row();
    mixed_.finish_row();
  }
}

BitRef<KernelIndex> Contexts::begin_key(PackedState state) {
  key_.assign(1 + words_for(shape_.item_sets.kernel(shape_.items[state]).size()), 0);
  key_[0] = state.index();
  return BitRef<KernelIndex>(std::span(key_).subspan(1));
}

Context Contexts::context_of_key() {
  // A state has a context for each distinct subset, and two are usual.
  constexpr std::size_t kContextsPerState = 16;
  const auto [context, is_new] = keys_.intern(key_);
  if (is_new) {
    reached_.add_rows(1);
    pending_.add_rows(1);
    if (keys_.size() % kContextsPerState == 0) {
      budget_.check("canonical LR(1)", keys_.size() / kContextsPerState);
    }
  }
  return context;
}

Context Contexts::uniform_context(PackedState state, bool all_items) {
  Context& context = uniform_[(2 * state.index()) + (all_items ? 1 : 0)];
  if (context) return context;
  const BitRef<KernelIndex> subset = begin_key(state);
  const std::size_t size = all_items ? shape_.item_sets.kernel(shape_.items[state]).size() : 0;
  for (const KernelIndex member : IdRange<KernelIndex>(size)) subset.insert(member);
  return context = context_of_key();
}

void Contexts::reach(Context context, TerminalView terminals) {
  if (reached_[context].includes(terminals)) return;
  if (pending_[context].empty()) queue_.push_back(context);
  pending_[context].unite_difference(terminals, reached_[context]);
  reached_[context].unite(terminals);
}

void Contexts::pass_on(Context context, TransitionGroup group) {
  const BitRef<Terminal> part = *part_;
  const auto spread = [&](bool all_items) {
    const BitRef<Terminal> done =
        sent_to_targets_[TargetSet((2 * group.targets.index()) + (all_items ? 1 : 0))];
    if (done.includes(part)) return;
    done.unite(part);
    for (const PackedState target : target_sets_[group.targets])
      reach(uniform_context(target, all_items), part);
  };
  part.assign(*current_);
  if (inherits(context, group.source)) return spread(true);
  part.subtract(shape_.item_sets.spontaneous(group.source));
  spread(false);
  part.assign(*current_);
  part.intersect(shape_.item_sets.spontaneous(group.source));
  spread(true);
}

// Takes out, one at a time, the classes of terminals that the target's items treat alike.
void Contexts::pass_on(Context context, Shape::Transition transition) {
  const std::span<const Source> sources = shape_.item_sets.sources(transition.move);
  const BitRef<Terminal> rest = *rest_;
  const BitRef<Terminal> part = *part_;
  for (rest.assign(*current_); !rest.empty(); rest.subtract(part)) {
    const Terminal sample = *rest.begin();
    const BitRef<KernelIndex> subset = begin_key(transition.target);
    part.assign(rest);
    for (const KernelIndex member : IdRange<KernelIndex>(sources.size())) {
      const Source source = sources[member.index()];
      const TerminalView spontaneous = shape_.item_sets.spontaneous(source);
      if (inherits(context, source)) {
        subset.insert(member);
      } else if (spontaneous.contains(sample)) {
        subset.insert(member);
        part.intersect(spontaneous);
      } else {
        part.subtract(spontaneous);
      }
    }
    reach(context_of_key(), part);
  }
}

Context Contexts::after(Context context, Shape::Transition transition, Terminal terminal) {
  const std::span<const Source> sources = shape_.item_sets.sources(transition.move);
  const BitRef<KernelIndex> subset = begin_key(transition.target);
  for (const KernelIndex member : IdRange<KernelIndex>(sources.size())) {
    if (has_lookahead(context, sources[member.index()], terminal)) subset.insert(member);
  }
  return context_of_key();
}

}  // namespace anoa
