#include "selftest/shrink.hpp"

#include <map>

#include "base/text.hpp"

namespace anoa {
namespace {

/// Each grammar that one deletion gives.
std::vector<GrammarDefinition> smaller_grammars(const GrammarDefinition& grammar) {
  std::vector<GrammarDefinition> smaller;
  for (const Rule rule : IdRange<Rule>(1, grammar.productions.size())) {
    smaller.push_back({grammar.names, grammar.precedences});
    for (const Rule kept : grammar.productions.ids()) {
      if (kept != rule) smaller.back().productions.push_back(grammar.productions[kept]);
    }
  }
  for (const Rule rule : IdRange<Rule>(1, grammar.productions.size())) {
    for (std::ptrdiff_t i = 0; i < std::ssize(grammar.productions[rule].rhs); ++i) {
      std::vector<Symbol>& rhs = smaller.emplace_back(grammar).productions[rule].rhs;
      rhs.erase(rhs.begin() + i);
    }
  }
  for (const Terminal terminal : grammar.precedences.ids()) {
    if (grammar.precedences[terminal].level > 0) {
      smaller.emplace_back(grammar).precedences[terminal] = {};
    }
  }
  return smaller;
}

}  // namespace

void shrink(Trial& trial, Defect& defect) {
  for (bool shrunk = true; std::exchange(shrunk, false);) {
    for (GrammarDefinition& grammar : smaller_grammars(trial.grammar)) {
      Trial candidate{trial.seed, std::move(grammar), trial.options};
      Tally unused;
      std::optional<Defect> found = run_trial(candidate, unused);
      if (!found || found->check != defect.check) continue;
      trial = std::move(candidate);
      defect = std::move(*found);
      shrunk = true;
      break;
    }
  }
}

std::string grammar_text(const GrammarDefinition& grammar) {
  constexpr std::array kDirectives{"%precedence", "%left", "%right", "%nonassoc"};
  const std::size_t terminals = grammar.precedences.size();
  std::string text = "%no-default-prec\n%token";
  std::map<std::uint32_t, std::string> levels;
  for (const Terminal terminal : IdRange<Terminal>(kBuiltInTerminals, terminals)) {
    const std::string& name = grammar.names[Grammar::symbol(terminal)];
    const auto [level, associativity] = grammar.precedences[terminal];
    text += ' ' + name;
    if (level > 0) {
      levels.try_emplace(level, kDirectives.at(static_cast<std::size_t>(associativity)))
          .first->second += ' ' + name;
    }
  }
  text += "\n%nterm";
  for (const Symbol symbol : IdRange<Symbol>(terminals + 1, grammar.names.size())) {
    text += ' ' + grammar.names[symbol];
  }
  for (const auto& [level, line] : levels) text += '\n' + line;
  text += sformat("\n%start {}\n%%\n", grammar.names[grammar.productions[Rule(0)].rhs[0]]);
  for (const Rule rule : IdRange<Rule>(1, grammar.productions.size())) {
    const auto& [lhs, rhs, lender] = grammar.productions[rule];
    text += grammar.names[Symbol(terminals + lhs.index())] + (rhs.empty() ? ": %empty" : ":");
    for (const Symbol symbol : rhs) text += ' ' + grammar.names[symbol];
    if (lender && grammar.precedences[lender].level > 0) {
      text += " %prec " + grammar.names[Grammar::symbol(lender)];
    }
    text += ";\n";
  }
  return text;
}

std::string describe(const Trial& trial, const Defect& defect) {
  constexpr std::array kDefaults{"most", "consistent", "accepting"};
  const TableOptions& options = trial.options;
  return sformat(
      "/* anoa selftest --seed={} --grammars=1\n\nFailed: {}\n{}\n*/\n"
      "%define lr.type {}\n%define lr.default-reduction {}\n%define lr.keep-unreachable-state "
      "{}\n{}{}",
      trial.seed, defect.check, defect.details, keyword_of(defect.method),
      kDefaults.at(static_cast<std::size_t>(options.default_reductions)),
      options.keep_unreachable_states,
      options.parsing == Parsing::generalized ? "%glr-parser\n" : "", grammar_text(trial.grammar));
}

}  // namespace anoa
