#include "emit/c/c_backend.hpp"
#include "emit/c_family/c_dialect.hpp"
#include "emit/c_family/c_directives.hpp"
#include "emit/language.hpp"

namespace anoa {

const Language& c_language() {
  static constexpr auto kSkeletons = std::to_array<Skeleton>({
      {.name = "yacc.c",
       .variables = "api.push-pull parse.lac.es-capacity-initial parse.lac.memory-trace",
       .has_several_starts = true},
      {.name = "glr.c", .is_generalized = true},
  });
  static constexpr Language kLanguage{
      {.name = "c",
       .title = "C",
       .extension = ".c",
       .dialect = kCDialect,
       .skeletons = kSkeletons,
       .directives = kCDirectives,
       .variables = "api.bison-tables api.header.include api.location.type api.prefix api.pure "
                    "api.symbol.prefix api.token.raw api.value.type api.value.union.name locations "
                    "parse.assert parse.lac parse.trace",
       .has_custom_errors = true},
      emit_c};
  return kLanguage;
}

}  // namespace anoa
