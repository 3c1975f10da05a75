#include "ide/index.hpp"

#include <algorithm>

namespace anoa {
namespace {

/// A cursor just past a word is still on it.
template <class Spanned>
const Spanned* spanning(const std::vector<Spanned>& all, std::uint32_t offset) {
  const auto after =
      std::ranges::upper_bound(all, offset, {}, [](const Spanned& one) { return one.span.begin; });
  return after != all.begin() && offset <= std::prev(after)->span.end ? &*std::prev(after)
                                                                      : nullptr;
}

}  // namespace

void FileIndex::finish() {
  std::ranges::sort(mentions, {}, &Mention::span);
  mentions.erase(std::ranges::unique(mentions, {}, &Mention::span).begin(), mentions.end());
  std::ranges::sort(values, {}, &ValueUse::span);
  std::ranges::sort(regions, {}, &Region::span);
  std::ranges::sort(code_words);
}

const Mention* FileIndex::mention_at(std::uint32_t offset) const {
  return spanning(mentions, offset);
}

const ValueUse* FileIndex::value_at(std::uint32_t offset) const { return spanning(values, offset); }

const Region* FileIndex::region_at(std::uint32_t offset) const { return spanning(regions, offset); }

EntityId FileIndex::token_in_code(std::string_view word) const {
  for (const std::string_view prefix : {token_prefix, std::string_view("make_")}) {
    const auto found =
        word.starts_with(prefix) ? symbols.find(word.substr(prefix.size())) : symbols.end();
    if (found != symbols.end() && entities[found->second].kind == Entity::Kind::token &&
        entities[found->second].definition)
      return found->second;
  }
  return {};
}

}  // namespace anoa
