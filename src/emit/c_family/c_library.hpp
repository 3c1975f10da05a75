// The names that C and C++ keep for themselves: keywords, and what the standard headers declare.
#pragma once

#include <cstdint>
#include <string_view>

namespace anoa {

enum class Flavor : std::uint8_t { c, cxx };

bool is_keyword_of(Flavor flavor, std::string_view name);

/// These know the names that grammars give to tokens, with the GNU C library's own, and not every
/// name. `header` is "stdio.h" or "cstdio".
bool header_defines_macro(std::string_view header, std::string_view name);
bool header_declares(std::string_view header, std::string_view name);

/// Whether a header that a parser includes may define `name` as a macro. It errs towards yes.
bool may_be_library_macro(std::string_view name);

}  // namespace anoa
