// Where a value of each type lies in yySymType.
#pragma once

#include <map>

#include "emit/go/go_names.hpp"

namespace anoa {

/// A tag names a field of `%union`. Lists and options of those, and with `api.value.type union` all
/// tags, are types instead, for which fields are added.
class GoValues {
 public:
  GoValues(const Spec& spec, const GoNames& names, Diagnostics& diagnostics);

  /// ".field", or nothing for a value that has no type.
  std::string selector(std::string_view tag) const;
  std::string selector(const Reference& reference, Symbol otherwise = {}) const;
  /// Lines for the struct.
  const std::string& added_fields() const { return added_; }

 private:
  void note(std::string_view tag, Span span);
  std::optional<std::string> type_of_field(std::string_view name) const;

  const Spec& spec_;
  const GoNames& names_;
  Diagnostics& diagnostics_;
  std::map<std::string_view, std::string> fields_;
  std::string added_;
};

}  // namespace anoa
