// Binds the packed table, in the same form for every language.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

struct TableStyle {
  /// The names of the unsigned types of 8, 16 and 32 bits.
  std::array<std::string_view, 3> types;
  std::string_view indent;
  /// For a language that cannot take a plain list of numbers.
  void (*write)(Output& out, std::span<const std::uint32_t> numbers) = nullptr;
};

/// Binds `name` to a writer of the numbers, and NAME.type and NAME.size beside it.
void bind_array(std::string_view name, std::vector<std::uint32_t> values, const TableStyle& style,
                Bindings& bindings);

/// What `of_rule` gives for the rule of each slot, and 0 for a slot that has none.
std::vector<std::uint32_t> for_each_slot(const PackedTable& packed,
                                         const std::function<std::size_t(Rule)>& of_rule);

void bind_tables(const Job& job, const TableStyle& style, Bindings& bindings);

/// Binds the array `token_codes`, by terminal.
void bind_token_codes(const Job& job, const TableStyle& style, Bindings& bindings);

/// The rows in two arrays, `rows` and `entries`, with the defaults as actions.
void bind_rows_apart(const PackedTable& packed, const TableStyle& style, Bindings& bindings);

/// The rows in one array, `rows_and_pairs`, with the defaults as slots.
void bind_rows_together(const PackedTable& packed, const TableStyle& style, Bindings& bindings);

/// The terminals whose codes are too far apart for the array `translation`.
std::vector<Terminal> sparse_terminals(const Spec& spec);

}  // namespace anoa
