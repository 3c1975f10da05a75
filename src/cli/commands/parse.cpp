#include "base/failure.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "front/token_words.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "report/parse_report.hpp"
#include "report/tree_drawing.hpp"
#include "run/trees.hpp"

namespace anoa {
namespace {

struct ParseOptions {
  bool traces = false;
  bool flat = false;
  bool by_line = false;
  std::uint64_t most_trees = 20;
  std::optional<std::string> start;
};

/// The token that selects a start symbol, where a grammar has several.
Terminal start_token(const Spec& spec, const std::optional<std::string>& name) {
  const Grammar& grammar = spec.grammar;
  std::vector<std::string_view> names;
  for (const Rule rule : grammar.rules_of(kAccept)) {
    names.push_back(grammar.name(grammar.rhs(rule)[grammar.length(rule) - 2]));
    if (name && *name != names.back()) continue;
    return spec.has_several_starts() ? grammar.terminal(grammar.rhs(rule)[0]) : Terminal();
  }
  throw Failure(sformat("{} is no start symbol; try {}", *name, alternatives(names)));
}

bool selects_start(const Grammar& grammar, Terminal token) {
  return std::ranges::any_of(grammar.rules_of(kAccept), [&](Rule rule) {
    return grammar.rhs(rule)[0] == Grammar::symbol(token);
  });
}

std::string typed_text(std::size_t limit) {
  std::string text = read_file("-", limit);
  if (const auto reason = why_not_plain_text(text)) throw Failure("standard input: " + *reason);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

/// Parses inputs by a table, and prints their trees or their errors.
class InputParser {
 public:
  InputParser(const Spec& spec, const Table& table, const ParseOptions& options,
              const Limits& limits)
      : grammar_(spec.grammar),
        machine_(table),
        options_(options),
        start_(start_token(spec, options.start)),
        is_generalized_(table.parsing() == Parsing::generalized),
        bounds_{is_generalized_ ? parses_needed(grammar_, options.most_trees) : 0, limits.forest},
        detection_(spec.options.lac == Options::Lac::full ? Detection::at_once
                                                          : Detection::by_table) {}

  /// Whether the input is free of errors.
  bool parse(Sentence input) {
    if (!input.empty() && input.back() == kEndOfInput) input.pop_back();
    hidden_ = start_ && (input.empty() || !selects_start(grammar_, input[0])) ? 1 : 0;
    input.insert(input.begin(), hidden_, start_);
    return is_generalized_ ? parse_every_way(input) : parse_one_way(input);
  }

 private:
  void print_tree(const Derivation& tree) const {
    print(options_.flat ? describe(grammar_, tree) + '\n' : outline_tree(grammar_, tree));
  }

  bool parse_one_way(const Sentence& input) {
    StepTable steps(grammar_, input);
    const Parse result = interpret(machine_, input, detection_, [&](const Step& step) {
      if (options_.traces) steps.add(step);
    });
    if (options_.traces) print(steps.text() + '\n');
    for (const SyntaxError& error : result.errors)
      print(error_message(grammar_, input, hidden_, error));
    if (result.ending == Ending::endless)
      print("the parser reduces without end; 'anoa verify' shows where\n");
    if (result.ending == Ending::accepted) print_tree(result.tree);
    return result.ending == Ending::accepted && result.errors.empty();
  }

  bool parse_every_way(const Sentence& input) {
    const Forest forest = parse_forest(machine_, input, bounds_);
    if (!forest.root) {
      print(error_message(grammar_, input, hidden_, error_after(input, forest.shifted)));
      return false;
    }
    const Trees found = list_trees(forest, options_.most_trees);
    for (std::size_t at = 0; at < found.trees.size(); ++at) {
      if (found.trees.size() > 1 && !options_.flat)
        print(sformat("{}Parse {}\n", at > 0 ? "\n" : "", at + 1));
      if (options_.traces) print(trace_of(found.trees[at], input) + '\n');
      print_tree(found.trees[at]);
    }
    if (found.is_endless) {
      print("a phrase is part of itself, so there are parses without end\n");
    } else if (found.has_more) {
      print("there are more parses; --parses=N prints N\n");
    }
    return true;
  }

  SyntaxError error_after(const Sentence& input, std::size_t shifted) {
    const std::size_t position = std::min(shifted, input.size());
    return {position, tokens_after(machine_, std::span(input).first(position), bounds_.links)};
  }

  std::string trace_of(const Derivation& tree, const Sentence& input) {
    StepTable steps(grammar_, input);
    retrace(machine_, tree, input, [&](const Step& step) { steps.add(step); });
    return steps.text();
  }

  const Grammar& grammar_;
  TableMachine machine_;
  const ParseOptions& options_;
  Terminal start_;
  bool is_generalized_;
  ForestBounds bounds_;
  Detection detection_;
  std::size_t hidden_ = 0;
};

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

OptionGroup parse_option_group(ParseOptions& options) {
  return {
      "Parsing",
      {{0, "trace", "", "print the stack, the input and the action of each step",
        [&](const char*) { options.traces = true; }},
       {0, "flat", "", "print each tree on one line", [&](const char*) { options.flat = true; }},
       {0, "lines", "", "take each line of standard input as an input of its own",
        [&](const char*) { options.by_line = true; }},
       {0, "start", "SYMBOL", "choose among several start symbols",
        [&](const char* name) { options.start = name; }},
       {0, "parses", "N", "under GLR, print up to N parses (20)",
        [&](const char* text) { options.most_trees = parse_count(text, "--parses"); }}}};
}

}  // namespace

int parse(Arguments arguments) {
  GrammarOptions grammar_options = default_grammar_options(Persona::anoa);
  ParseOptions options;
  OptionGroup of_grammar = grammar_option_group(grammar_options);
  std::erase_if(of_grammar.options, [](const Option& option) { return option.name == "trace"; });
  const auto operands = parse_subcommand(
      arguments,
      {"parse [OPTION]... GRAMMAR [TOKEN]...",
       "Parse the tokens, or else those on standard input, and print the tree. A token is given\n"
       "by its name, its alias or its character. The exit status is 0 if the input is a sentence,\n"
       "1 if not, and 2 for a bad grammar, token or usage."},
      {parse_option_group(options), of_grammar});
  if (!operands) return 0;
  if (operands->empty()) throw UsageError("no grammar file is given");

  GrammarRun run(operands->front(), grammar_options);
  Compilation& compilation = require_spec(run);
  const Spec& spec = compilation.spec();
  const TokenWords words(spec);
  const bool is_typed = operands->size() == 1;
  const std::string text = is_typed ? typed_text(grammar_options.request.limits.bytes) : "";
  const bool by_line = is_typed && options.by_line;
  Sentence input = by_line ? Sentence() : tokens_in(text, words);
  for (const std::string& operand : std::span(*operands).subspan(1)) words.append(operand, input);
  const Table& table = compilation.table();
  run.flush();
  InputParser parser(spec, table, options, grammar_options.request.limits);
  if (by_line) return parse_lines(text, words, parser);
  return parser.parse(std::move(input)) ? 0 : 1;
}

}  // namespace anoa
