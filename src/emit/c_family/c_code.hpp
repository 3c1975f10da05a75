// What the grammar's own C or C++ code declares and includes, as far as its tokens tell. Nothing is
// preprocessed, and no other file is read.
#pragma once

#include <string>
#include <vector>

#include "front/spec.hpp"

namespace anoa {

struct CodeOutline {
  struct Name {
    enum class Kind : std::uint8_t { macro, type, other };
    std::string_view text;  // It points into the source.
    Kind kind;
  };

  std::vector<Name> declared;               // At file scope.
  std::vector<std::string_view> undefined;  // By `#undef`.
  std::vector<std::string> includes;        // Without their quotes or angle brackets.
};

CodeOutline outline_code(const SourceSet& source, std::span<const Span> spans);

/// The `%code` blocks that have this qualifier.
std::vector<Span> blocks_of(const UserCode& code, std::string_view qualifier);

/// The prologues and all `%code` blocks: what stands before the parsing function.
std::vector<Span> code_before_parser(const UserCode& code);

/// The identifiers starting with `yy` or `YY` that any of the grammar's code uses, sorted. To
/// `#define` or `#undef` a name is not to use it.
std::vector<std::string_view> yy_names_used(const Spec& spec);

}  // namespace anoa
