// The user's code in a JavaScript or TypeScript parser. Each action is a function of the module.
#pragma once

#include "codegen/template.hpp"
#include "emit/javascript/source_map.hpp"

namespace anoa {

class JavaScriptActions {
 public:
  JavaScriptActions(const Job& job, bool has_types) : job_(job), has_types_(has_types), map_(job) {}

  /// Binds the prologues, the epilogue, the functions and their tables, and `source_map`.
  void bind(Bindings& bindings);

 private:
  std::string annotated(std::string_view name, std::string_view type) const;
  std::string_view type_of(const Reference& reference) const;
  void write_parameters(Output& out) const;
  void write_block(Output& out, const Code& code, const RuleInfo& rule);
  void write_action(Output& out, Rule rule);
  void write_token_function(Output& out, std::string_view name, const Code& code, Symbol symbol);
  void write_inserted_values(Output& out) const;

  const Job& job_;
  bool has_types_;
  SourceMap map_;
};

}  // namespace anoa
