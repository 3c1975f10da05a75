// Gives the nonterminals of shorthand their types, and their rules the actions that make options
// and lists in the language's own way.
#pragma once

#include "front/rules.hpp"

namespace anoa {

/// `form` is one of a language's `ValueForms`. Its `$$` is `result`, `$1` is `first`, and `$2` is
/// `second`.
Code code_from_form(std::string_view form, Span span, Reference result, Reference first = {},
                    Reference second = {});

/// The declarations are all taken in before this. `code` keeps the types that it spells.
void type_instances(const LoweredGrammar& grammar, RuleCollector& rules, SymbolTable& symbols,
                    const ValueForms& forms, UserCode& code);

/// Gives `rule` the action that its recipe asks for, if its left side has a value.
void follow_recipe(RuleDraft& rule, const SymbolTable& symbols, const NumberedSymbols& numbered,
                   const ValueForms& forms, bool all_have_values);

}  // namespace anoa
