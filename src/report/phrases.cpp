#include "report/phrases.hpp"

#include "base/text.hpp"
#include "grammar/yields.hpp"

namespace anoa {

std::string place_of(const Spec& spec, Rule rule) {
  const Line line = spec.source->line_at(spec.rules[rule].span.begin);
  return sformat("{}:{}", line.file, line.number);
}

std::string item_line(const Spec& spec, Item item) {
  return sformat("{}: {}\n", place_of(spec, spec.grammar.rule(item)), describe(spec.grammar, item));
}

std::string with_dot(const Grammar& grammar, std::span<const Terminal> tokens,
                     std::size_t position) {
  return std::string(trim(sformat("{} • {}", describe(grammar, tokens.first(position)),
                                  describe(grammar, tokens.subspan(position)))));
}

}  // namespace anoa
