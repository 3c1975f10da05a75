#include "emit/go/go_token_codes.hpp"

#include "emit/go/go_syntax.hpp"

namespace anoa {

GoTokenCodes go_token_codes(const Spec& spec) {
  constexpr std::uint32_t kBytes = 256;
  const std::uint32_t unknown = go_kind(kUndefinedToken);
  GoTokenCodes codes;
  for (const Terminal token : spec.grammar.terminals()) {
    const auto code = static_cast<std::uint32_t>(spec.info(token).code);
    const std::uint32_t at = code < kBytes ? code : code - kFirstPrivateCode;
    if (code >= kBytes && at >= spec.grammar.terminal_count()) {
      codes.others.insert(codes.others.end(), {code, go_kind(token)});
      continue;
    }
    std::vector<std::uint32_t>& table = code < kBytes ? codes.low : codes.own;
    table.resize(std::max<std::size_t>(table.size(), at + 1), unknown);
    // Of two tokens with one code, goyacc's tables keep the later, but its search finds the first.
    if (table[at] == unknown || (at < kBytes && code != 0)) table[at] = go_kind(token);
  }
  codes.others.push_back(0);
  return codes;
}

}  // namespace anoa
