#include "cli/personas/flex_options.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace anoa {
namespace {

/// The flags that the help shows, of those that are also words of `%option`.
struct ShownSwitch {
  char letter;
  std::string_view word;
};
constexpr auto kShownSwitches = std::to_array<ShownSwitch>({
    {'+', "c++"},           {'R', "reentrant"},    {0, "bison-bridge"},
    {0, "bison-locations"}, {0, "yylineno"},       {'i', "case-insensitive"},
    {'l', "lex-compat"},    {'X', "posix-compat"}, {'B', "batch"},
    {'I', "interactive"},   {'f', "full"},         {'F', "fast"},
    {'7', "7bit"},          {'8', "8bit"},         {'t', "stdout"},
    {'d', "debug"},         {'b', "backup"},       {'p', "perf-report"},
    {'v', "verbose"},
});

OptionGroup switch_group(LexSettings& settings) {
  const auto flag = [&](char letter, std::string_view word, std::string_view help) {
    return Option{letter, word, "", help,
                  [&settings, word](const char*) { apply_lex_switch(settings, word); }};
  };
  OptionGroup group{"Choices; every other word of %option is a flag too, such as --noyywrap"};
  for (const auto [letter, word] : kShownSwitches) {
    group.options.push_back(
        flag(letter, word, std::ranges::find(lex_switches(), word, &LexSwitch::name)->help));
  }
  group.options.push_back(flag('s', "nodefault", "make text that no rule matches a fatal error"));
  group.options.push_back(flag('w', "nowarn", "print no warnings"));
  group.options.push_back(flag('L', "noline", "write no #line directives"));
  // Builds for win_flex pass this. Every scanner compiles on Windows.
  group.options.push_back({0, "wincompat", "", "", [](const char*) {}});
  for (const std::string& word : lex_switch_words()) {
    if (std::ranges::count(group.options, word, &Option::name) == 0) {
      group.options.push_back(flag(0, word, ""));
    }
  }
  return group;
}

void choose_compression(const char* letters, LexSettings& settings) {
  for (const char letter : std::string_view(letters != nullptr ? letters : "")) {
    if (letter == 'f' || letter == 'F') {
      settings.full_tables = true;
    } else if (letter == 'r') {
      settings.reads_descriptor = true;
    } else if (letter != 'a' && letter != 'e' && letter != 'm') {
      throw UsageError(sformat("-C takes the letters a, e, f, F, m and r, not '{}'", letter));
    }
  }
}

void define_macro(std::string_view macro, LexSettings& settings) {
  if (!is_c_identifier(macro.substr(0, macro.find_first_of("=("))) ||
      macro.find_first_of("\r\n") != std::string_view::npos || macro.ends_with('\\')) {
    throw UsageError("-D needs NAME or NAME=TEXT, on one line");
  }
  settings.macros.emplace_back(macro);
}

}  // namespace

std::vector<OptionGroup> flex_option_groups(FlexOptions& options) {
  using Query = FlexOptions::Query;
  LexSettings& settings = options.settings;
  const auto text = [](std::string& value) {
    return [&value](const char* argument) { value = argument; };
  };
  const auto on = [](bool& value) { return [&value](const char*) { value = true; }; };
  const auto ask = [&](Query query) {
    return [&options, query](const char*) { options.query = query; };
  };
  const auto refuse = [](std::string_view why) {
    return [why](const char*) { throw Failure(std::string(why)); };
  };
  const auto ignore = [](const char*) {};
  return {
      {"Files and names",
       {
           {'o', "outfile", "FILE", "write the scanner to FILE, not to lex.yy.c",
            text(settings.code_path)},
           {0, "header-file", "[FILE]", "also write a header, if FILE is given",
            [&](const char* path) { settings.header_path = path != nullptr ? path : ""; }},
           {0, "backup-file", "FILE", "the same as -b, with FILE in place of lex.backup",
            [&](const char* path) {
              settings.backup_path = path;
              settings.reports_backing_up = true;
            }},
           {'P', "prefix", "PREFIX", "start the public names with PREFIX, not with yy",
            text(settings.prefix)},
           {0, "yyclass", "NAME", "write yylex() for this class, derived from yyFlexLexer",
            text(settings.derived_class)},
           {'D', "", "NAME[=TEXT]", "define a macro in the scanner",
            [&](const char* macro) { define_macro(macro, settings); }},
           {'S', "skel", "FILE", "", refuse("skeletons of flex need m4, and are not supported")},
           {0, "tables-file", "[FILE]", "", refuse(kNoSerializedTables)},
           {0, "tables-verify", "", "", refuse(kNoSerializedTables)},
           {0, "unsafe-no-m4-sect3-escape", "", "", on(settings.expands_m4_names)},
       }},
      switch_group(settings),
      {"Others",
       {
           {'C', "", "[LETTERS]", "f and F imply --batch, and r --read; a, e and m have no effect",
            [&](const char* letters) { choose_compression(letters, settings); }},
           {'T', "trace", "", "print the automaton", on(settings.reports_states)},
           {0, "hex", "", "", ignore},
           {0, "preproc", "LEVEL", "", ignore},
           {'c', "", "", "", ignore},
           {'n', "", "", "", ignore},
           {'h', "help", "", "print this help", ask(Query::help)},
           {'V', "version", "", "print the version", ask(Query::version)},
       }},
  };
}

}  // namespace anoa
