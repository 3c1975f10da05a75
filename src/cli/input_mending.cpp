// `anoa parse` on a grammar with `parse.repair` or `api.tree`.
#include "base/text.hpp"
#include "cli/error_wording.hpp"
#include "cli/input_parser.hpp"
#include "front/insertions.hpp"
#include "front/trees.hpp"
#include "os/terminal.hpp"
#include "report/node_tree_text.hpp"
#include "report/parse_report.hpp"
#include "report/tree_drawing.hpp"

namespace anoa {

void InputParser::prepare_mending() {
  const Options& options = spec_.options;
  if (options.builds_tree) shape_ = tree_shape(spec_);
  if (options.builds_tree) detection_ = Detection::by_table;
  if (!options.repairs) return;
  repair_ = {insertable_tokens(spec_, options.builds_tree ? Actions::are_skipped : Actions::run),
             options.repair_distance, options.repair_budget};
}

bool InputParser::parse_mending() {
  std::vector<InputToken> tokens;
  for (std::size_t at = 0; at < input_.size(); ++at) {
    const bool is_scanned = text_ != nullptr && at >= hidden_;
    tokens.push_back({input_[at], is_scanned ? keywords_[at - hidden_] : Terminal()});
  }
  tokens.push_back({kEndOfInput});
  const MendedParse parse =
      anoa::parse_mending(grammar_, compilation_.packed(), tokens, repair_, detection_);
  if (options_.traces || (!shape_ && parse.is_accepted)) {
    print_derivation(parse);
  } else {
    print_errors(parse);
  }
  if (shape_) print_nodes(parse);
  return parse.is_accepted && parse.errors.empty() && std::ranges::count(input_, kErrorToken) == 0;
}

void InputParser::print_errors(const MendedParse& parse) const {
  for (const MendedParse::Error& error : parse.errors) {
    if (error.expected) {
      print_error({error.position, *error.expected});
      continue;
    }
    const std::string message = repair_message(spec_, error.token, error.edits);
    print_message(text_ != nullptr
                      ? text_->message_at(scanned_[error.position - hidden_], message)
                      : sformat("token {}: {}\n", error.position - hidden_ + 1, message));
  }
}

/// The parse of the tokens that the mender has handed on.
void InputParser::print_derivation(const MendedParse& parse) {
  using Kind = MendedParse::Event::Kind;
  Sentence handed;
  std::vector<std::string> texts;
  for (const auto& [kind, position, token, rule] : parse.events) {
    if (kind != Kind::shift && kind != Kind::insert && kind != Kind::discard) continue;
    handed.push_back(token);
    texts.push_back(kind == Kind::insert ? "MISSING:" + grammar_.name(token)
                    : text_ != nullptr && token == input_[position] ? leaf_text(position)
                                                                    : "");
  }
  StepTable steps(grammar_, handed);
  const Parse result = interpret(machine_, handed, detection_, [&](const Step& step) {
    if (options_.traces) steps.add(step);
  });
  if (options_.traces) print(steps.text() + '\n');
  print_errors(parse);
  if (shape_ || result.ending != Ending::accepted) return;
  std::vector<std::string> leaves;
  leaves.reserve(result.positions.size());
  for (const std::size_t position : result.positions)
    leaves.push_back(position < texts.size() ? texts[position] : "");
  print_tree(result.tree, leaves);
}

void InputParser::print_nodes(const MendedParse& parse) const {
  // Without a text, a range counts tokens.
  std::vector<TextRange> ranges;
  for (std::size_t at = 0; at <= input_.size(); ++at) {
    ranges.push_back(text_ != nullptr ? TextRange{scanned_[at].begin, scanned_[at].end}
                                      : TextRange{at, std::min(at + 1, input_.size())});
  }
  const TreeFormat format = options_.as_json ? TreeFormat::json
                            : options_.flat  ? TreeFormat::flat
                                             : TreeFormat::outline;
  const TreeShape& shape = shape_.value();
  print(node_tree_text(grammar_, shape, build_node_tree(grammar_, shape, parse, ranges),
                       text_ != nullptr ? std::optional(text_->bytes()) : std::nullopt, format));
}

}  // namespace anoa
