#include "emit/javascript/javascript_backend.hpp"
#include "emit/javascript/javascript_syntax.hpp"
#include "emit/language.hpp"
#include "syntax/literal.hpp"

namespace anoa {
namespace {

constexpr ValueForms kScriptForms{.option = {"$T | null", "$$ = null;", "$$ = $1;"},
                                  .list = {"Array<$T>", "$$ = [];", "$$ = [$1];"},
                                  .append = "$1.push($2); $$ = $1;"};
constexpr std::array kScriptDirectives{Directive::parse_param};

constexpr Target script_target(std::string_view name, std::string_view title,
                               std::string_view extension, std::span<const Skeleton> skeletons) {
  constexpr std::int32_t kPastUnicode = 0x110000;
  return {.name = name,
          .title = title,
          .extension = extension,
          .dialect = {.notation = {.code = &kJavaScriptCode, .decode_character = decode_code_point},
                      .symbols = {.error_code = kPastUnicode},
                      .actions = {.typing = ActionRules::Typing::optional,
                                  .has_at_sign = true,
                                  .names_parameters_first = true,
                                  .forms = &kScriptForms}},
          .skeletons = skeletons,
          .directives = kScriptDirectives,
          .variables = "locations",
          .always_uses_labels = true};
}

}  // namespace

const Language& javascript_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lr.js"}});
  static constexpr Language kLanguage{script_target("javascript", "JavaScript", ".mjs", kSkeletons),
                                      emit_javascript};
  return kLanguage;
}

const Language& typescript_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lr.ts"}});
  static constexpr Language kLanguage{script_target("typescript", "TypeScript", ".ts", kSkeletons),
                                      emit_typescript};
  return kLanguage;
}

}  // namespace anoa
