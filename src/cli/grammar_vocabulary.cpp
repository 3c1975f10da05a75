#include "cli/grammar_vocabulary.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "emit/symbol_names.hpp"
#include "grammar/first_follow.hpp"
#include "report/text_phrases.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

Phrase scanned_phrase(const Lexicon& lexicon, std::string_view text) {
  Phrase phrase;
  TextScanner scanner(lexicon, text);
  for (;;) {
    const ScannedToken token = scanner.next([](Terminal /*keyword*/) { return true; });
    if (token.terminal == kEndOfInput) return phrase;
    phrase.emplace_back(text.substr(token.begin, token.end - token.begin));
  }
}

std::optional<std::string> sample_of(const Spec& spec, const std::optional<TokenSpeller>& speller,
                                     Terminal token) {
  if (!speller)
    return spec.info(token).is_character ? std::optional(decode_literal(spec.grammar.name(token)))
                                         : std::nullopt;
  const auto spelling = speller->spell({&token, 1});
  return spelling ? std::optional(spelling->text) : std::nullopt;
}

}  // namespace

void add_grammar(const Spec& spec, Vocabulary& vocabulary) {
  const Grammar& grammar = spec.grammar;
  const auto name_of = [&](Terminal token) { return plain_name(spec, Grammar::symbol(token)); };
  const auto extend = [&](Terminal token, const std::string& label) {
    for (Vocabulary::Word& word : vocabulary.words) {
      if (word.answers_to(name_of(token))) word.labels.insert(label);
    }
  };
  std::optional<TokenSpeller> speller;
  if (spec.lexicon) {
    speller.emplace(*spec.lexicon);
    vocabulary.cut = [&spec](std::string_view text) { return scanned_phrase(*spec.lexicon, text); };
  }
  IdVector<Symbol, bool> is_used(grammar.symbol_count());
  for (const Rule rule : grammar.rules()) {
    for (const Symbol symbol : grammar.rhs(rule)) is_used[symbol] = !grammar.accepts(rule);
  }
  for (const Terminal token : grammar.terminals()) {
    const auto is_listed = [&](const Vocabulary::Word& word) {
      return word.answers_to(name_of(token));
    };
    if (token.index() < kBuiltInTerminals || !is_used[Grammar::symbol(token)] ||
        std::ranges::any_of(vocabulary.words, is_listed))
      continue;
    const std::optional<std::string> sample = sample_of(spec, speller, token);
    if (!sample)
      throw Failure(sformat("the grammar gives no text for the token {}; list one with --tokens",
                            name_of(token)));
    vocabulary.words.push_back({*sample, {name_of(token)}});
  }
  if (spec.lexicon) {
    // A soft keyword may be taken as a name.
    for (const TokenRule& rule : spec.lexicon->rules) {
      if (rule.fallback) extend(rule.token, name_of(spec.lexicon->rules[rule.fallback].token));
    }
  }
  for (const TokenSet& set : spec.code.token_sets) {
    for (const Terminal token : set.tokens_in(grammar))
      extend(token, decode_literal(set.label.text));
  }
  const NonterminalSets first = first_sets(grammar);
  for (const Nonterminal nonterminal : grammar.nonterminals()) {
    const Token& label = spec.symbols[grammar.symbol(nonterminal)].label;
    if (!label) continue;
    for (const Terminal token : first[nonterminal]) extend(token, decode_literal(label.text));
  }
}

}  // namespace anoa
