#include "emit/java/java_backend.hpp"
#include "emit/java/java_syntax.hpp"
#include "emit/language.hpp"

namespace anoa {
namespace {

constexpr Variable java_flag(std::string_view name, std::string_view old_name,
                             std::string_view summary) {
  return {name,
          Variable::Kind::boolean,
          ValueForm::keyword,
          "",
          "false",
          Variable::Scope::listed,
          summary,
          old_name};
}

constexpr Variable java_code(std::string_view name, std::string_view old_name,
                             std::string_view fallback, std::string_view summary) {
  return {name,     Variable::Kind::any,     ValueForm::code, "",
          fallback, Variable::Scope::listed, summary,         old_name};
}

}  // namespace

const Language& java_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lalr1.java"}});
  static constexpr std::array kDirectives{Directive::initial_action, Directive::lex_param,
                                          Directive::name_prefix, Directive::param,
                                          Directive::parse_param};
  static constexpr std::array kOwnVariables{
      java_code("api.package", "package", "", "the package of the parser class"),
      java_flag("api.parser.abstract", "abstract", "make the parser class abstract"),
      java_code("api.parser.annotations", "annotations", "", "the annotations of the parser class"),
      java_code("api.parser.extends", "extends", "", "its superclass"),
      java_flag("api.parser.final", "final", "make the parser class final"),
      java_code("api.parser.implements", "implements", "", "the interfaces of the parser class"),
      java_flag("api.parser.public", "public", "make the parser class public"),
      java_flag("api.parser.strictfp", "strictfp", "make the parser class strictfp"),
      java_code("api.position.type", "position_type", "Position", "the user's class for positions"),
      java_code("init_throws", "", "", "what the constructor can throw"),
      java_code("lex_throws", "", "java.io.IOException", "what yylex can throw"),
      java_code("throws", "", "", "what actions can throw")};
  static constexpr ValueForms kForms{
      .option = {"java.util.Optional<$T>", "$$ = java.util.Optional.empty();",
                 "$$ = java.util.Optional.ofNullable($1);"},
      .flag = {"Boolean", "$$ = false;", "$$ = true;"},
      .list = {"java.util.List<$T>", "$$ = new java.util.ArrayList<>();",
               "$$ = new java.util.ArrayList<>(java.util.Collections.singleton($1));"},
      .append = "$1.add($2); $$ = $1;"};
  static constexpr Language kLanguage{
      {.name = "java",
       .title = "Java",
       .extension = ".java",
       .dialect = {.notation = {.code = &kJavaCode},
                   .actions = {.has_at_sign = true,
                               .code_qualifiers = "epilogue imports init lexer",
                               .forms = &kForms}},
       .skeletons = kSkeletons,
       .directives = kDirectives,
       .variables =
           "api.location.type api.package api.parser.abstract api.parser.annotations "
           "api.parser.class "
           "api.parser.extends api.parser.final api.parser.implements api.parser.public "
           "api.parser.strictfp api.position.type api.prefix api.push-pull api.symbol.prefix "
           "api.token.raw api.value.type init_throws lex_throws locations parse.lac parse.trace "
           "throws",
       .own_variables = kOwnVariables,
       .has_custom_errors = true},
      emit_java};
  return kLanguage;
}

}  // namespace anoa
