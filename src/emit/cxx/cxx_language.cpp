#include "emit/c_family/c_dialect.hpp"
#include "emit/c_family/c_directives.hpp"
#include "emit/cxx/cxx_backend.hpp"
#include "emit/language.hpp"

namespace anoa {

const Language& cxx_language() {
  constexpr std::string_view kOfVariants = "api.token.constructor api.value.automove";
  static constexpr auto kSkeletons = std::to_array<Skeleton>({
      {.name = "lalr1.cc", .variables = kOfVariants, .has_variants = true},
      {.name = "glr.cc", .variables = "api.header.include", .is_generalized = true},
      {.name = "glr2.cc", .variables = kOfVariants, .is_generalized = true, .has_variants = true},
  });
  static constexpr Language kLanguage{
      {.name = "c++",
       .title = "C++",
       .extension = ".cc",
       .dialect = kCDialect,
       .skeletons = kSkeletons,
       .directives = kCDirectives,
       .variables = "api.filename.type api.location.file api.location.include api.location.type "
                    "api.namespace api.parser.class api.prefix api.symbol.prefix api.token.raw "
                    "api.value.type api.value.union.name define_location_comparison locations "
                    "parse.assert parse.lac parse.trace",
       .has_custom_errors = true},
      emit_cxx};
  return kLanguage;
}

}  // namespace anoa
