// The requests about a document as a whole.

#include "lsp/features.hpp"

namespace anoa {
namespace {

/// After the kinds of `Entity`, in their order.
enum class Colour : std::uint8_t { keyword = 8, type };

/// The protocol's `SymbolKind`, or 0 for what an outline leaves out.
int outline_kind(Entity::Kind kind) {
  constexpr std::array kByEntity{0, 22, 12, 12, 0, 0, 14, 3};
  return kByEntity.at(static_cast<std::size_t>(kind));
}

}  // namespace

Message semantic_token_legend() {
  return {{"tokenTypes",
           {"variable", "enumMember", "function", "method", "typeParameter", "parameter", "macro",
            "namespace", "keyword", "type"}},
          {"tokenModifiers", Message::array({"definition"})}};
}

Message answer_outline(const Question& question) {
  Document& document = *question.document;
  std::vector<const Entity*> entities;
  for (const Entity& entity : document.snapshot.index().entities) {
    if (entity.definition && outline_kind(entity.kind) != 0) entities.push_back(&entity);
  }
  std::ranges::sort(entities, {}, &Entity::extent);
  const bool has_ranges = question.client.value(
      "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"_json_pointer, false);
  Message symbols = Message::array();
  for (const Entity* entity : entities) {
    Message& symbol = symbols.emplace_back();
    symbol["name"] = entity->name;
    symbol["kind"] = outline_kind(entity->kind);
    if (has_ranges) {
      symbol["range"] = range_json(document.lines, entity->extent);
      symbol["selectionRange"] =
          range_json(document.lines, entity->definition.value_or(entity->extent));
    } else {
      symbol["location"] = location_json(document.uri, document.lines, entity->extent);
    }
  }
  return symbols;
}

Message answer_folding(const Question& question) {
  Document& document = *question.document;
  std::map<std::size_t, std::size_t> last_lines;  // An editor folds one range from a line.
  for (const Span block : document.snapshot.index().blocks) {
    const std::size_t first = document.lines.position_of(block.begin).line;
    const std::size_t last = document.lines.position_of(std::max(block.end, 1U) - 1).line;
    if (last > first) last_lines[first] = std::max(last_lines[first], last);
  }
  Message ranges = Message::array();
  for (const auto& [first, last] : last_lines) {
    Message& range = ranges.emplace_back();
    range["startLine"] = first;
    range["endLine"] = last;
  }
  return ranges;
}

Message answer_semantic_tokens(const Question& question) {
  struct Painted {
    Span span;
    std::size_t colour;
    bool defines;
  };
  Document& document = *question.document;
  const FileIndex& index = document.snapshot.index();
  std::vector<Painted> all;
  for (const Mention& mention : index.mentions) {
    const Entity& entity = index.entities[mention.entity];
    if (mention.form != Mention::Form::literal)
      all.push_back(
          {mention.span, static_cast<std::size_t>(entity.kind), entity.definition == mention.span});
  }
  if (const SharedDocument grammar = question.workspace.grammar_for(document)) {
    for (const Mention& token : Workspace::tokens_in(document, *grammar))
      all.push_back({token.span, static_cast<std::size_t>(Entity::Kind::token), false});
  }
  for (const Region& region : index.regions) {
    if (region.kind == Region::Kind::directive || region.kind == Region::Kind::type)
      all.push_back({region.span,
                     static_cast<std::size_t>(region.kind == Region::Kind::type ? Colour::type
                                                                                : Colour::keyword),
                     false});
  }
  std::ranges::sort(all, {}, &Painted::span);
  std::vector<std::size_t> data;
  TextPosition last;
  std::uint32_t done = 0;
  for (const Painted& one : all) {
    const TextPosition begin = document.lines.position_of(one.span.begin);
    const TextPosition end = document.lines.position_of(one.span.end);
    if (end.line != begin.line || one.span.begin < done) continue;
    data.insert(data.end(), {begin.line - last.line,
                             begin.character - (begin.line == last.line ? last.character : 0),
                             end.character - begin.character, one.colour, one.defines ? 1U : 0U});
    last = begin;
    done = one.span.end;
  }
  Message result;
  result["data"] = data;
  return result;
}

Message answer_formatting(const Question& question) {
  Document& document = *question.document;
  const std::optional<std::string> after = document.snapshot.formatted();
  if (!after) return nullptr;
  // Only white space changes, so the two texts can be walked in step. Small edits keep the cursor
  // in place.
  constexpr std::string_view kBlanks = " \t\n\v\f";
  const std::string_view before = document.snapshot.source().text();
  Message edits = Message::array();
  for (std::size_t old_at = 0, new_at = 0; old_at <= before.size() && new_at <= after->size();
       ++old_at, ++new_at) {
    if (old_at < before.size() && before[old_at] == (*after)[new_at]) continue;
    const std::size_t old_end = std::min(before.find_first_not_of(kBlanks, old_at), before.size());
    const std::size_t new_end = std::min(after->find_first_not_of(kBlanks, new_at), after->size());
    if (old_end > old_at || new_end > new_at)
      edits.push_back(edit_json(document.lines, {Span::between(old_at, old_end),
                                                 after->substr(new_at, new_end - new_at)}));
    old_at = old_end;
    new_at = new_end;
  }
  return edits;
}

}  // namespace anoa
