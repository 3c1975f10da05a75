// Audits a linked parser with parsecheck, over tokens, and prints a line for each finding.
//
// It reads the number of token kinds; then the number of labels, and for each its name and the
// kinds that it covers; then inputs. A list of kinds starts with its length.

#include <iostream>
#include <map>
#include <numeric>

#include <anoa/parsecheck.hpp>

namespace {

using Kinds = std::vector<int>;

const Kinds* current_input;
std::size_t tokens_read;
std::string last_message;

Kinds read_kinds() {
  std::size_t count = 0;
  std::cin >> count;
  Kinds kinds(count);
  for (int& kind : kinds) std::cin >> kind;
  return kinds;
}

anoa::parsecheck::Labels labels_in(const std::string& message) {
  anoa::parsecheck::Labels labels;
  for (std::size_t at = message.find(", expect"); at != std::string::npos;) {
    const std::size_t start = message.find('<', at);
    at = message.find('>', start);
    if (at != std::string::npos) labels.push_back(message.substr(start, at + 1 - start));
  }
  return labels;
}

}  // namespace

extern "C" {
int run_parser();
int next_token() {
  return tokens_read++ < current_input->size() ? (*current_input)[tokens_read - 1] : 0;
}
void note_error(const char* message) { last_message = message; }
}

int main() {
  using namespace anoa::parsecheck;
  int kind_count = 0;
  int label_count = 0;
  std::cin >> kind_count >> label_count;
  Kinds kinds(kind_count - 2);
  std::iota(kinds.begin() + 1, kinds.end(), 3);  // Without error and the invalid token.
  std::map<std::string, Kinds> covered;
  for (std::string label; label_count-- > 0 && std::cin >> label;) covered[label] = read_kinds();

  const auto probe = [](const Kinds& input) {
    current_input = &input;
    tokens_read = 0;
    return run_parser() == 0 ? accepted() : failed_at(tokens_read - 1);
  };
  const auto covers = [&](const std::string& label, int kind) {
    const Kinds& admitted = covered.at(label);
    return std::binary_search(admitted.begin(), admitted.end(), kind);
  };
  for (Kinds input = read_kinds(); std::cin; input = read_kinds()) {
    const Outcome outcome = probe(input);
    if (outcome.is_accepted) continue;
    const Labels labels = labels_in(last_message);
    const auto report = check(probe, input, outcome.offset, labels, covers, {}, kinds);
    const Kinds possible = continuations(probe, input, report.honest_at, kinds);
    std::cout << "audited " << explain(report, [](int kind) { return std::to_string(kind); });
    if (!report.viable_only.empty()) std::cout << " incomplete";
    for (const std::string& label : labels) {
      const Kinds& named = covered.at(label);
      if (!std::includes(possible.begin(), possible.end(), named.begin(), named.end())) {
        std::cout << " overstated";
      }
    }
    std::cout << (last_message.find("<n") == std::string::npos ? "\n" : " labelled\n");
  }
}
