#include "grammar/closers.hpp"

#include <algorithm>

namespace anoa {
namespace {

/// `list: list ',' item` has the shape of `sum: sum '+' term`, so only the spelling tells.
bool is_separator(std::string_view name) {
  std::string bare(name);
  std::erase_if(bare, [](char c) { return c == '"' || c == '\''; });
  return bare == "," || bare == ";";
}

}  // namespace

IdVector<Terminal, bool> closing_tokens(const Grammar& grammar) {
  IdVector<Terminal, bool> closes(grammar.terminal_count());
  for (const Terminal token : grammar.terminals())
    closes[token] = is_separator(grammar.name(token));
  for (const Rule rule : grammar.rules()) {
    const std::span<const Symbol> rhs = grammar.rhs(rule);
    for (std::size_t at = 1; at < rhs.size(); ++at) {
      const bool ends_it = rhs.size() == 2 && rhs[0] != grammar.symbol(grammar.lhs(rule));
      if (grammar.is_terminal(rhs[at]) && grammar.is_nonterminal(rhs[at - 1]) &&
          (at > 1 || ends_it))
        closes[grammar.terminal(rhs[at])] = true;
    }
  }
  return closes;
}

}  // namespace anoa
