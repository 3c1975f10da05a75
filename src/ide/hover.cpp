#include "ide/hover.hpp"

#include "base/text.hpp"
#include "grammar/first_follow.hpp"
#include "report/phrases.hpp"
#include "report/text_phrases.hpp"

namespace anoa {
namespace {

std::string first_line_of(std::string_view text) {
  const std::size_t end = text.find('\n');
  return std::string(text.substr(0, end)) + (end == std::string_view::npos ? "" : " ...");
}

std::string derivations_of(const Spec& spec, std::string_view name) {
  constexpr std::uint64_t kLongestShown = 200;
  const Grammar& grammar = spec.grammar;
  const auto info = std::ranges::find(spec.symbols, name, &SymbolInfo::identifier);
  if (info == spec.symbols.end()) return "";
  const Symbol symbol(static_cast<std::size_t>(info - spec.symbols.begin()));
  if (!grammar.is_nonterminal(symbol)) return "";
  const NonterminalSets first = first_sets(grammar);
  std::vector<std::string> tokens;
  for (const Terminal token : first[grammar.nonterminal(symbol)])
    tokens.push_back(grammar.name(token));
  std::string text = tokens.empty() ? "" : "\nfirst tokens: " + some_of(std::move(tokens));
  const Yields yields(grammar);
  if (yields.cost(symbol) > kLongestShown) return text;
  Sentence shortest;
  yields.append_shortest(std::span(&symbol, 1), shortest);
  return text +
         "\nshortest sentence: " + (shortest.empty() ? "%empty" : input_line(spec, shortest));
}

}  // namespace

std::string describe_entity(Snapshot& file, EntityId id) {
  constexpr std::array kKinds{"symbol",    "token", "nonterminal", "rule",
                              "parameter", "label", "pattern",     "mode"};
  const FileIndex& index = file.index();
  const Entity& entity = index.entities[id];
  if (entity.kind == Entity::Kind::pattern && entity.definition)
    return first_line_of(file.source().text(entity.extent));
  const bool is_condition = entity.kind == Entity::Kind::mode && file.kind() == FileKind::scanner;
  std::string text = sformat(
      "{} {}", is_condition ? "start condition" : kKinds.at(static_cast<std::size_t>(entity.kind)),
      entity.name);
  if (!entity.alias.empty()) text += sformat(" {}", entity.alias);
  if (!entity.type.empty()) text += sformat("\ntype: {}", entity.type);
  if (entity.level > 0)
    text += sformat("\nprecedence: {}, level {} of {}", entity.associativity, entity.level,
                    index.level_count);
  const Spec* spec = entity.kind == Entity::Kind::nonterminal ? file.spec() : nullptr;
  return spec == nullptr ? text : text + derivations_of(*spec, entity.name);
}

std::string describe_value(Snapshot& file, const ValueUse& use) {
  const std::string_view written = file.source().text(use.span);
  return sformat("{} is the {} of {}{}", written, written.starts_with('@') ? "location" : "value",
                 first_line_of(file.source().text(use.target)),
                 use.symbol ? "\n\n" + describe_entity(file, use.symbol) : "");
}

}  // namespace anoa
