#include "emit/loose_code.hpp"

#include <algorithm>

namespace anoa {

std::vector<Span> prologues_of(const UserCode& code) {
  std::vector<Span> first;
  std::vector<Span> others = code.early_prologues;
  others.insert(others.end(), code.late_prologues.begin(), code.late_prologues.end());
  for (const CodeBlock& block : code.blocks) {
    (block.qualifier == "top" ? first : others).push_back(block.span);
  }
  std::ranges::sort(others);
  first.insert(first.end(), others.begin(), others.end());
  return first;
}

}  // namespace anoa
