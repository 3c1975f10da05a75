// The directives that C and C++ parsers honour beside those of every language.
#pragma once

#include "target/target.hpp"

namespace anoa {

inline constexpr auto kCDirectives = std::to_array<Directive>(
    {Directive::destructor, Directive::dprec, Directive::header, Directive::initial_action,
     Directive::lex_param, Directive::merge, Directive::name_prefix, Directive::param,
     Directive::parse_param, Directive::printer, Directive::union_});

}  // namespace anoa
