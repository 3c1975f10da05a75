#include "emit/error_examples.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

/// A nonterminal is shifted where it can begin, and elsewhere gets the state's default.
PackedAction action_on(Symbol symbol, StateCode state, const Job& job) {
  const PackedTable& packed = job.packed;
  if (const Terminal token = job.grammar().terminal(symbol)) return packed.action(state, token);
  const Nonterminal nonterminal = job.grammar().nonterminal(symbol);
  return std::ranges::binary_search(packed.goto_sources[nonterminal], state)
             ? packed.goto_target(state, nonterminal)
             : packed.action(state, kUndefinedToken);
}

}  // namespace

std::optional<ErrorPlace> place_of(const ErrorExample& example, const Job& job) {
  const Grammar& grammar = job.grammar();
  const PackedTable& packed = job.packed;
  const auto& names = grammar.definition().names;
  std::vector<StateCode> stack{packed.codes[kStartState]};
  std::size_t steps_left = (example.symbols.size() + 1) * packed.code_count;
  for (const std::string& name : example.symbols) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    const Symbol symbol(found - names.begin());
    PackedAction action = 0;
    std::optional<StateCode> reader;  // With LAC, the error is found where the token is read.
    while ((action = action_on(symbol, stack.back(), job)) >= packed.code_count) {
      const Rule rule = packed.slot_rules[action - packed.code_count];
      if (!reader && stack.back() >= packed.slot_count && job.options().lac == Options::Lac::full)
        reader = stack.back();
      if (!rule && grammar.is_terminal(symbol)) {
        return ErrorPlace{reader.value_or(stack.back()), grammar.terminal(symbol)};
      }
      if (!rule || grammar.accepts(rule) || --steps_left == 0) return std::nullopt;
      stack.resize(stack.size() - grammar.length(rule));
      stack.push_back(packed.goto_target(stack.back(), grammar.lhs(rule)));
    }
    stack.push_back(action);
  }
  return std::nullopt;
}

void bind_error_examples(const Job& job, std::string (*quote)(std::string_view), Bindings& bindings,
                         Diagnostics& diagnostics) {
  std::vector<std::pair<ErrorPlace, std::string>> found;
  for (const ErrorExample& example : job.spec.code.error_examples) {
    if (job.skeleton().is_generalized) {
      diagnostics.error(
          example.span,
          "a GLR parser may fail in several states at once, so it cannot have %error");
    } else if (const std::optional<ErrorPlace> place = place_of(example, job)) {
      found.emplace_back(*place, quote("syntax error: " + decode_literal(example.message)));
    } else {
      diagnostics.error(example.span, fault_of(example, job.grammar()));
    }
  }
  bindings.loop("examples", found.size(), [found](std::size_t round, Bindings& to) {
    to.number("example.state", found[round].first.state);
    to.number("example.terminal", found[round].first.token.index());
    to.text("example.message", found[round].second);
  });
}

std::string fault_of(const ErrorExample& example, const Grammar& grammar) {
  for (const std::string& name : example.symbols) {
    if (std::ranges::count(grammar.definition().names, name) == 0) {
      return sformat("the grammar has no symbol {}", name);
    }
  }
  return "no token of this example is a syntax error";
}

}  // namespace anoa
