#include "front/language_support.hpp"

#include "base/text.hpp"
#include "syntax/go_identifier.hpp"

namespace anoa {
namespace {

bool honours(Language language, Directive directive) {
  const bool c_family = language == Language::c || language == Language::cxx;
  switch (directive) {
    case Directive::error: return language == Language::go;
    case Directive::union_:
    case Directive::name_prefix: return language != Language::python;
    case Directive::destructor:
    case Directive::printer:
    case Directive::initial_action:
    case Directive::param:
    case Directive::lex_param:
    case Directive::parse_param:
    case Directive::header:
    case Directive::dprec:
    case Directive::merge: return c_family;
    default: return true;
  }
}

}  // namespace

void check_language_support(const SyntaxTree& tree, const Settings& settings,
                            Diagnostics& diagnostics) {
  const BackendTraits& backend = traits_of(settings.backend);
  const std::string_view name = kLanguageNames.at(static_cast<std::size_t>(backend.language));
  const Dialect dialect = dialect_of(name);
  if (dialect != (is_go(tree.dialect) ? Dialect::go : tree.dialect) && settings.skeleton) {
    diagnostics.error(settings.skeleton->span,
                      sformat("the skeleton {} needs %language \"{}\"", backend.skeleton, name));
    return;
  }
  const auto refuse = [&](Span span, std::string_view what) {
    diagnostics.error(span, sformat("{} does not apply to a {} parser", what, name));
  };
  const auto check = [&](const Declaration& declaration) {
    if (!honours(backend.language, declaration.directive)) {
      refuse(declaration.span, declaration.keyword.text);
    }
  };
  for (const Statement& statement : tree.statements) {
    if (const auto* declaration = std::get_if<Declaration>(&statement)) check(*declaration);
    const auto* alternative = std::get_if<Alternative>(&statement);
    if (alternative == nullptr || dialect == Dialect::c_family) continue;
    for (const Declaration& modifier : alternative->modifiers) check(modifier);
    for (const Element& element : alternative->elements) {
      if (element.token.kind == Token::Kind::predicate) refuse(element.token.span, "%?{...}");
    }
  }
  if (dialect == Dialect::c_family) return;
  if (settings.variables["parse.error"] == "custom") {
    refuse(settings.variables.find("parse.error")->span, "'parse.error custom'");
  }
  if (dialect == Dialect::python && settings.name_prefix && !settings.name_prefix->span.in_text()) {
    refuse(Span::command_line(), "--name-prefix");
  }
  if (settings.name_prefix && !is_go_identifier(settings.name_prefix->value)) {
    diagnostics.error(settings.name_prefix->span, "the prefix must be an identifier");
  }
  if (settings.header && !diagnostics.has_errors()) refuse(Span::command_line(), "--header");
}

}  // namespace anoa
