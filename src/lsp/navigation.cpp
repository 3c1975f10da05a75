// The requests about one place in a document.

#include "base/text.hpp"
#include "ide/completion.hpp"
#include "ide/hover.hpp"
#include "lsp/features.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

const Entity& entity_of(const RequestTarget& subject) {
  return subject.home->snapshot.index().entities[subject.mention.entity];
}

RequestTarget subject_to_rename(const Question& question) {
  const std::optional<RequestTarget> subject =
      question.workspace.subject_at(question.document, question.offset());
  if (!subject || subject->mention.form == Mention::Form::literal)
    throw Failure("there is no name here");
  if (!entity_of(*subject).definition)
    throw Failure(sformat("the file does not define {}", entity_of(*subject).name));
  return *subject;
}

void check_new_name(const RequestTarget& subject, const std::string& name, bool is_in_code) {
  const bool is_name = !name.empty() && !is_digit(name[0]) && name[0] != '-' &&
                       std::ranges::all_of(name, continues_identifier);
  if (is_in_code ? !is_c_identifier(name) : !is_name)
    throw Failure(sformat("'{}' cannot be a name here", name));
  const auto space_of = [](const Entity& entity) {
    return entity.kind == Entity::Kind::pattern || entity.kind == Entity::Kind::mode
               ? entity.kind
               : Entity::Kind::undefined;
  };
  const Entity& renamed = entity_of(subject);
  const FileIndex& index = subject.home->snapshot.index();
  // A label or a parameter clashes only with a name in its own rule.
  const auto is_local = [](const Entity& entity) {
    return entity.kind == Entity::Kind::label || entity.kind == Entity::Kind::parameter;
  };
  const auto shares_rule = [&](const Entity& local, const Entity& other) {
    const auto rule = std::ranges::find_if(index.blocks, [&](Span block) {
      return block.begin <= local.extent.begin && local.extent.end <= block.end;
    });
    return rule != index.blocks.end() &&
           std::ranges::any_of(index.mentions, [&](const Mention& mention) {
             return &index.entities[mention.entity] == &other &&
                    rule->begin <= mention.span.begin && mention.span.end <= rule->end;
           });
  };
  for (const Entity& other : index.entities) {
    if (other.name != name || &other == &renamed || space_of(other) != space_of(renamed)) continue;
    if (is_local(renamed) ? shares_rule(renamed, other)
                          : !is_local(other) || shares_rule(other, renamed))
      throw Failure(sformat("the name {} is taken", name));
  }
}

/// The protocol's `CompletionItemKind`.
int completion_kind(std::optional<Entity::Kind> kind) {
  constexpr int kKeyword = 14;
  constexpr std::array kByEntity{1, 20, 3, 3, 25, 6, 21, 9};
  return kind ? kByEntity.at(static_cast<std::size_t>(*kind)) : kKeyword;
}

}  // namespace

Message answer_definition(const Question& question) {
  const std::optional<RequestTarget> subject =
      question.workspace.subject_at(question.document, question.offset());
  const Document& document = *question.document;
  if (!subject) {
    const ValueUse* use = question.document->snapshot.index().value_at(question.offset());
    return use == nullptr ? Message() : location_json(document.uri, document.lines, use->target);
  }
  const std::optional<Span> definition = entity_of(*subject).definition;
  if (!definition) return nullptr;
  Message places = Message::array();
  // From a token's declaration, the way leads on to the scanner that returns it.
  if (subject->home == question.document && *definition == subject->mention.span) {
    for (const auto& [other, mentions] : question.workspace.occurrences_of(*subject)) {
      for (const Mention& mention : mentions) {
        if (other != subject->home)
          places.push_back(location_json(other->uri, other->lines, mention.span));
      }
    }
  }
  return places.empty() ? location_json(subject->home->uri, subject->home->lines, *definition)
                        : places;
}

Message answer_references(const Question& question) {
  const std::optional<RequestTarget> subject =
      question.workspace.subject_at(question.document, question.offset());
  if (!subject) return nullptr;
  const bool has_definition =
      question.params.value("/context/includeDeclaration"_json_pointer, true);
  Message places = Message::array();
  for (const auto& [document, mentions] : question.workspace.occurrences_of(*subject)) {
    for (const Mention& mention : mentions) {
      if (has_definition || document != subject->home ||
          mention.span != entity_of(*subject).definition)
        places.push_back(location_json(document->uri, document->lines, mention.span));
    }
  }
  return places;
}

Message answer_prepare_rename(const Question& question) {
  return range_json(question.document->lines, subject_to_rename(question).mention.span);
}

Message answer_rename(const Question& question) {
  const RequestTarget subject = subject_to_rename(question);
  const auto name = question.params.at("newName").get<std::string>();
  const std::vector<Occurrences> all = question.workspace.occurrences_of(subject);
  check_new_name(subject, name, all.size() > 1 || entity_of(subject).kind == Entity::Kind::mode);
  Message changes = Message::object();
  for (const auto& [document, mentions] : all) {
    for (const Mention& mention : mentions) {
      if (mention.form == Mention::Form::literal) continue;
      const bool needs_brackets =
          mention.form == Mention::Form::reference && !is_c_identifier(name);
      changes[document->uri].push_back(edit_json(
          document->lines, {mention.span, needs_brackets ? sformat("[{}]", name) : name}));
    }
  }
  return {{"changes", std::move(changes)}};
}

Message answer_hover(const Question& question) {
  Document& document = *question.document;
  const auto hover = [&](Span span, const std::string& text) -> Message {
    return {{"range", range_json(document.lines, span)},
            {"contents", {{"kind", "plaintext"}, {"value", text}}}};
  };
  if (const ValueUse* use = document.snapshot.index().value_at(question.offset()))
    return hover(use->span, describe_value(document.snapshot, *use));
  const std::optional<RequestTarget> subject =
      question.workspace.subject_at(question.document, question.offset());
  return subject ? hover(subject->mention.span,
                         describe_entity(subject->home->snapshot, subject->mention.entity))
                 : Message();
}

Message answer_completion(const Question& question) {
  Document& document = *question.document;
  const SharedDocument grammar = question.workspace.grammar_for(document);
  const Completions found =
      complete(document.snapshot, question.offset(), grammar ? &grammar->snapshot : nullptr);
  // An editor would take only the letters after a '.' or a '-' for the word so far.
  const bool needs_range = found.replaced.size() > 0 &&
                           !is_c_identifier(document.snapshot.source().text(found.replaced));
  Message items = Message::array();
  for (const Completions::Choice& choice : found.choices) {
    Message& item = items.emplace_back();
    item["label"] = choice.text;
    item["kind"] = completion_kind(choice.kind);
    if (!choice.detail.empty()) item["detail"] = choice.detail;
    if (needs_range || !choice.kind)
      item["textEdit"] = edit_json(document.lines, {found.replaced, choice.text});
  }
  return items;
}

}  // namespace anoa
