#include "front/token_words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace anoa {
namespace {

bool is_quoted(std::string_view text) { return text.starts_with('"') || text.starts_with('\''); }

/// The quoted word that `text` starts with; empty if there is none.
std::string_view quoted_word(std::string_view text) {
  for (std::size_t at = 1; is_quoted(text) && at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == text[0]) return text.substr(0, at + 1);
    if (text[at] == '\\') ++at;
  }
  return {};
}

}  // namespace

TokenWords::TokenWords(const Spec& spec) : spec_(spec) {
  const Grammar& grammar = spec.grammar;
  for (const Terminal terminal : grammar.terminals()) {
    terminals_.emplace(grammar.name(terminal), terminal);
    terminals_.emplace(spec.info(terminal).identifier, terminal);
  }
  for (const Terminal terminal : grammar.terminals()) {
    std::string_view name = spec.info(terminal).hidden_alias;
    if (name.empty()) name = grammar.name(terminal);
    if (!is_quoted(name)) continue;
    terminals_.emplace(name, terminal);
    const std::string_view inner = name.substr(1, name.size() - 2);
    const bool is_escaped_sign = inner == R"(\\)" || inner == R"(\')" || inner == R"(\")";
    terminals_.emplace(inner.substr(is_escaped_sign ? 1 : 0), terminal);
  }
  terminals_.erase("");
  for (const auto& entry : terminals_) longest_word_ = std::max(longest_word_, entry.first.size());
}

Terminal TokenWords::find(std::string_view word) const {
  const auto found = terminals_.find(word);
  return found == terminals_.end() ? Terminal() : found->second;
}

Terminal TokenWords::require(std::string_view word) const {
  if (const Terminal terminal = find(word)) return terminal;
  const auto& names = spec_.grammar.definition().names;
  if (std::ranges::find(names, word) != names.end()) {
    throw UnknownToken(sformat("{} is a nonterminal, and only tokens can be given", word));
  }
  std::vector<std::string_view> known;
  known.reserve(terminals_.size());
  for (const auto& [name, terminal] : terminals_) known.push_back(name);
  const std::string_view closest = closest_match(word, known);
  constexpr std::size_t kLongestShown = 80;
  throw UnknownToken(sformat("the grammar has no token {}{}",
                             valid_utf8(word.substr(0, kLongestShown)),
                             closest.empty() ? "" : sformat("; did you mean {}?", closest)));
}

std::string_view TokenWords::first_token_in(std::string_view word) const {
  for (std::size_t size = std::min(word.size(), longest_word_); size > 0; --size) {
    const bool cuts_name =
        size < word.size() && is_word_character(word[size - 1]) && is_word_character(word[size]);
    if (!cuts_name && find(word.substr(0, size))) return word.substr(0, size);
  }
  return {};
}

void TokenWords::append(std::string_view text, Sentence& sentence) const {
  if (const Terminal whole = find(text)) return sentence.push_back(whole);
  while (!(text = trim(text)).empty()) {
    std::string_view word = quoted_word(text);
    if (!find(word)) word = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
    text.remove_prefix(word.size());
    for (std::string_view rest = word; !rest.empty();) {
      const std::string_view token = first_token_in(rest);
      sentence.push_back(require(token.empty() ? word : token));
      rest.remove_prefix(token.size());
    }
  }
}

}  // namespace anoa
