// The enum through which a Rust parser's values move, and the enum of its tokens.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

class RustValues {
 public:
  explicit RustValues(const Spec& spec);

  /// The type that a reference names, or else that of its symbol.
  std::string_view type_of(const Reference& reference) const;
  /// `YyValue::V2(inside)`, or the value of a symbol that has no type.
  std::string wrapped(std::string_view type, std::string_view inside) const;

  /// Binds the variants of both enums, and the start symbol's type.
  void bind(Bindings& bindings, Diagnostics& diagnostics) const;

 private:
  const Spec& spec_;
  std::map<std::string_view, std::size_t> variants_;
};

}  // namespace anoa
