#include "emit/language.hpp"
#include "emit/python/python_backend.hpp"
#include "emit/python/python_syntax.hpp"
#include "syntax/literal.hpp"

namespace anoa {

const Language& python_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({{.name = "lr.py"}});
  constexpr std::int32_t kPastUnicode = 0x110000;
  static constexpr ValueForms kForms{.assign = "$$ = $1",
                                     .option = {"$T | None", "$$ = None", "$$ = $1"},
                                     .list = {"list[$T]", "$$ = []", "$$ = [$1]"},
                                     .append = "$1.append($2); $$ = $1"};
  static constexpr Language kLanguage{
      {.name = "python",
       .title = "Python",
       .extension = ".py",
       .dialect = {.notation = {.code = &kPythonCode, .decode_character = decode_code_point},
                   .symbols = {.error_code = kPastUnicode},
                   .actions = {.typing = ActionRules::Typing::optional,
                               .has_at_sign = true,
                               .forms = &kForms}},
       .skeletons = kSkeletons,
       .variables = "locations",
       .always_uses_labels = true},
      emit_python};
  return kLanguage;
}

}  // namespace anoa
