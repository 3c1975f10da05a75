#include "cli/program.hpp"
#include "os/environment.hpp"

int main(int count, char** given) {
  std::vector<std::string> words = anoa::program_arguments(count, given);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  return anoa::run_program({arguments.data(), words.size()});
}
