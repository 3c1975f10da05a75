#include "cli/personas/about.hpp"

#include "base/text.hpp"
#include "cli/program.hpp"
#include "emit/language.hpp"

namespace anoa {

std::string version_text(Persona persona) {
  if (persona == Persona::anoa) return sformat("anoa {}\n", ANOA_VERSION);
  // Configure scripts look for a version on any line, so ours is not given here.
  return sformat(
      "bison (GNU Bison) {}\n"
      "This is anoa, a compatible replacement. Run 'anoa --version' for its own version.\n",
      kBisonVersion);
}

std::string help_text(std::string_view program, Persona persona,
                      std::span<const OptionGroup> groups) {
  std::string text = sformat("Usage: {} [OPTION]... GRAMMAR\n", program);
  if (persona == Persona::anoa) text += "   or: anoa COMMAND [ARGUMENT]...\n";
  text +=
      "Generate an LR parser, and a scanner if the grammar has patterns. Grammars for Bison and\n"
      "yacc need no edit. The exit status is 0 if the files are written, and 1 if not.\n";
  if (persona == Persona::anoa) {
    text += "\nCommands, each with its own --help:\n";
    for (const Command& command : commands()) {
      text += sformat("  {:<12}{}\n", command.name, command.summary);
    }
  }
  text += options_help(groups);
  text += "\nWarning categories (* is on by default, + is part of 'all'):\n";
  for (const WarningCategory& category : warning_categories()) {
    constexpr std::string_view kMarks = "*+ ";
    text += sformat("  {} {:<18}{}\n", kMarks[static_cast<std::size_t>(category.enabled)],
                    category.name, category.summary);
  }
  text += "\nVariables for -D, -F and %define:\n";
  for (const Variable* variable : all_variables(all_targets())) {
    text += sformat("  {:<31}{}\n", variable->name, variable->summary);
  }
  return text;
}

}  // namespace anoa
