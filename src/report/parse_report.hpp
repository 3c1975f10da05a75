// What the interpreter did with an input, in words.
#pragma once

#include <string>

#include "run/interpreter.hpp"

namespace anoa {

/// A table of the steps. It shows the top of the stack and the next tokens only.
class StepTable {
 public:
  StepTable(const Grammar& grammar, std::span<const Terminal> input)
      : grammar_(grammar), input_(input) {}

  void add(const Step& step);
  std::string text() const;

 private:
  const Grammar& grammar_;
  std::span<const Terminal> input_;
  std::vector<std::vector<std::string>> rows_{{"Stack", "Input", "Action"}};
};

/// The first `hidden` tokens of `input` are not the user's, and are not counted.
std::string error_message(const Grammar& grammar, std::span<const Terminal> input,
                          std::size_t hidden, const SyntaxError& error);

}  // namespace anoa
