#include "verify/item_sets.hpp"

namespace anoa {

ItemSets::ItemSets(const Grammar& grammar)
    : grammar_(grammar),
      first_(first_sets(grammar)),
      spontaneous_(0, grammar.terminal_count()),
      source_of_(grammar.nonterminal_count()) {
  for (const Rule rule : grammar.rules_of(kAccept)) kernel_.push_back(grammar.first_item(rule));
  kernels_.intern(kernel_);
}

void ItemSets::expand_through(ItemSet set) {
  while (symbols_.size() <= set.index()) {
    close(ItemSet(symbols_.size()));
    add_moves();
  }
}

void ItemSets::close(ItemSet set) {
  const Source first = spontaneous_.add_rows(kernel(set).size());
  members_.clear();
  passes_.clear();
  for (const Item item : kernel(set)) {
    members_.push_back({grammar_.next(item), item, first + members_.size()});
  }
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const Member member = members_[i];
    const Nonterminal next = grammar_.nonterminal(member.next);
    if (!next) continue;
    Source& source = source_of_[next];
    if (!source || source < first) {
      source = spontaneous_.add_rows(1);
      for (const Rule rule : grammar_.rules_of(next)) {
        members_.push_back(
            {grammar_.next(grammar_.first_item(rule)), grammar_.first_item(rule), source});
      }
    }
    add_first(grammar_, first_, grammar_.rest(member.item + 1), spontaneous_[source]);
    if (grammar_.nullable_rest(member.item + 1)) passes_.emplace_back(member.source, source);
  }
  inherit(kernel(set).size(), first);
}

void ItemSets::inherit(std::size_t kernel_size, Source first) {
  while (inherited_.size() < spontaneous_.rows()) {
    for (std::size_t i = 0; i < words_for(kernel_size); ++i) inherited_.append(0);
    inherited_.finish_row();
  }
  for (const KernelIndex member : IdRange<KernelIndex>(kernel_size)) {
    BitRef<KernelIndex>(inherited_[first + member.index()]).insert(member);
  }
  // The pairs are in the order of discovery, so a second round seldom changes anything.
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto& [from, to] : passes_) {
      if (inherited(to).includes(inherited(from)) && spontaneous(to).includes(spontaneous(from))) {
        continue;
      }
      BitRef<KernelIndex>(inherited_[to]).unite(inherited(from));
      spontaneous_[to].unite(spontaneous(from));
      changed = true;
    }
  }
}

void ItemSets::add_moves() {
  std::ranges::sort(members_, {}, [](const Member& member) {
    return (Word{member.next.index()} << 32) | member.item.index();
  });
  kernel_.clear();
  for (std::size_t i = 0; i < members_.size(); ++i) {
    const auto [next, item, source] = members_[i];
    if (!next) {
      completions_.append({grammar_.rule(item), source});
      continue;
    }
    // Once the end of input is shifted, a parser accepts whatever other items would allow.
    const bool accepts = next == Grammar::symbol(kEndOfInput) && !kernel_.empty() &&
                         grammar_.accepts(grammar_.rule(kernel_[0]));
    if (!accepts) {
      kernel_.push_back(item + 1);
      sources_.append(source);
    }
    if (i + 1 < members_.size() && members_[i + 1].next == next) continue;
    symbols_.append(next);
    sources_.finish_row();
    targets_.push_back(kernels_.intern(kernel_).first);
    kernel_.clear();
  }
  symbols_.finish_row();
  completions_.finish_row();
}

}  // namespace anoa
