// The two ways to read a grammar with Go in it.
#pragma once

#include "emit/go/go_syntax.hpp"
#include "emit/go/goyacc_rules.hpp"
#include "emit/go/goyacc_spelling.hpp"
#include "syntax/literal.hpp"
#include "target/dialect.hpp"

namespace anoa {

/// The tag of a flag has parentheses, so that it is never the name of a field.
inline constexpr ValueForms kGoForms{.assign = "$$ = $1",
                                     .option = {"*$T", "$$ = nil", "yyheld := $1; $$ = &yyheld"},
                                     .flag = {"(bool)", "$$ = false", "$$ = true"},
                                     .list = {"[]$T", "$$ = nil", "$$ = append($$[:0:0], $1)"},
                                     .append = "$$ = append($1, $2)"};

/// Bison's notation, with what a grammar needs to move over from goyacc.
inline constexpr Dialect kGoDialect{.notation = {.code = &kGoCode,
                                                 .decode_character = decode_code_point,
                                                 .is_message = is_go_string,
                                                 .ignores_commas = true},
                                    .symbols = {.first_named_code = kFirstPrivateCode,
                                                .numbers_by_first_mention = true,
                                                .allows_same_type_twice = true},
                                    .actions = {.typing = ActionRules::Typing::by_tags,
                                                .counts_names = true,
                                                .names_parameters_first = true,
                                                .forms = &kGoForms}};

inline constexpr auto kGoyaccAliases =
    std::to_array<Notation::Alias>({{"struct", "union"}, {"=", "prec"}});

inline constexpr Dialect kGoyaccDialect = [] {
  Dialect dialect = kGoDialect;
  Notation& notation = dialect.notation;
  notation.decode_character = goyacc::decode_character;
  notation.is_extra_letter = goyacc::is_extra_letter;
  notation.tag_length = goyacc::tag_length;
  notation.ends_prologue = goyacc::ends_prologue_in_comment;
  notation.scan_bare_action = goyacc::scan_bare_action;
  notation.directive_aliases = kGoyaccAliases;
  notation.strings_may_be_characters = true;
  notation.numbers_end_at_letters = true;
  notation.allows_empty_declarations = true;
  SymbolRules& symbols = dialect.symbols;
  symbols.keeps_spelling_of_characters = true;
  symbols.tolerates_redeclaration = true;
  symbols.releases_reserved_names = true;
  symbols.end_name = "$end";
  symbols.undefined_name = "$unk";
  symbols.allows_token_as_start = true;
  symbols.allows_unknown_examples = true;
  dialect.actions.names_first_operand = true;
  dialect.actions.keeps_useless_actions = true;
  dialect.adjust = goyacc::adjust;
  return dialect;
}();

}  // namespace anoa
