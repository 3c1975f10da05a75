// goyacc's three tables from the codes that a lexer returns to kinds of token.
#pragma once

#include <vector>

#include "front/spec.hpp"

namespace anoa {

/// goyacc counts kinds from 1.
constexpr std::uint32_t go_kind(Terminal token) { return token.index() + 1; }

struct GoTokenCodes {
  std::vector<std::uint32_t> low;     // yyTok1: by code, for bytes.
  std::vector<std::uint32_t> own;     // yyTok2: by code less yyPrivate.
  std::vector<std::uint32_t> others;  // yyTok3: pairs of a code and a kind, then 0.
};

GoTokenCodes go_token_codes(const Spec& spec);

}  // namespace anoa
