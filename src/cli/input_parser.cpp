#include "cli/input_parser.hpp"

#include "base/text.hpp"
#include "cli/error_wording.hpp"
#include "os/terminal.hpp"
#include "report/parse_report.hpp"
#include "report/phrases.hpp"
#include "report/tree_drawing.hpp"
#include "run/trees.hpp"

namespace anoa {
namespace {

/// The token that selects a start symbol, where a grammar has several.
Terminal start_token(const Spec& spec, const std::optional<std::string>& name) {
  const Grammar& grammar = spec.grammar;
  if (!spec.has_several_starts()) return {};
  for (const Rule rule : grammar.rules_of(kAccept)) {
    if (!name || *name == grammar.name(grammar.rhs(rule)[1]))
      return grammar.terminal(grammar.rhs(rule)[0]);
  }
  return {};
}

bool selects_start(const Grammar& grammar, Terminal token) {
  return std::ranges::any_of(grammar.rules_of(kAccept), [&](Rule rule) {
    return grammar.rhs(rule)[0] == Grammar::symbol(token);
  });
}

std::string_view short_name(const Spec& spec, Terminal token) {
  const std::string_view identifier = spec.info(token).identifier;
  return identifier.empty() ? spec.grammar.name(token) : identifier;
}

}  // namespace

InputParser::InputParser(Compilation& compilation, const ParseOptions& options)
    : compilation_(compilation),
      spec_(compilation.spec()),
      grammar_(spec_.grammar),
      machine_(compilation.table()),
      options_(options),
      start_(start_token(spec_, options.start)),
      is_generalized_(compilation.table().parsing() == Parsing::generalized),
      bounds_{is_generalized_ ? parses_needed(grammar_, options.most_trees) : 0,
              compilation.limits().forest},
      detection_(spec_.options.lac == Options::Lac::full ? Detection::at_once
                                                         : Detection::by_table),
      has_pattern_(grammar_.terminal_count()) {
  prepare_mending();
  if (!spec_.lexicon) return;
  for (const TokenRule& rule : spec_.lexicon->rules) {
    if (rule.token && !rule.is_literal) has_pattern_[rule.token] = true;
  }
}

bool InputParser::parse(Sentence input) {
  if (!input.empty() && input.back() == kEndOfInput) input.pop_back();
  hidden_ = start_ && (input.empty() || !selects_start(grammar_, input[0])) ? 1 : 0;
  input.insert(input.begin(), hidden_, start_);
  input_ = std::move(input);
  text_ = nullptr;
  return parse_input();
}

bool InputParser::parse(InputText& text) {
  if (!repair_ && !shape_) {
    scan(text);
    return parse_input();
  }
  // The mender chooses among soft keywords itself.
  start_text(text);
  for (TextScanner scanner(*spec_.lexicon, text.bytes());;) {
    Terminal& keyword = keywords_.emplace_back();
    scanned_.push_back(scanner.next([&](Terminal asked) {
      keyword = asked;
      return false;
    }));
    if (scanned_.back().terminal == kEndOfInput) return parse_input();
    input_.push_back(scanned_.back().terminal);
  }
}

bool InputParser::parse_input() {
  if (repair_ || shape_) return parse_mending();
  return is_generalized_ ? parse_every_way() : parse_one_way();
}

void InputParser::start_text(InputText& text) {
  text_ = &text;
  hidden_ = start_ ? 1 : 0;
  input_.assign(hidden_, start_);
  scanned_.clear();
  keywords_.clear();
}

void InputParser::scan(InputText& text) {
  start_text(text);
  TextScanner scanner(*spec_.lexicon, text.bytes());
  const auto is_done = [&] { return !scanned_.empty() && scanned_.back().terminal == kEndOfInput; };
  std::size_t given = 0;
  const TokenReader read = [&](const CanShift& can_shift) {
    if (given++ < hidden_) return start_;
    if (!is_done()) scanned_.push_back(scanner.next(can_shift));
    if (!is_done()) input_.push_back(scanned_.back().terminal);
    return scanned_.back().terminal;
  };
  // Soft keywords depend on the parser, so it runs once just to choose among them.
  if (spec_.lexicon->has_fallbacks() && is_generalized_)
    read_every_way(machine_, read, bounds_.links);
  if (spec_.lexicon->has_fallbacks() && !is_generalized_) read_one_way(machine_, read, detection_);
  while (!is_done()) read([](Terminal /*keyword*/) { return true; });
}

bool InputParser::list_tokens(InputText& text) {
  scan(text);
  std::vector<std::vector<std::string>> rows;
  for (const ScannedToken& token : std::span(scanned_).first(scanned_.size() - 1)) {
    const bool is_valid = token.terminal != kUndefinedToken;
    rows.push_back(
        {text.position(token.begin), sformat("{}-{}", token.begin, token.end),
         std::string(is_valid ? short_name(spec_, token.terminal) : "invalid"),
         quoted_text(text.bytes(token)) +
             (token.mode == kInitialMode ? "" : " in " + spec_.lexicon->modes[token.mode])});
  }
  print(in_columns(rows));
  return std::ranges::count(input_, kUndefinedToken) == 0;
}

/// Empty for a token that its name tells all of.
std::string InputParser::leaf_text(std::size_t position) const {
  if (position >= input_.size() || !has_pattern_[input_[position]]) return "";
  return sformat("{}:{}", short_name(spec_, input_[position]),
                 quoted_text(text_->bytes(scanned_[position - hidden_])));
}

void InputParser::print_tree(const Derivation& tree, std::span<const std::size_t> positions) const {
  std::vector<std::string> leaves;
  if (text_ != nullptr) {
    for (const std::size_t position : positions) leaves.push_back(leaf_text(position));
  }
  print_tree(tree, LeafTexts(leaves));
}

void InputParser::print_tree(const Derivation& tree, LeafTexts leaves) const {
  print(options_.flat ? describe(grammar_, tree, leaves) + '\n'
                      : outline_tree(grammar_, tree, {}, {}, leaves));
}

/// JSON has standard output to itself.
void InputParser::print_message(std::string_view message) const {
  options_.as_json ? anoa::print_error(message) : print(message);
}

void InputParser::print_error(const SyntaxError& error) const {
  if (text_ == nullptr) return print_message(error_message(grammar_, input_, hidden_, error));
  const ScannedToken& token = scanned_[std::min(error.position - hidden_, scanned_.size() - 1)];
  print_message(
      text_->message_at(token, expectation_message(spec_, token.terminal, error.expected)));
}

bool InputParser::parse_one_way() {
  StepTable steps(grammar_, input_);
  const Parse result = interpret(machine_, input_, detection_, [&](const Step& step) {
    if (options_.traces) steps.add(step);
  });
  if (options_.traces) print(steps.text() + '\n');
  for (const SyntaxError& error : result.errors) print_error(error);
  if (result.ending == Ending::endless)
    print("the parser reduces without end; 'anoa verify' shows where\n");
  if (result.ending == Ending::accepted) print_tree(result.tree, result.positions);
  return result.ending == Ending::accepted && result.errors.empty();
}

bool InputParser::parse_every_way() {
  const Forest forest = parse_forest(machine_, input_, bounds_);
  if (!forest.root) {
    const std::size_t position = std::min(forest.shifted, input_.size());
    print_error(
        {position, tokens_after(machine_, std::span(input_).first(position), bounds_.links)});
    return false;
  }
  std::vector<std::size_t> positions(input_.size() - hidden_);
  std::iota(positions.begin(), positions.end(), hidden_);
  const Trees found = list_trees(forest, options_.most_trees);
  for (std::size_t at = 0; at < found.trees.size(); ++at) {
    if (found.trees.size() > 1 && !options_.flat)
      print(sformat("{}Parse {}\n", at > 0 ? "\n" : "", at + 1));
    if (options_.traces) print(trace_of(found.trees[at]) + '\n');
    print_tree(found.trees[at], positions);
  }
  if (found.is_endless) {
    print("a phrase is part of itself, so there are parses without end\n");
  } else if (found.has_more) {
    print("there are more parses; --parses=N prints N\n");
  }
  return true;
}

std::string InputParser::trace_of(const Derivation& tree) {
  StepTable steps(grammar_, input_);
  retrace(machine_, tree, input_, [&](const Step& step) { steps.add(step); });
  return steps.text();
}

}  // namespace anoa
