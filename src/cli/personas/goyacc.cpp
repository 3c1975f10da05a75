// goyacc's command line, which follows the rules of Go's package flag.

#include <map>

#include "base/text.hpp"
#include "cli/generate.hpp"
#include "cli/program.hpp"
#include "emit/go/go_dialects.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

constexpr std::string_view kGoyaccHelp =
    "Usage: goyacc [-l] [-o FILE] [-p PREFIX] [-v FILE] GRAMMAR\n"
    "This is anoa, a compatible replacement. 'anoa -L go' has more options.\n"
    "\n"
    "  -l         write no //line comments\n"
    "  -o FILE    write the parser to FILE (y.go)\n"
    "  -p PREFIX  replace yy in the parser's names\n"
    "  -v FILE    write the report to FILE (y.output); none if FILE is empty\n";

bool parse_switch(std::string_view value) {
  const std::string word = to_lower(value);
  if (word == "1" || word == "t" || word == "true") return true;
  if (word == "0" || word == "f" || word == "false") return false;
  throw UsageError(sformat("-l is true or false, not '{}'", value));
}

}  // namespace

int generate_as_goyacc(Arguments arguments) {
  std::map<std::string, std::string, std::less<>> flags{
      {"l", "false"}, {"o", "y.go"}, {"p", "yy"}, {"v", "y.output"}};
  auto next = arguments.begin() + 1;
  while (next != arguments.end() && (*next)[0] == '-' && (*next)[1] != '\0') {
    std::string_view word = *next++;
    if (word == "--") break;
    word.remove_prefix(word.starts_with("--") ? 2 : 1);
    const std::string_view name = word.substr(0, word.find('='));
    if (name == "h" || name == "help") {
      print(kGoyaccHelp);
      return 0;
    }
    const auto flag = flags.find(name);
    if (flag == flags.end()) throw UsageError(sformat("unknown option -{}", name));
    if (name.size() < word.size()) {
      flag->second = word.substr(name.size() + 1);
    } else if (name == "l") {
      flag->second = "true";
    } else if (next != arguments.end()) {
      flag->second = *next++;
    } else {
      throw UsageError(sformat("-{} needs an argument", name));
    }
  }

  GenerateOptions options{default_grammar_options(Persona::stand_in)};
  options.grammar.request.lalr_conventions = Conventions::goyacc;
  for (const char* word : {"no-other", "no-deprecated", "no-empty-rule"}) {
    options.grammar.request.warnings.apply(word);
  }
  Settings& settings = options.grammar.request.settings;
  settings.language_name = {"go"};
  settings.dialect = &kGoyaccDialect;
  settings.line_directives = !parse_switch(flags["l"]);
  settings.output = flags["o"].empty() ? "y.go" : flags["o"];
  if (flags["p"] != "yy") settings.name_prefix = {flags["p"]};
  options.outputs.report_file = flags["v"];
  options.outputs.reports = !options.outputs.report_file.empty();
  return generate_from(
      sole_operand(std::vector<std::string>(next, arguments.end()), "grammar file"), options);
}

}  // namespace anoa
