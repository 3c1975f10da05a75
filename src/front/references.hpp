// Finds what each `$` and `@` in the user's code stands for.
#pragma once

#include "front/rules.hpp"

namespace anoa {

class ReferenceResolver {
 public:
  /// The `symbol` of a resolved reference is the number that `numbers` gives it.
  ReferenceResolver(const SourceSet& sources, std::span<const std::uint32_t> sigils,
                    const Dialect& dialect, const SymbolTable& symbols,
                    const IdVector<SymbolKey, Symbol>& numbers, bool values_are_typed,
                    Diagnostics& diagnostics)
      : sources_(sources),
        sigils_(sigils),
        dialect_(dialect),
        symbols_(symbols),
        numbers_(numbers),
        values_are_typed_(values_are_typed),
        diagnostics_(diagnostics) {}

  /// The action of `rule`, which is `holder` or one of its mid-rule actions. Marks the values used.
  Code resolve_action(RuleDraft& rule, RuleDraft& holder);
  /// A destructor, a printer or the initial action, which know only `$$` and `@$`.
  Code resolve_lone(Span span);

  /// The same for the action of a token's pattern, or with no token, of skipped text.
  Code resolve_token_action(Span span, SymbolKey token);

  /// Where a location was first used, if one was.
  std::optional<Span> location_use() const { return location_use_; }

 private:
  /// A reference as written.
  struct Written {
    Reference reference;
    std::string_view name;  // With any ".field" or "-1" after it, unless bracketed.
    bool bracketed = false;
    std::size_t ordinal = 0;  // In `$name@2`.
  };

  std::span<const std::uint32_t> sigils_in(Span span) const;
  /// `rest_of_code` starts with a sigil. `operands` are the symbols of the rule.
  std::optional<Written> read(Span rest_of_code, std::span<const Occurrence> operands = {}) const;
  bool read_name(std::string_view& rest, std::span<const Occurrence> operands,
                 Written& written) const;
  bool resolve_name(Written& written, const RuleDraft& rule, const RuleDraft& holder);
  void bind(Reference& reference, RuleDraft& rule, RuleDraft& holder);
  void report_stray(std::uint32_t offset);

  const SourceSet& sources_;
  std::span<const std::uint32_t> sigils_;
  const Dialect& dialect_;
  const SymbolTable& symbols_;
  const IdVector<SymbolKey, Symbol>& numbers_;
  bool values_are_typed_;
  Diagnostics& diagnostics_;
  std::optional<Span> location_use_;
};

}  // namespace anoa
