#include "format/format.hpp"

#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "front/choose_target.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

/// The index of `word` among `words`.
std::size_t choice_among(std::string_view word, std::vector<std::string_view> words,
                         std::string_view option) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end())
    throw UsageError(sformat("{} takes {}, and not '{}'", option, alternatives(words), word));
  return static_cast<std::size_t>(found - words.begin());
}

OptionGroup style_option_group(StyleChoices& choices) {
  return {"Style (by default, as in most of the file)",
          {{0, "colon", "WHERE", "joined, trailing or leading",
            [&](const char* word) {
              choices.colon = static_cast<Style::Colon>(
                  choice_among(word, {"joined", "trailing", "leading"}, "--colon"));
            }},
           {0, "indent", "N", "indent alternatives by N blanks, or by a 'tab'",
            [&](std::string_view width) {
              choices.indent =
                  width == "tab" ? "\t" : std::string(parse_positive(width, "--indent", 40), ' ');
            }},
           {0, "semicolon", "WHERE", "alone on its line, or joined to the last alternative",
            [&](const char* word) {
              choices.is_semicolon_alone =
                  choice_among(word, {"alone", "joined"}, "--semicolon") == 0;
            }},
           {0, "actions", "HOW", "aligned, close or kept", [&](const char* word) {
              choices.actions = static_cast<Style::Actions>(
                  choice_among(word, {"aligned", "close", "kept"}, "--actions"));
            }}}};
}

/// Returns the exit status.
int format_file(const std::string& path, const GrammarOptions& options, const StyleChoices& choices,
                bool only_checks) {
  const std::string before = read_file(path, options.request.limits.bytes);
  SourceSet sources;
  SourceFile& source = sources.add(path == "-" ? "<stdin>" : path, before);
  Diagnostics diagnostics(options.request.warnings);
  const std::optional<std::string> after =
      format_grammar(source, language_to_read(source, options.request.settings).dialect.notation,
                     choices, diagnostics);
  if (!after) {
    print_error(render(sources, diagnostics, options.style));
    return 2;
  }
  if (only_checks) {
    if (*after != before) print(sformat("{} is not formatted\n", source.name()));
    return *after == before ? 0 : 1;
  }
  if (path == "-") {
    print(*after);
  } else if (*after != before) {
    write_files(std::array{OutputFile{path, *after}});
  }
  return 0;
}

}  // namespace

int format_files(Arguments arguments) {
  GrammarOptions options = default_grammar_options(Persona::anoa);
  options.request.warnings.apply("none");
  StyleChoices choices;
  bool only_checks = false;
  OptionGroup general{"Formatting",
                      {{0, "check", "", "change nothing, and name the files that would change",
                        [&](const char*) { only_checks = true; }}}};
  std::ranges::copy_if(
      grammar_option_group(options).options, std::back_inserter(general.options),
      [](const Option& option) { return option.name == "language" || option.name == "limit"; });
  const auto paths = parse_subcommand(
      arguments,
      {"format [OPTION]... GRAMMAR...",
       "Lay out grammar files in place; '-' reads standard input and prints the result.\n"
       "The exit status is 1 if --check finds a file to change, and 2 for a bad grammar or usage."},
      {general, style_option_group(choices)});
  if (!paths) return 0;
  if (paths->empty()) throw UsageError("format needs a grammar file, or '-'");
  int status = 0;
  for (const std::string& path : *paths) {
    try {
      status = std::max(status, format_file(path, options, choices, only_checks));
    } catch (const Failure& failure) {
      print_error(sformat("anoa: error: {}\n", failure.what()));
      status = 2;
    }
  }
  return status;
}

}  // namespace anoa
