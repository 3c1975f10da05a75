#include "cli/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <getopt.h>

#include "base/text.hpp"

namespace anoa {
namespace {

constexpr int kFirstLongCode = 256;

int arity_of(const Option& option) {
  if (option.argument.empty()) return no_argument;
  return option.argument.starts_with('[') ? optional_argument : required_argument;
}

[[noreturn]] void reject(std::string_view word, bool lacks_argument,
                         std::span<const Option* const> options) {
  if (optopt > 0 && optopt < kFirstLongCode) {
    const auto letter = static_cast<char>(optopt);
    throw UsageError(lacks_argument ? sformat("-{} needs an argument", letter)
                                    : sformat("unknown option -{}", letter));
  }
  word = word.substr(0, word.find('='));
  if (optopt != 0) {
    throw UsageError(sformat("{} {} argument", word, lacks_argument ? "needs an" : "takes no"));
  }
  std::vector<std::string_view> names;
  std::vector<std::string_view> completions;
  for (const Option* option : options) {
    names.push_back(option->name);
    if (option->name.starts_with(word.substr(2))) completions.push_back(option->name);
  }
  if (!completions.empty()) {
    throw UsageError(sformat("{} is ambiguous; it could be {}", word, alternatives(completions)));
  }
  const std::string_view closest = closest_match(word.substr(2), names);
  throw UsageError(sformat("unknown option {}{}", word,
                           closest.empty() ? "" : sformat("; did you mean --{}?", closest)));
}

std::string synopsis(const Option& option) {
  std::string text = option.letter != 0 ? sformat("  -{}", option.letter) : "    ";
  if (option.name.empty()) {
    return option.argument.empty() ? text : sformat("{} {}", text, option.argument);
  }
  text += sformat("{} --{}", option.letter != 0 ? ',' : ' ', option.name);
  if (arity_of(option) == required_argument) text += sformat("={}", option.argument);
  if (arity_of(option) == optional_argument) text += sformat("[={}", option.argument.substr(1));
  return text;
}

}  // namespace

void keep_abbreviation(OptionGroup& group, std::string_view abbreviation, std::string_view name) {
  const Option option = *std::ranges::find(group.options, name, &Option::name);
  group.options.push_back({0, abbreviation, option.argument, "", option.apply});
}

std::vector<std::string> parse_command_line(Arguments arguments,
                                            std::span<const OptionGroup> groups) {
  std::vector<const Option*> options;
  std::string letters = ":";
  std::vector<option> names;
  for (const OptionGroup& group : groups) {
    for (const Option& entry : group.options) {
      const int arity = arity_of(entry);
      if (entry.letter != 0) letters.append(1, entry.letter).append(arity, ':');
      // An old spelling that extends the name before it must not make their abbreviations
      // ambiguous.
      const bool extends = entry.help.empty() && !options.empty() &&
                           !options.back()->name.empty() &&
                           entry.name.starts_with(options.back()->name);
      const int code = kFirstLongCode + static_cast<int>(options.size()) - (extends ? 1 : 0);
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a literal ends in a null.
      if (!entry.name.empty()) names.push_back({entry.name.data(), arity, nullptr, code});
      options.push_back(&entry);
    }
  }
  names.push_back({});

  optind = 0;
  const int count = static_cast<int>(arguments.size());
  for (int code = 0; (code = getopt_long(count, arguments.data(), letters.c_str(), names.data(),
                                         nullptr)) != -1;) {
    if (code == '?' || code == ':') reject(arguments[optind - 1], code == ':', options);
    const Option* chosen = code >= kFirstLongCode
                               ? options[code - kFirstLongCode]
                               : *std::ranges::find(options, code, &Option::letter);
    chosen->apply(arity_of(*chosen) == no_argument ? nullptr : optarg);
  }
  return {arguments.begin() + optind, arguments.end()};
}

std::string options_help(std::span<const OptionGroup> groups) {
  constexpr std::size_t kHelpColumn = 32;
  std::string text;
  for (const OptionGroup& group : groups) {
    text += sformat("\n{}:\n", group.title);
    for (const Option& option : group.options) {
      if (option.help.empty()) continue;
      std::string line = synopsis(option);
      if (line.size() + 2 > kHelpColumn) text += std::exchange(line, "") + "\n";
      line.resize(kHelpColumn, ' ');
      text += line + replace_all(option.help, "\n", "\n" + std::string(kHelpColumn, ' ')) + "\n";
    }
  }
  return text;
}

std::uint64_t parse_count(std::string_view text, std::string_view option) {
  constexpr std::string_view kSuffixes = "kMG";
  std::uint64_t count = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), count);
  const std::string_view suffix(end, text.data() + text.size());
  const std::size_t power = suffix.empty() ? 0 : kSuffixes.find(suffix) + 1;
  if (failure != std::errc() || suffix.size() > 1 || (power == 0) != suffix.empty() ||
      (power > 0 && count > UINT32_MAX)) {
    throw UsageError(sformat("{} needs a whole number, not '{}'", option, text));
  }
  for (std::size_t i = 0; i < power; ++i) count *= 1000;
  return count;
}

std::uint64_t parse_positive(std::string_view text, std::string_view option, std::uint64_t most) {
  const std::uint64_t count = parse_count(text, option);
  if (count == 0 || count > most) throw UsageError(sformat("{} is from 1 to {}", option, most));
  return count;
}

std::string sole_operand(std::span<const std::string> operands, std::string_view what) {
  if (operands.empty()) throw UsageError(sformat("no {} is named", what));
  if (operands.size() > 1) {
    throw UsageError(sformat("expected one {}, but '{}' follows it", what, operands[1]));
  }
  return operands[0];
}

}  // namespace anoa
