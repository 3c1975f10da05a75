// Parses inputs by a table, and prints their trees or their errors.
#pragma once

#include "driver/compilation.hpp"
#include "report/text_phrases.hpp"
#include "run/forest.hpp"
#include "run/node_tree.hpp"

namespace anoa {

struct ParseOptions {
  bool traces = false;
  bool flat = false;
  bool as_json = false;
  std::uint64_t most_trees = 20;
  std::optional<std::string> start;
};

class InputParser {
 public:
  InputParser(Compilation& compilation, const ParseOptions& options);

  /// These tell whether the input is free of errors.
  bool parse(Sentence input);
  bool parse(InputText& text);
  /// Prints a line for each token, and tells whether all the text is matched.
  bool list_tokens(InputText& text);

 private:
  void start_text(InputText& text);
  void scan(InputText& text);
  bool parse_input();
  bool parse_one_way();
  bool parse_every_way();
  void print_tree(const Derivation& tree, std::span<const std::size_t> positions) const;
  void print_tree(const Derivation& tree, LeafTexts leaves) const;
  void print_message(std::string_view message) const;
  void print_error(const SyntaxError& error) const;
  std::string leaf_text(std::size_t position) const;
  std::string trace_of(const Derivation& tree);

  void prepare_mending();
  bool parse_mending();
  void print_errors(const MendedParse& parse) const;
  void print_derivation(const MendedParse& parse);
  void print_nodes(const MendedParse& parse) const;

  Compilation& compilation_;
  const Spec& spec_;
  const Grammar& grammar_;
  TableMachine machine_;
  const ParseOptions& options_;
  Terminal start_;
  bool is_generalized_;
  ForestBounds bounds_;
  Detection detection_;
  std::optional<RepairOptions> repair_;
  std::optional<TreeShape> shape_;
  IdVector<Terminal, bool> has_pattern_;

  // Of the current input.
  Sentence input_;
  std::size_t hidden_ = 0;  // The token that selects the start symbol is not the user's.
  InputText* text_ = nullptr;
  std::vector<ScannedToken> scanned_;  // With the end of input.
  std::vector<Terminal> keywords_;     // The soft keyword that each of those could be instead.
};

}  // namespace anoa
