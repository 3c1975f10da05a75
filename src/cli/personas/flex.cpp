// Generating a scanner with flex's command line, as `anoa lex` and under the names flex, lex and
// flex++.

#include "base/text.hpp"
#include "cli/grammar_options.hpp"
#include "cli/personas/flex_options.hpp"
#include "cli/program.hpp"
#include "driver/scanner.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

constexpr std::string_view kFlexVersion = "2.6.4";

void refuse_to_overwrite(std::span<const OutputFile> files, std::span<const std::string> inputs) {
  for (std::size_t i = 0; i < files.size(); ++i) {
    const auto is_this = [&](const std::string& path) { return same_file(path, files[i].path); };
    if (std::ranges::any_of(inputs, is_this)) {
      throw Failure(sformat("the output {} would overwrite the input", files[i].path));
    }
    if (std::ranges::any_of(files.first(i), is_this, &OutputFile::path)) {
      throw Failure(sformat("two outputs are named {}", files[i].path));
    }
  }
}

int write_scanner(std::vector<std::string> paths, LexSettings settings) {
  const GrammarOptions defaults = default_grammar_options(Persona::stand_in);
  if (paths.empty()) paths.emplace_back("-");
  std::vector<ScannerInput> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths) {
    inputs.push_back(
        {path == "-" ? "<stdin>" : path, read_file(path, defaults.request.limits.bytes)});
  }
  ScannerResult result = generate_scanner(std::move(inputs), std::move(settings));
  result.diagnostics.sort_by_place();
  print_error(render(result.sources, result.diagnostics, defaults.style) + result.remarks);
  if (result.diagnostics.failed()) return 1;
  refuse_to_overwrite(result.files, paths);
  print(result.standard_output);
  if (!result.files.empty()) write_files(result.files);
  return 0;
}

/// `program` is what the help and the version call it.
int run_flex(Arguments arguments, std::string_view program) {
  FlexOptions options;
  options.settings.cxx_class = program.ends_with("++");
  options.settings.posix_compatible = environment_variable("POSIXLY_CORRECT").has_value();
  // To getopt, '?' means an unknown option.
  std::string help_flag = "-h";
  std::vector<char*> words(arguments.begin(), arguments.end());
  std::ranges::replace_if(
      words, [](std::string_view word) { return word == "-?"; }, help_flag.data());
  const std::vector<OptionGroup> groups = flex_option_groups(options);
  std::vector<std::string> paths = parse_command_line(words, groups);
  switch (options.query) {
    case FlexOptions::Query::help:
      print(
          sformat("Usage: {} [OPTION]... [FILE]...\nGenerate a scanner from files for flex or "
                  "lex, or from standard input.\n{}",
                  program, options_help(groups)));
      return 0;
    // CMake takes all that follows the name for the version.
    case FlexOptions::Query::version: print(sformat("{} {}\n", program, kFlexVersion)); return 0;
    case FlexOptions::Query::none: break;
  }
  return write_scanner(std::move(paths), std::move(options.settings));
}

}  // namespace

int generate_as_flex(Arguments arguments) { return run_flex(arguments, base_name(arguments[0])); }

int lex(Arguments arguments) { return run_flex(arguments, "anoa lex"); }

}  // namespace anoa
