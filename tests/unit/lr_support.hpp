// What the tests of tables share.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include "lr/build.hpp"
#include "support.hpp"

namespace anoa {

inline std::string text_of_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

inline std::string textbook(const std::string& name) {
  return text_of_file(ANOA_ROOT "/tests/grammars/textbook/" + name + ".y");
}

/// A small letter stands for that character's token, and a capital for that nonterminal.
inline Symbol lettered(const TestGrammar& input, char letter) {
  return input.symbol(letter >= 'a' ? std::string{'\'', letter, '\''} : std::string{letter});
}

inline Terminal lettered_token(const TestGrammar& input, char letter) {
  return letter == '$' ? kEndOfInput : input.grammar().terminal(lettered(input, letter));
}

/// The state that the letters of `path` lead to, which no numbering of states can change.
inline State state_after(const TestGrammar& input, const Automaton& automaton,
                         std::string_view path) {
  State state = kStartState;
  for (const char letter : path) {
    state = automaton.target(input.grammar(), state, lettered(input, letter));
    if (!state) throw Failure("no such path: " + std::string(path));
  }
  return state;
}

}  // namespace anoa
