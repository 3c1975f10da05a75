// A packed table once more, in the layout of Bison's arrays yypact, yytable and the others. Some
// grammars' code reads those. No parser of ours does.
//
// States have their numbers, and a rule is given as one more than its number.
#pragma once

#include "pack/packed_table.hpp"

namespace anoa {

struct BisonLayout {
  using Numbers = std::vector<std::int32_t>;
  /// The offset of a row or a column that has only its default.
  static constexpr std::int32_t kNoEntries = -1;

  Numbers rows;           // yypact: by state, where its actions lie in `table`.
  Numbers default_rules;  // yydefact: by state; 0 is an error.
  Numbers columns;        // yypgoto: by nonterminal, where its gotos lie in `table`.
  Numbers default_gotos;  // yydefgoto: by nonterminal.
  /// A state to shift or go to, a rule with a minus sign, or `error`. Of a GLR cell's actions it
  /// has the first.
  Numbers table;
  Numbers check;  // The terminal or the state that each entry of `table` is for; -1 if none.
  std::int32_t error = 0;
};

BisonLayout bison_layout(const Grammar& grammar, const PackedTable& packed);

}  // namespace anoa
