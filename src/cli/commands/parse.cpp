#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/input_parser.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "front/token_words.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

struct InputOptions {
  bool by_line = false;
  bool lists_tokens = false;
  /// Each is a path, or else a text.
  std::vector<std::pair<bool, std::string>> texts;
};

std::string typed_text(std::size_t limit) {
  std::string text = read_file("-", limit);
  if (const auto reason = why_not_plain_text(text)) throw Failure("standard input: " + *reason);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

std::string at_line(std::size_t index, const Failure& failure) {
  return sformat("line {}: {}", index + 1, failure.what());
}

Sentence tokens_in(std::string_view text, const TokenWords& words) {
  const std::vector<std::string_view> lines = split_lines(text);
  Sentence input;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    try {
      words.append(trim(lines[at]), input);
    } catch (const Failure& failure) {
      throw Failure(at_line(at, failure));
    }
  }
  return input;
}

/// A line that cannot be tried is reported, and does not stop the others. Returns the exit status.
int parse_lines(std::string_view text, const TokenWords& words, InputParser& parser) {
  const std::vector<std::string_view> lines = split_lines(text);
  int status = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const auto give_up = [&](const Failure& failure) {
      print_error(sformat("anoa: error: {}\n", at_line(at, failure)));
      status = 2;
    };
    try {
      Sentence input;
      words.append(trim(lines[at]), input);
      if (!parser.parse(std::move(input))) status = std::max(status, 1);
    } catch (const UnknownToken& failure) {
      give_up(failure);
    } catch (const ForestTooLarge& failure) {
      give_up(failure);
    }
  }
  return status;
}

/// Returns the exit status.
int parse_texts(const Lexicon& lexicon, const InputOptions& inputs, std::size_t limit,
                InputParser& parser) {
  int status = 0;
  const auto take = [&](std::string name, std::string bytes, std::size_t first_line) {
    InputText text(std::move(name), std::move(bytes), lexicon.is_utf8, first_line);
    if (!(inputs.lists_tokens ? parser.list_tokens(text) : parser.parse(text))) status = 1;
  };
  for (const auto& [is_path, given] : inputs.texts) {
    const std::string name = !is_path ? "<text>" : given == "-" ? "<stdin>" : given;
    const std::string bytes = is_path ? read_file(given, limit) : given;
    const std::vector<std::string_view> parts =
        inputs.by_line ? split_lines(bytes) : std::vector<std::string_view>{bytes};
    for (std::size_t at = 0; at < parts.size(); ++at) take(name, std::string(parts[at]), at + 1);
  }
  return status;
}

OptionGroup parse_option_group(ParseOptions& options, InputOptions& inputs) {
  return {
      "Parsing",
      {{0, "file", "PATH",
        "parse the text in a file, by the grammar's patterns; - is standard input",
        [&](const char* path) { inputs.texts.emplace_back(true, path); }},
       {0, "text", "TEXT", "parse this text",
        [&](const char* text) { inputs.texts.emplace_back(false, text); }},
       {0, "tokens", "", "print how the text is cut into tokens",
        [&](const char*) { inputs.lists_tokens = true; }},
       {0, "trace", "", "print the stack, the input and the action of each step",
        [&](const char*) { options.traces = true; }},
       {0, "flat", "", "print each tree on one line", [&](const char*) { options.flat = true; }},
       {0, "json", "", "with api.tree, print each tree as JSON",
        [&](const char*) { options.as_json = true; }},
       {0, "lines", "", "take each line of standard input as an input of its own",
        [&](const char*) { inputs.by_line = true; }},
       {0, "start", "SYMBOL", "parse the input as this nonterminal",
        [&](const char* name) { options.start = name; }},
       {0, "parses", "N", "under GLR, print up to N parses (20)",
        [&](const char* text) { options.most_trees = parse_count(text, "--parses"); }}}};
}

}  // namespace

int parse(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  ParseOptions options;
  InputOptions inputs;
  OptionGroup of_parsing = parse_option_group(options, inputs);
  keep_abbreviation(of_parsing, "t", "trace");
  OptionGroup of_grammar = grammar_option_group(grammar_options);
  std::erase_if(of_grammar.options, [](const Option& option) { return option.name == "trace"; });
  const auto operands = parse_subcommand(
      arguments,
      {"parse [OPTION]... GRAMMAR [TOKEN]...",
       "Parse a text, or the tokens, or else those on standard input, and print the tree. A token\n"
       "is given by its name, its alias or its character. The exit status is 0 for a sentence,\n"
       "1 for any other input, and 2 for a bad grammar, token or usage."},
      {of_parsing, of_grammar});
  if (!operands) return 0;
  if (operands->empty()) throw UsageError("no grammar file is given");
  if (inputs.lists_tokens && inputs.texts.empty()) inputs.texts.emplace_back(true, "-");
  if (!inputs.texts.empty() && operands->size() > 1)
    throw UsageError("give either a text or tokens");

  grammar_options.request.settings.start = options.start;
  grammar_options.request.settings.keeps_other_starts = true;
  grammar_options.request.settings.avoids_nested_quotes = true;
  GrammarRun run(operands->front(), grammar_options);
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const Limits& limits = grammar_options.request.limits;
  if (options.as_json && !spec.options.builds_tree)
    throw UsageError("--json needs '%define api.tree', or -Dapi.tree");
  if (!inputs.texts.empty()) {
    if (!spec.lexicon) throw Failure("to parse a text, the grammar needs a pattern or a %skip");
    InputParser parser(compilation, options);
    run.flush();
    if (!spec.lexicon->externals.empty())
      print_error(
          "anoa: note: the hook for %external does not run here, so its tokens are missing\n");
    return parse_texts(*spec.lexicon, inputs, limits.bytes, parser);
  }
  const TokenWords words(spec);
  const bool is_typed = operands->size() == 1;
  const std::string text = is_typed ? typed_text(limits.bytes) : "";
  const bool by_line = is_typed && inputs.by_line;
  Sentence input = by_line ? Sentence() : tokens_in(text, words);
  for (const std::string& operand : std::span(*operands).subspan(1)) words.append(operand, input);
  InputParser parser(compilation, options);
  run.flush();
  if (by_line) return parse_lines(text, words, parser);
  return parser.parse(std::move(input)) ? 0 : 1;
}

}  // namespace anoa
