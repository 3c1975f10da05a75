#include "emit/go/go_backend.hpp"
#include "emit/go/go_dialects.hpp"
#include "emit/language.hpp"

namespace anoa {

const Language& go_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lr.go"}});
  static constexpr std::array kDirectives{Directive::lex_param, Directive::name_prefix,
                                          Directive::param, Directive::parse_param,
                                          Directive::union_};
  static constexpr auto kOwnVariables = std::to_array<Variable>(
      {{"parse.recovery", Variable::Kind::choice, ValueForm::keyword, "bison goyacc", "bison",
        Variable::Scope::listed, "whether discarding a token shifts 'error' anew"}});
  static constexpr Language kLanguage{
      {.name = "go",
       .title = "Go",
       .extension = ".go",
       .dialect = kGoDialect,
       .skeletons = kSkeletons,
       .directives = kDirectives,
       .variables = "api.prefix api.value.type locations parse.recovery parse.trace",
       .own_variables = kOwnVariables,
       .is_prefix = is_go_identifier,
       .has_only_unions = true},
      emit_go};
  return kLanguage;
}

}  // namespace anoa
