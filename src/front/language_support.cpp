#include "front/language_support.hpp"

#include "base/text.hpp"

namespace anoa {
namespace {

class SupportCheck {
 public:
  SupportCheck(const Settings& settings, Diagnostics& diagnostics)
      : settings_(settings), target_(*settings.target), diagnostics_(diagnostics) {}

  void check_variables() const {
    const std::string parsers =
        target_.skeletons.size() == 1
            ? sformat("{} parsers", target_.title)
            : sformat("{} parsers with the skeleton {}", target_.title, settings_.skeleton->name);
    for (const auto& [name, definition] : settings_.variables.definitions()) {
      if (target_.honours(*definition.variable, *settings_.skeleton)) continue;
      diagnostics_.refuse(definition.span, sformat("{} do not support {}", parsers, name));
    }
  }

  void check_directives(const LoweredGrammar& grammar) const {
    for (const LoweredGrammar::Item& item : grammar.items) {
      if (const auto* declaration = std::get_if<const Declaration*>(&item)) check(**declaration);
    }
    for (const LoweredRule& rule : grammar.rules) {
      for (const LoweredRule::Modifier modifier : rule.modifiers) check(*modifier.declaration);
      if (rule.action.kind == Token::Kind::predicate && !target_.honours(Directive::dprec)) {
        refuse(rule.action.span, "%?{...}");
      }
    }
  }

  void check_options(const Options& options) const {
    if (options.messages() == Options::Messages::custom && !target_.has_custom_errors) {
      refuse(settings_.variables.find("parse.error")->span, "'parse.error custom'");
    }
    if (const auto& prefix = settings_.name_prefix) {
      if (!prefix->span.in_text() && !target_.honours(Directive::name_prefix)) {
        refuse(prefix->span, "--name-prefix");
      }
      if (target_.is_prefix != nullptr && !target_.is_prefix(prefix->value)) {
        diagnostics_.error(prefix->span, "the prefix must be an identifier");
      }
    }
    // If `%header` asked for it, that is reported already.
    if (settings_.header && !target_.honours(Directive::header) && !diagnostics_.has_errors()) {
      refuse(Span::command_line(), "--header");
    }
  }

 private:
  void refuse(Span span, std::string_view what) const {
    diagnostics_.error(span, sformat("{} parsers do not support {}", target_.title, what));
  }

  void check(const Declaration& declaration) const {
    if (!target_.honours(declaration.directive)) refuse(declaration.span, declaration.keyword.text);
  }

  const Settings& settings_;
  const Target& target_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_language_support(const LoweredGrammar& grammar, const Dialect& dialect,
                            const Settings& settings, const Options& options,
                            Diagnostics& diagnostics) {
  const SupportCheck check(settings, diagnostics);
  check.check_variables();
  if (settings.skeleton_name && dialect.notation.code != settings.target->dialect.notation.code) {
    diagnostics.error(settings.skeleton_name->span,
                      sformat("the skeleton {} needs %language \"{}\"", settings.skeleton->name,
                              settings.target->name));
    return;
  }
  check.check_directives(grammar);
  check.check_options(options);
}

}  // namespace anoa
