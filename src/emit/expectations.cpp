#include "emit/expectations.hpp"

#include <algorithm>

#include "grammar/closers.hpp"
#include "grammar/first_follow.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

struct Label {
  Nonterminal nonterminal;  // None for a set of tokens.
  Token text;
  std::uint32_t kind;  // The sets are numbered after the symbols.
  std::vector<std::uint32_t> tokens;
};

/// The widest first, and otherwise as they are declared.
std::vector<Label> labels_of(const Spec& spec) {
  const Grammar& grammar = spec.grammar;
  std::vector<Label> labels;
  for (const Nonterminal nonterminal : grammar.nonterminals()) {
    const Token text = spec.symbols[grammar.symbol(nonterminal)].label;
    if (text) labels.push_back({nonterminal, text, grammar.symbol(nonterminal).index()});
  }
  if (labels.empty() && spec.code.token_sets.empty()) return labels;
  const NonterminalSets first = first_sets(grammar);
  for (Label& label : labels) {
    for (const Terminal token : first[label.nonterminal]) {
      if (token != kErrorToken) label.tokens.push_back(token.index());
    }
  }
  auto kind = static_cast<std::uint32_t>(grammar.symbol_count());
  for (const TokenSet& set : spec.code.token_sets) {
    Label& label = labels.emplace_back(Label{{}, set.label, kind++});
    for (const Terminal token : set.tokens_in(grammar)) label.tokens.push_back(token.index());
  }
  std::ranges::sort(labels, {}, [](const Label& label) {
    return std::pair(-std::ssize(label.tokens), label.text.span.begin);
  });
  return labels;
}

/// How many states the reductions on one lookahead can push. Each state above the first is entered
/// on a nullable symbol, and none of those can repeat unless the reductions never end.
std::size_t trial_depth(const Job& job) {
  const auto is_nullable = [&](Symbol symbol) { return symbol && job.grammar().nullable(symbol); };
  return 1 +
         static_cast<std::size_t>(std::ranges::count_if(job.packed.accessing_symbols, is_nullable));
}

}  // namespace

void bind_expectations(const Job& job, const TableStyle& style, Quoter quote, Bindings& bindings) {
  constexpr std::size_t kMostExpected = 8;
  const std::vector<Label> labels = labels_of(job.spec);
  const std::size_t stride = (job.packed.code_count + 7) / 8;
  std::vector<std::uint32_t> symbols;
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> tokens;
  std::vector<std::uint32_t> states(labels.size() * stride);
  std::string texts;
  for (const Label& label : labels) {
    const std::span bits = std::span(states).subspan(symbols.size() * stride, stride);
    if (label.nonterminal) {
      for (const StateCode code : job.packed.goto_sources[label.nonterminal])
        bits[code / 8] |= 1U << (code % 8);
    } else {
      std::ranges::fill(bits, UINT8_MAX);
    }
    symbols.push_back(label.kind);
    tokens.insert(tokens.end(), label.tokens.begin(), label.tokens.end());
    starts.push_back(static_cast<std::uint32_t>(tokens.size()));
    texts.append(style.indent).append(quote(decode_literal(label.text.text))).append(",\n");
  }
  bindings.flag("labels", !labels.empty());
  bind_array("label_symbols", std::move(symbols), style, bindings);
  bind_array("label_starts", std::move(starts), style, bindings);
  bind_array("label_tokens", std::move(tokens), style, bindings);
  bind_array("label_states", std::move(states), style, bindings);
  const IdVector<Terminal, bool> closes = closing_tokens(job.grammar());
  bind_array("closers", {closes.begin(), closes.end()}, style, bindings);
  bindings.number("label_stride", stride);
  bindings.writer("label_texts", [texts = std::move(texts)](Output& out) { out << texts; });
  bindings.number("trial_depth", trial_depth(job));
  // Only reductions that never end take this many steps on one lookahead.
  constexpr std::size_t kTrialSteps = 30000;
  bindings.number("trial_steps", kTrialSteps);
  bindings.number("most_expected", kMostExpected);
}

}  // namespace anoa
