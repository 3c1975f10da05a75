#include "report/phrases.hpp"

#include "base/text.hpp"
#include "grammar/yields.hpp"

namespace anoa {

std::string place_of(const Spec& spec, Rule rule) {
  const Line line = spec.sources->line_of(spec.rules[rule].span);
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

std::string some_of(std::vector<std::string> names) {
  const std::size_t count = names.size();
  names.resize(std::min(count, kMostListed));
  const std::string last =
      count > kMostListed ? sformat("{} more", count + 1 - kMostListed) : names.back();
  names.pop_back();
  return names.empty() ? last : sformat("{} and {}", join(names, ", "), last);
}

std::string in_columns(std::span<const std::vector<std::string>> rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) {
      widths[at] = std::max(widths[at], display_width(row[at]));
    }
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    std::size_t padding = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (!row[at].empty()) text.append(std::exchange(padding, 0), ' ').append(row[at]);
      padding += 2 + widths[at] - display_width(row[at]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace anoa
