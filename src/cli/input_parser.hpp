// Parses inputs by a table, and prints their trees or their errors.
#pragma once

#include "driver/compilation.hpp"
#include "report/text_phrases.hpp"
#include "run/forest.hpp"
#include "run/interpreter.hpp"

namespace anoa {

struct ParseOptions {
  bool traces = false;
  bool flat = false;
  std::uint64_t most_trees = 20;
  std::optional<std::string> start;
};

class InputParser {
 public:
  InputParser(const Spec& spec, const Table& table, const ParseOptions& options,
              const Limits& limits);

  /// These tell whether the input is free of errors.
  bool parse(Sentence input);
  bool parse(InputText& text);
  /// Prints a line for each token, and tells whether all the text is matched.
  bool list_tokens(InputText& text);

 private:
  void scan(InputText& text);
  bool parse_one_way();
  bool parse_every_way();
  void print_tree(const Derivation& tree, std::span<const std::size_t> positions) const;
  void print_error(const SyntaxError& error) const;
  std::string leaf_text(std::size_t position) const;
  std::string trace_of(const Derivation& tree);

  const Spec& spec_;
  const Grammar& grammar_;
  TableMachine machine_;
  const ParseOptions& options_;
  Terminal start_;
  bool is_generalized_;
  ForestBounds bounds_;
  Detection detection_;
  IdVector<Terminal, bool> closes_;
  IdVector<Terminal, bool> has_pattern_;

  // Of the current input.
  Sentence input_;
  std::size_t hidden_ = 0;  // The token that selects the start symbol is not the user's.
  InputText* text_ = nullptr;
  std::vector<ScannedToken> scanned_;  // With the end of input.
};

}  // namespace anoa
