#include "emit/language.hpp"
#include "emit/rust/rust_backend.hpp"
#include "emit/rust/rust_syntax.hpp"
#include "syntax/literal.hpp"

namespace anoa {

const Language& rust_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lr.rs"}});
  static constexpr std::array kDirectives{Directive::parse_param};
  static constexpr auto kOwnVariables = std::to_array<Variable>(
      {{"api.error.type", Variable::Kind::any, ValueForm::code, "", "Box<dyn ::std::error::Error>",
        Variable::Scope::listed, "the error with which an action can fail"}});
  constexpr std::int32_t kPastUnicode = 0x110000;
  static constexpr ValueForms kForms{.option = {"Option<$T>", "$$ = None;", "$$ = Some($1);"},
                                     .flag = {"bool", "$$ = false;", "$$ = true;"},
                                     .list = {"Vec<$T>", "$$ = Vec::new();", "$$ = vec![$1];"},
                                     .append = "$1.push($2); $$ = $1;",
                                     .presets_result = false};
  static constexpr Language kLanguage{
      {.name = "rust",
       .title = "Rust",
       .extension = ".rs",
       .dialect = {.notation = {.code = &kRustCode, .decode_character = decode_code_point},
                   .symbols = {.error_code = kPastUnicode},
                   .actions = {.typing = ActionRules::Typing::by_tags,
                               .has_at_sign = true,
                               .has_only_typed_values = true,
                               .names_parameters_first = true,
                               .forms = &kForms}},
       .skeletons = kSkeletons,
       .directives = kDirectives,
       .variables = "api.error.type locations",
       .own_variables = kOwnVariables,
       .always_uses_labels = true},
      emit_rust};
  return kLanguage;
}

}  // namespace anoa
