#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/subcommand.hpp"
#include "front/token_words.hpp"
#include "report/parse_report.hpp"
#include "report/tree_drawing.hpp"
#include "run/forest.hpp"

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

class Trier {
 public:
  Trier(const Spec& spec, const Table& table, const ParseOptions& options)
      : grammar_(spec.grammar),
        machine_(table),
        options_(options),
        start_(start_token(spec, options.start)),
        is_generalized_(table.parsing() == Parsing::generalized),
        detection_(spec.settings.variables["parse.lac"] == "full" ? Detection::at_once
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
    const Forest forest = parse_forest(machine_, input);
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
    SyntaxError error{std::min(shifted, input.size())};
    Sentence probe(input.begin(), input.begin() + static_cast<std::ptrdiff_t>(error.position));
    probe.emplace_back();
    for (const Terminal token : grammar_.terminals()) {
      probe.back() = token;
      if (token != kErrorToken && parse_forest(machine_, probe).shifted > error.position) {
        error.expected.push_back(token);
      }
    }
    return error;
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
  Detection detection_;
  std::size_t hidden_ = 0;
};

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
  const Spec& spec = require_spec(run);
  const TokenWords words(spec);
  std::vector<Sentence> inputs(1);
  for (const std::string& operand : std::span(*operands).subspan(1))
    words.append(operand, inputs[0]);
  if (operands->size() == 1) {
    std::string text = typed_text(grammar_options.limits.bytes);
    if (text.ends_with('\n')) text.pop_back();
    inputs.clear();
    for (const std::string_view line : split(text, '\n')) {
      if (inputs.empty() || options.by_line) inputs.emplace_back();
      words.append(trim(line), inputs.back());
    }
    if (inputs.empty()) inputs.emplace_back();
  }
  const Table table = build_table(spec.grammar, run.table_options(spec));
  run.flush();
  Trier trier(spec, table, options);
  bool all_good = true;
  for (Sentence& input : inputs) all_good = trier.parse(std::move(input)) && all_good;
  return all_good ? 0 : 1;
}

}  // namespace anoa
