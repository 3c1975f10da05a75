#include "cli/personas/bison_options.hpp"

#include "base/text.hpp"
#include "os/environment.hpp"

namespace anoa {
namespace {

using Query = GenerateOptions::Query;

void choose_features(const char* list, GenerateOptions& options) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"all", "none", "caret", "diagnostics-show-caret", "fixit",
                                       "diagnostics-parseable-fixits", "syntax-only"});
  for (std::string_view given : split(list == nullptr ? "all" : list, ',')) {
    const bool negated = given.starts_with("no-");
    const std::string_view word = complete_word(given.substr(negated ? 3 : 0), kWords, "feature");
    const bool every = word == "all" || word == "none";
    const bool on = negated == (word == "none");
    if (every || word.ends_with("caret")) options.grammar.style.carets = on;
    if (every || word.find("fixit") != std::string_view::npos) {
      options.grammar.style.fix_it_lines = on;
    }
    if (every || word == "syntax-only") options.outputs.syntax_only = on;
  }
}

void choose_report(std::string_view list, GenerateOptions& options) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"states", "itemsets", "lookaheads", "solved", "counterexamples", "cex", "all", "none"});
  for (std::string_view given : split(list, ',')) {
    const bool negated = given.starts_with("no-");
    given.remove_prefix(negated ? 3 : 0);
    const std::string_view word =
        given == "look-ahead" ? "lookaheads" : complete_word(given, kWords, "part of the report");
    const bool every = word == "all" || word == "none";
    const bool on = negated == (word == "none");
    ReportParts& parts = options.outputs.report_parts;
    if (on || every || word == "states") options.outputs.reports = on;
    if (every || word == "itemsets") parts.item_sets = on;
    if (every || word == "lookaheads") parts.lookaheads = on;
    if (every || word == "solved") parts.solved = on;
    if (every || word == "counterexamples" || word == "cex") parts.counterexamples = on;
  }
}

void add_path_rule(std::string_view rule, PathMap& map) {
  const std::size_t equals = rule.find('=');
  if (equals == std::string_view::npos) throw UsageError("--file-prefix-map needs OLD=NEW");
  map.add(std::string(rule.substr(0, equals)), std::string(rule.substr(equals + 1)));
}

OptionGroup parser_options(GenerateOptions& options) {
  Settings& settings = options.grammar.request.settings;
  const auto imply = [&settings](const char* name) {
    return [&settings, name](const char*) {
      settings.variables.imply(name, "true", Span::command_line());
    };
  };
  return {
      "The parser",
      {
          {'t', "debug", "", "compile the debug trace in; as -Dparse.trace", imply("parse.trace")},
          {0, "locations", "", "track locations", imply("locations")},
          {'p', "name-prefix", "PREFIX", "replace yy in the names of functions and variables",
           [&](const char* prefix) { settings.name_prefix = {prefix}; }},
          {'l', "no-lines", "", "write no #line directives",
           [&](const char*) { settings.line_directives = false; }},
          {0, "main", "", "add a program that parses files; needs patterns",
           [&](const char*) { settings.adds_main = true; }},
          {'k', "token-table", "", "always include the table of token names",
           [&](const char*) { settings.token_table = true; }},
          {'y', "yacc", "", "behave as POSIX yacc",
           [&](const char*) { emulate_yacc(options.grammar); }},
      }};
}

OptionGroup file_options(GenerateOptions& options) {
  Settings& settings = options.grammar.request.settings;
  const auto extra = [](ExtraFile& file) {
    return [&file](const char* name) { file = name == nullptr ? file.value_or("") : name; };
  };
  const auto header = [&settings](const char* name) {
    settings.header = true;
    if (name != nullptr) settings.header_file = name;
  };
  const auto output = [&settings](const char* name) { settings.output = name; };
  return {
      "Files",
      {
          {'o', "output", "FILE", "write the parser to FILE", output},
          {0, "output-file", "FILE", "", output},
          {0, "fixed-output-files", "", "", [output](const char*) { output("y.tab.c"); }},
          {'b', "file-prefix", "PREFIX", "start the names of the files with PREFIX",
           [&](const char* prefix) { settings.file_prefix = {prefix}; }},
          {'H', "header", "[FILE]", "also write a header", header},
          {'d', "", "", "the same, with no FILE", header},
          {0, "defines", "[FILE]", "", header},
          {'v', "verbose", "", "also write a report; as --report=states",
           [&](const char*) { options.outputs.reports = true; }},
          {'r', "report", "PARTS",
           "also write a report with states, itemsets,\nlookaheads, solved, counterexamples, all "
           "or none",
           [&](const char* list) { choose_report(list, options); }},
          {0, "report-file", "FILE", "write the report to FILE",
           [&](const char* name) { options.outputs.report_file = name; }},
          {'g', "graph", "[FILE]", "also write the automaton for Graphviz",
           extra(options.outputs.graph)},
          {'x', "xml", "[FILE]", "also write the report as XML", extra(options.outputs.xml)},
          {0, "json", "[FILE]", "also write the grammar and the table as JSON",
           extra(options.outputs.json)},
          {0, "html", "[FILE]", "also write the report as an interactive page",
           extra(options.outputs.html)},
          {'M', "file-prefix-map", "OLD=NEW", "write NEW for OLD at the start of paths in files",
           [&](const char* rule) { add_path_rule(rule, options.outputs.path_map); }},
      }};
}

OptionGroup mode_options(GenerateOptions& options) {
  const auto ask = [&options](Query query) {
    return [&options, query](const char*) {
      if (options.query == Query::none) options.query = query;
    };
  };
  return {"Modes",
          {
              {'u', "update", "", "apply the fix-its to the grammar, and write nothing else",
               [&](const char*) { options.updates = options.outputs.syntax_only = true; }},
              {'f', "feature", "[FEATURES]", "caret, fixit, syntax-only, no-FEATURE, all or none",
               [&](const char* list) { choose_features(list, options); }},
              {0, "verify", "", "write no parser unless its table equals canonical LR(1)",
               [&](const char*) { options.outputs.verifies = true; }},
              // Bison colours its messages by this style sheet. Ours have fixed colours.
              {0, "style", "FILE", "", [](const char*) {}},
              {0, "print-localedir", "", "print where the parsers' messages are translated",
               ask(Query::locale_folder)},
              {0, "print-datadir", "", "print the folder that holds the style sheets, in xslt/",
               ask(Query::data_folder)},
              {'h', "help", "", "print this help", ask(Query::help)},
              {'V', "version", "", "print the version", ask(Query::version)},
          }};
}

}  // namespace

std::vector<OptionGroup> generate_option_groups(GenerateOptions& options) {
  return {file_options(options), parser_options(options), grammar_option_group(options.grammar),
          mode_options(options)};
}

void emulate_yacc(GrammarOptions& options) {
  options.request.settings.yacc = true;
  options.request.settings.posix = environment_variable("POSIXLY_CORRECT").has_value();
  options.request.warnings.apply("yacc");
}

}  // namespace anoa
