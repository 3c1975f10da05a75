#include "emit/openers.hpp"

#include "grammar/closers.hpp"

namespace anoa {

void bind_openers(const Job& job, const TableStyle& style, Bindings& bindings) {
  bindings.flag("openers", job.options().names_openers);
  if (!job.options().names_openers) return;
  const Grammar& grammar = job.grammar();
  const PackedTable& packed = job.packed;
  std::vector<std::uint32_t> distances(packed.code_count);
  std::vector<std::uint32_t> tokens(packed.code_count);
  for (const Rule rule : grammar.rules()) {
    if (grammar.accepts(rule)) continue;
    const std::span<const Symbol> rhs = grammar.rhs(rule);
    const std::vector<std::size_t> openers = openers_in(grammar, rule);
    for (StateCode code : packed.goto_sources[grammar.lhs(rule)]) {
      for (std::size_t at = 0; at < rhs.size(); ++at) {
        code = grammar.is_terminal(rhs[at])
                   ? packed.action(code, grammar.terminal(rhs[at]))
                   : packed.goto_target(code, grammar.nonterminal(rhs[at]));
        if (code >= packed.code_count) break;  // A conflict was settled against this rule.
        if (openers[at] == at || distances[code] != 0) continue;
        distances[code] = static_cast<std::uint32_t>(at - openers[at]);
        tokens[code] = rhs[openers[at]].index();
      }
    }
  }
  bind_array("opener_distances", std::move(distances), style, bindings);
  bind_array("opener_tokens", std::move(tokens), style, bindings);
}

}  // namespace anoa
