#include "grammar/closers.hpp"

#include <algorithm>

namespace anoa {
namespace {

std::string unquoted(std::string name) {
  std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
  return name;
}

/// `list: list ',' item` has the shape of `sum: sum '+' term`, so only the spelling tells.
bool is_separator(const std::string& name) {
  return unquoted(name) == "," || unquoted(name) == ";";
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

std::vector<std::size_t> openers_in(const Grammar& grammar, Rule rule) {
  const std::span<const Symbol> rhs = grammar.rhs(rule);
  std::vector<std::size_t> openers;
  std::vector<std::size_t> open;
  // The rule of a list has the list so far before its item.
  const std::size_t first = !rhs.empty() && rhs[0] == grammar.symbol(grammar.lhs(rule)) ? 1 : 0;
  for (std::size_t at = 0; at < rhs.size(); ++at) {
    openers.push_back(at);
    if (!grammar.is_terminal(rhs[at])) continue;
    const std::string text = unquoted(grammar.name(rhs[at]));
    const std::string pair = open.empty() ? "" : unquoted(grammar.name(rhs[open.back()])) + text;
    if (text == "(" || text == "[" || text == "{") {
      open.push_back(at);
    } else if (pair == "()" || pair == "[]" || pair == "{}") {
      openers[at] = open.back();
      open.pop_back();
    } else if (at > first + 1 && at + 1 == rhs.size() && grammar.is_terminal(rhs[first]) &&
               grammar.is_nonterminal(rhs[at - 1]) && !is_separator(grammar.name(rhs[at]))) {
      openers[at] = first;
    }
  }
  return openers;
}

}  // namespace anoa
