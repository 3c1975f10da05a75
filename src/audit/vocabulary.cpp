#include "audit/vocabulary.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "base/text.hpp"

namespace anoa {

bool Vocabulary::Word::answers_to(std::string_view label) const {
  const bool is_quoted = label.size() == text.size() + 2 && label.find_first_of("'\"`") == 0;
  return labels.contains(label) || (is_quoted ? label.substr(1, text.size()) : label) == text;
}

Vocabulary::Vocabulary()
    : cut([](std::string_view text) {
        std::istringstream stream{std::string(text)};
        return Phrase(std::istream_iterator<std::string>(stream), {});
      }) {}

void Vocabulary::add_list(std::string_view list) {
  if (list.starts_with(kByteOrderMark)) list.remove_prefix(kByteOrderMark.size());
  for (const std::string_view line : split_lines(list)) {
    if (trim(line).empty()) continue;
    const std::vector<std::string_view> fields = split(trim(line), '\t');
    Word& word = words.emplace_back(Word{std::string(trim(fields[0]))});
    for (const std::string_view label : fields) word.labels.emplace(trim(label));
  }
}

Phrase Vocabulary::damaged(Phrase phrase, Random& random) const {
  const auto at = static_cast<std::ptrdiff_t>(random.below(phrase.size() + 1));
  const std::size_t kind = random.below(4);
  if (kind != 0 && at < std::ssize(phrase))
    phrase.erase(phrase.begin() + at, kind == 3 ? phrase.end() : phrase.begin() + at + 1);
  if (kind < 2) phrase.insert(phrase.begin() + at, words[random.below(words.size())].text);
  return phrase;
}

}  // namespace anoa
