#include "ide/action_index.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "syntax/scanner.hpp"

namespace anoa {
namespace {

std::string_view leading(std::string_view text, bool (*belongs)(char)) {
  return text.substr(
      0, static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin()));
}

/// A label hides the name of its symbol.
EntityId name_of_place(const Nameable& place) { return place.label ? place.label : place.symbol; }

}  // namespace

void index_action(const SyntaxTree& tree, const SourceFile& source, Span action,
                  std::span<const Nameable> places, const Nameable& result, FileIndex& index,
                  bool by_number) {
  std::uint32_t done = action.begin;
  for (auto sigil = std::ranges::lower_bound(tree.sigils, action.begin);
       sigil != tree.sigils.end() && *sigil < action.end; ++sigil) {
    if (*sigil < done) continue;
    std::string_view rest = source.text({*sigil + 1, action.end});
    if (rest.starts_with('<'))
      rest.remove_prefix(tag_length(rest.substr(0, rest.find('\n'))).value_or(0));
    const bool is_bracketed = rest.starts_with('[');
    const std::string_view name = rest.starts_with('$') ? rest.substr(0, 1)
                                  : is_bracketed ? leading(rest.substr(1), continues_identifier)
                                                 : leading(rest, is_word_character);
    done = std::min(source.span_of(name).end + (is_bracketed ? 1 : 0), action.end);
    const auto add_value = [&](const Nameable& place) {
      index.values.push_back(
          {{*sigil, done}, place.span, place.is_shorthand ? EntityId() : place.symbol});
    };
    std::size_t number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    if (by_number && name == "$") add_value(result);
    if (by_number && number > 0 && number < places.size()) add_value(places[number]);
    if (name == "$" || number > 0) continue;
    const auto named = std::ranges::find_if(places, [&](const Nameable& place) {
      return name_of_place(place) && index.entities[name_of_place(place)].name == name;
    });
    if (named == places.end()) continue;
    add_value(*named);
    index.mentions.push_back({source.span_of(name), name_of_place(*named),
                              is_bracketed ? Mention::Form::name : Mention::Form::reference});
  }
}

}  // namespace anoa
