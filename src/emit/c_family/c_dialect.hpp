// How a grammar with C or C++ in it is read. `%skeleton` can choose between the two later.
#pragma once

#include "emit/c_family/c_syntax.hpp"
#include "target/dialect.hpp"

namespace anoa {

/// A list is swapped and not moved, which is as quick and which C++98 can do.
inline constexpr ValueForms kVariantForms{
    .assign = "$$ = $^1;",
    .option = {"std::optional<$T>", "$$.reset ();", "$$.emplace ($^1);", "optional"},
    .flag = {"bool", "$$ = false;", "$$ = true;"},
    .list = {"std::vector<$T>", "$$.clear ();", "$$.push_back ($^1);"},
    .append = "$$.swap ($1); $$.push_back ($^2);",
    .presets_result = false};

inline constexpr Dialect kCDialect{.notation = {.code = &kCCode},
                                   .actions = {.forms_of_variants = &kVariantForms}};

}  // namespace anoa
