#include "ide/completion.hpp"

#include <set>

#include "base/text.hpp"
#include "lower/library.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

using Choices = std::vector<Completions::Choice>;

void offer_entities(const FileIndex& index, std::initializer_list<Entity::Kind> kinds,
                    Choices& choices, std::string_view prefix = "") {
  for (const Entity& entity : index.entities) {
    const bool is_name = !entity.name.empty() && continues_identifier(entity.name[0]);
    if (is_name && std::ranges::count(kinds, entity.kind) > 0)
      choices.push_back({std::string(prefix).append(entity.name), entity.kind,
                         entity.alias.empty() ? entity.type : entity.alias});
  }
}

/// The names that an action's alternative has before the action.
void offer_operands(const FileIndex& index, const Region& action, Choices& choices) {
  std::set<std::string_view> seen;
  for (const Mention& mention : index.mentions) {
    const Entity& entity = index.entities[mention.entity];
    if (mention.span.begin >= action.scope.begin && mention.span.end <= action.span.begin &&
        mention.form == Mention::Form::name && seen.insert(entity.name).second)
      choices.push_back(
          {is_c_identifier(entity.name) ? std::string(entity.name) : sformat("[{}]", entity.name),
           entity.kind, entity.type});
  }
}

/// `before` is the line up to the word.
void offer_in_grammar(Snapshot& file, std::string_view before, Choices& choices) {
  using enum Entity::Kind;
  if (before.ends_with('%')) {
    for (const std::string_view name : directive_names()) choices.push_back({std::string(name)});
  } else if (trim(before).ends_with("%define")) {
    for (const Variable* variable : all_variables(file.request().settings.targets))
      choices.push_back({std::string(variable->name), std::nullopt, variable->summary});
  } else if (trim(before).ends_with("%push")) {
    offer_entities(file.index(), {mode}, choices);
  } else if (before.ends_with('{')) {
    offer_entities(file.index(), {pattern}, choices);
  } else {
    offer_entities(file.index(), {token, nonterminal, rule_with_parameters}, choices);
    for (const LibraryRule& rule : library_rules())
      choices.push_back({std::string(rule.name), rule_with_parameters});
  }
}

}  // namespace

Completions complete(Snapshot& file, std::uint32_t offset, Snapshot* grammar) {
  const FileIndex& index = file.index();
  const Region* region = index.region_at(offset);
  const bool is_within = region != nullptr && offset > region->span.begin;
  const bool is_in_code = is_within && region->kind == Region::Kind::code &&
                          (offset < region->span.end || file.kind() == FileKind::scanner);
  std::string_view before = file.source().text({file.source().line_around(offset).begin, offset});
  while (!before.empty() && (is_in_code ? is_word_character : continues_identifier)(before.back()))
    before.remove_suffix(1);
  Completions result{{file.source().span_of(before).end, offset}};
  if (is_within && (region->kind == Region::Kind::comment || region->kind == Region::Kind::type))
    return result;
  if (file.kind() == FileKind::scanner) {
    offer_entities(
        index, {before.ends_with('{') && !is_in_code ? Entity::Kind::pattern : Entity::Kind::mode},
        result.choices);
    if (is_in_code && grammar != nullptr)
      offer_entities(grammar->index(), {Entity::Kind::token}, result.choices,
                     grammar->index().token_prefix);
  } else if (!is_in_code) {
    offer_in_grammar(file, before, result.choices);
  } else if (before.ends_with('$') || before.ends_with('@')) {
    offer_operands(index, *region, result.choices);
  }
  return result;
}

}  // namespace anoa
