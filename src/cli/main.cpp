#include "cli/program.hpp"

int main(int count, char** arguments) {
  return anoa::run_program({arguments, static_cast<std::size_t>(count)});
}
