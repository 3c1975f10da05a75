#include "front/settings.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

/// The numbers of "3.8.2"; none if it is no version.
std::vector<int> parse_version(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view part : split(text, '.')) {
    const auto [end, failure] =
        std::from_chars(part.data(), part.data() + part.size(), numbers.emplace_back());
    const std::string_view rest = part.substr(end - part.data());
    if (failure != std::errc() || !(rest.empty() || rest.starts_with('-'))) return {};
  }
  return numbers.size() >= 2 ? numbers : std::vector<int>();
}

void require(Token operand, Settings& settings, Diagnostics& diagnostics) {
  const std::vector<int> version = parse_version(operand.inside());
  if (version.empty()) {
    diagnostics.error(operand.span, "expected a version of Bison, such as \"3.2\"");
  } else if (version > parse_version(kBisonVersion)) {
    diagnostics.error(operand.span,
                      sformat("the grammar requires Bison {}, and anoa stands in for {}",
                              operand.inside(), kBisonVersion));
    settings.requires_newer_bison = true;
  }
  settings.required_version = std::max(settings.required_version, version);
}

Definition definition_in(const Declaration& declaration) {
  const Token value = declaration.operands[1];
  Definition definition{std::string(declaration.operands[0].text), std::string(value.text),
                        ValueForm::keyword, declaration.span};
  if (value.kind == Token::Kind::code) {
    definition.form = ValueForm::code;
    definition.value = trim(value.inside());
  } else if (value.kind == Token::Kind::string) {
    definition.form = ValueForm::string;
    definition.value = decode_literal(value.text);
  }
  return definition;
}

/// For the language and the skeleton, the command line wins.
void choose_once(std::optional<Given<std::string>>& choice, const Declaration& declaration,
                 Diagnostics& diagnostics) {
  if (!choice) {
    choice = {decode_literal(declaration.operands[0].text), declaration.span};
  } else if (choice->span.in_text()) {
    diagnostics.error(declaration.span, sformat("{} is given twice", declaration.keyword.text))
        .note(choice->span, "the first time");
  }
}

}  // namespace

void apply_setting(const Declaration& declaration, Settings& settings, Diagnostics& diagnostics) {
  const Span span = declaration.span;
  const Token operand = declaration.operands.empty() ? Token() : declaration.operands[0];
  const auto define = [&](std::string name, std::string value) {
    settings.variables.define({std::move(name), std::move(value), ValueForm::keyword, span},
                              diagnostics);
  };
  const Given<std::size_t> count{static_cast<std::size_t>(operand.value), span};
  switch (declaration.directive) {
    case Directive::define:
      return settings.variables.define(definition_in(declaration), diagnostics);
    case Directive::debug: return settings.variables.imply("parse.trace", "true", span);
    case Directive::locations: return settings.variables.imply("locations", "true", span);
    case Directive::error_verbose: return define("parse.error", "verbose");
    case Directive::pure_parser:
      if (settings.variables["api.pure"] != "true") define("api.pure", "true");
      return;
    case Directive::require: return require(operand, settings, diagnostics);
    case Directive::language: return choose_once(settings.language_name, declaration, diagnostics);
    case Directive::skeleton: return choose_once(settings.skeleton_name, declaration, diagnostics);
    case Directive::expect: settings.expectation.shift_reduce = count; return;
    case Directive::expect_rr: settings.expectation.reduce_reduce = count; return;
    case Directive::glr_parser: settings.glr_parser = span; [[fallthrough]];
    case Directive::nondeterministic_parser: settings.nondeterministic = true; return;
    case Directive::default_prec: settings.default_precedence = true; return;
    case Directive::no_default_prec: settings.default_precedence = false; return;
    case Directive::no_lines: settings.line_directives = false; return;
    case Directive::token_table: settings.token_table = true; return;
    case Directive::verbose: settings.verbose = true; return;
    case Directive::yacc: settings.yacc = true; return;
    case Directive::fixed_output_files: settings.output = "y.tab.c"; return;
    case Directive::output: settings.output = decode_literal(operand.text); return;
    case Directive::name_prefix:
      settings.name_prefix = {decode_literal(operand.text), span};
      return;
    case Directive::header:
      settings.header = true;
      if (operand) settings.header_file = decode_literal(operand.text);
      return;
    case Directive::file_prefix:
      if (settings.file_prefix && settings.file_prefix->span.in_text()) {
        diagnostics.warn(Warning::other, span, "%file-prefix is given twice")
            .fix("")
            .note(settings.file_prefix->span, "the first time");
      } else {
        settings.file_prefix = {decode_literal(operand.text), span};
      }
      return;
    default: throw std::logic_error(sformat("{} is no setting", declaration.keyword.text));
  }
}

}  // namespace anoa
