#include "run/trees.hpp"

#include "base/digraph.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {
namespace {

template <class Visit>
void for_each_parse(const Forest& forest, Forest::Phrase phrase, Visit visit) {
  for (Forest::Parse at = forest.phrases[phrase].first; at; at = forest.parses[at].next) visit(at);
}

bool root_reaches_cycle(const Forest& forest) {
  using Phrase = Forest::Phrase;
  Jagged<Phrase, Phrase> parts;
  for (const Phrase phrase : forest.phrases.ids()) {
    for_each_parse(forest, phrase, [&](Forest::Parse parse) {
      for (const Phrase child : forest.children[parse]) parts.append(child);
    });
    parts.finish_row();
  }
  return reaching_cycles(parts)[forest.root];
}

}  // namespace

Trees list_trees(const Forest& forest, std::size_t most) {
  if (!forest.root) return {};
  Trees result{.is_endless = root_reaches_cycle(forest)};
  std::vector<Forest::Parse> choices;  // For each nonterminal of a tree, in preorder.
  while (true) {
    Derivation& tree = result.trees.emplace_back();
    std::size_t chosen = 0;
    for (std::vector<Forest::Phrase> due{forest.root}; !due.empty();) {
      const auto [symbol, first] = forest.phrases[due.back()];
      due.pop_back();
      tree.push_back({symbol});
      if (!first) continue;
      if (chosen == choices.size()) choices.push_back(first);
      const Forest::Parse parse = choices[chosen++];
      tree.back().rule = forest.parses[parse].rule;
      due.insert(due.end(), forest.children[parse].rbegin(), forest.children[parse].rend());
    }
    while (!choices.empty() && !forest.parses[choices.back()].next) choices.pop_back();
    result.has_more = !choices.empty();
    if (!result.has_more || result.is_endless || result.trees.size() >= most) return result;
    choices.back() = forest.parses[choices.back()].next;
  }
}

std::size_t parses_needed(const Grammar& grammar, std::size_t most_trees) {
  // Any parse might be the one that leads to a phrase that is part of itself.
  if (!find_cycles(grammar).empty()) return SIZE_MAX;
  return std::clamp<std::size_t>(most_trees, 1, UINT32_MAX) + 1;
}

std::vector<Rule> rules_in(const Forest& forest) {
  std::vector<Rule> rules;
  IdVector<Forest::Phrase, bool> seen(forest.phrases.size());
  for (std::vector<Forest::Phrase> due{forest.root}; forest.root && !due.empty();) {
    const Forest::Phrase phrase = due.back();
    due.pop_back();
    if (seen[phrase]) continue;
    seen[phrase] = true;
    for_each_parse(forest, phrase, [&](Forest::Parse parse) {
      rules.push_back(forest.parses[parse].rule);
      due.insert(due.end(), forest.children[parse].begin(), forest.children[parse].end());
    });
  }
  return rules;
}

}  // namespace anoa
