#include "front/trees.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

/// Generated nodes have 17 bits for a kind, and 12 for a field.
constexpr std::size_t kMostNodeKinds = 100'000;
constexpr std::size_t kMostFields = 4'000;

TreeShape::Kind kind_of_token(const Spec& spec, Terminal token) {
  if (token == kUndefinedToken) return {"invalid", true};
  const SymbolInfo& info = spec.info(token);
  const std::string& name = spec.grammar.name(token);
  const auto has_pattern = [&](const TokenRule& rule) {
    return rule.token == token && !rule.is_literal;
  };
  const bool is_named = !info.identifier.empty() && !info.built_in;
  const bool shows_text =
      is_named && (!spec.lexicon || std::ranges::any_of(spec.lexicon->rules, has_pattern));
  return {shows_text || (is_named && has_nested_quotes(name)) ? std::string(info.identifier) : name,
          shows_text};
}

}  // namespace

std::vector<TreePart> tree_parts(const RuleDraft& rule, const SymbolTable& symbols) {
  const Recipe::Kind recipe = rule.lowered->recipe.kind;
  const bool goes_on = symbols[rule.lhs.symbol].info.is_list &&
                       (recipe == Recipe::Kind::append || recipe == Recipe::Kind::pass);
  std::vector<TreePart> parts;
  for (const Occurrence& occurrence : rule.rhs) {
    const SymbolDraft& symbol = symbols[occurrence.symbol];
    const bool is_whole_list = symbol.info.is_list && !(goes_on && parts.empty());
    // Naming the same nodes at each step of a recursion would take quadratic time.
    const bool recurs = occurrence.symbol == rule.lhs.symbol && symbol.info.is_transparent;
    parts.push_back({.list = std::string(is_whole_list ? symbol.name : ""),
                     .field = recurs ? "" : occurrence.name});
  }
  return parts;
}

void substitute_parts(std::vector<TreePart>& outer, std::size_t position,
                      std::vector<TreePart> inner) {
  const auto replaced = std::ranges::find_if(
      outer, [&](const TreePart& part) { return part.is_symbol && position-- == 0; });
  if (replaced == outer.end()) return;  // The grammar builds no tree.
  // A list that can be written out is empty, or else one symbol: the list that is not.
  if (!replaced->list.empty()) {
    replaced->is_symbol = !inner.empty();
    return;
  }
  for (TreePart& part : inner) {
    if (part.field.empty()) part.field = replaced->field;
  }
  outer.insert(outer.erase(replaced), inner.begin(), inner.end());
}

void mark_transparent(const Declaration& declaration, SymbolTable& symbols,
                      Diagnostics& diagnostics) {
  for (const Token& name : declaration.operands) {
    const std::string call = sformat("{}(", name.text);
    bool is_found = false;
    for (const SymbolKey key : symbols.all()) {
      SymbolDraft& symbol = symbols[key];
      const bool is_call = symbol.name.starts_with(call) && symbol.name.ends_with(')');
      if (!symbol.has_rules || (symbol.name != name.text && !is_call)) continue;
      symbol.info.is_transparent = is_found = true;
      symbol.info.is_list = false;
    }
    if (!is_found)
      diagnostics.error(name.span, sformat("the grammar uses no nonterminal {}", name.text));
  }
}

TreeShape tree_shape(const Spec& spec) {
  const Grammar& grammar = spec.grammar;
  TreeShape shape;
  for (const Terminal token : grammar.terminals())
    shape.kinds.push_back(kind_of_token(spec, token));
  std::map<std::string_view, NodeKind> kinds;
  std::map<std::string_view, Field> fields;
  const auto kind_named = [&](std::string_view name, bool is_list) {
    NodeKind& kind = kinds[name];
    if (!kind) kind = shape.kinds.push_back({std::string(name), false, is_list});
    return kind;
  };
  const auto own_kind = [&](Symbol symbol) {
    const SymbolInfo& info = spec.symbols[symbol];
    const bool has_node = !info.is_transparent && !info.is_list && info.inlining == Inlining::never;
    return has_node && grammar.is_nonterminal(symbol) ? kind_named(grammar.name(symbol), false)
                                                      : NodeKind();
  };
  const Symbol start = grammar.rhs(Rule(0))[0];
  shape.root = kind_named(grammar.name(start), false);
  shape.has_root_node = static_cast<bool>(own_kind(start));
  for (const Rule rule : grammar.rules()) {
    TreeShape::RuleShape made;
    if (!grammar.accepts(rule) && !spec.rules[rule].is_midrule())
      made.kind = own_kind(grammar.symbol(grammar.lhs(rule)));
    std::size_t position = 0;
    for (const auto& [is_symbol, list, field] : spec.rules[rule].parts) {
      TreeShape::Part& part = made.parts.emplace_back(TreeShape::Part{is_symbol});
      if (!list.empty()) part.holder = kind_named(list, true);
      if (is_symbol && grammar.rhs(rule)[position++] == Grammar::symbol(kErrorToken))
        part.holder = NodeKind(kErrorToken.index());
      if (field.empty()) continue;
      if (!fields[field]) fields[field] = shape.fields.push_back(std::string(field));
      part.field = fields[field];
    }
    shape.rules.push_back(std::move(made));
  }
  if (shape.kinds.size() > kMostNodeKinds || shape.fields.size() > kMostFields) {
    throw Failure(sformat("a tree can have at most {} kinds of node and {} names of fields",
                          kMostNodeKinds, kMostFields));
  }
  return shape;
}

}  // namespace anoa
