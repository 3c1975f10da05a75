#include "driver/fixes/grammar_edit.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

/// The start of its line, unless something stands before it there.
std::uint32_t place_before(const SourceFile& source, Span span) {
  const std::uint32_t line = source.line_around(span.begin).begin;
  return trim(source.text({line, span.begin})).empty() ? line : span.begin;
}

std::uint32_t start_of_precedence(const SyntaxTree& tree, const SourceFile& source) {
  const std::uint32_t last = end_of_declarations(tree, source);
  for (const Statement& statement : tree.statements) {
    const auto* declaration = std::get_if<Declaration>(&statement.content);
    using enum Directive;
    if (declaration != nullptr && std::ranges::count(std::array{left, right, nonassoc, precedence},
                                                     declaration->directive) > 0)
      return std::min(last, place_before(source, declaration->span));
  }
  return last;
}

}  // namespace

void GrammarEdit::merge(const GrammarEdit& other) {
  for (const FixIt& change : other.changes) {
    const auto is_same = [&](const FixIt& own) {
      return own.span == change.span && own.replacement == change.replacement;
    };
    if (std::ranges::none_of(changes, is_same)) changes.push_back(change);
  }
  for (Level level : other.levels) {
    std::erase_if(level.names, [&](const std::string& name) {
      return std::ranges::any_of(
          levels, [&](const Level& own) { return std::ranges::count(own.names, name) > 0; });
    });
    const auto same_place = std::ranges::find(levels, level.place, &Level::place);
    if (same_place != levels.end()) {
      std::ranges::move(level.names, std::back_inserter(same_place->names));
    } else {
      levels.push_back(std::move(level));
    }
  }
}

std::uint32_t end_of_declarations(const SyntaxTree& tree, const SourceFile& source) {
  return place_before(source, std::ranges::find(tree.tokens, "%%", &Token::text)->span);
}

std::optional<std::vector<FixIt>> replacements_of(const GrammarEdit& edit, const SyntaxTree& tree,
                                                  const SourceFile& source) {
  std::vector<FixIt> all = edit.changes;
  std::vector<GrammarEdit::Level> levels = edit.levels;
  std::ranges::stable_sort(levels, {}, &GrammarEdit::Level::place);
  for (const auto& [place, directive, names] : levels) {
    const std::uint32_t at = place == GrammarEdit::Level::Place::highest
                                 ? end_of_declarations(tree, source)
                                 : start_of_precedence(tree, source);
    if (!names.empty()) all.push_back({{at, at}, sformat("{} {}\n", directive, join(names, " "))});
  }
  std::ranges::stable_sort(all, {}, &FixIt::span);
  const auto overlap = [](const FixIt& first, const FixIt& second) {
    return second.span.begin < first.span.end;
  };
  if (std::ranges::adjacent_find(all, overlap) != all.end()) return std::nullopt;
  return all;
}

}  // namespace anoa
