#include "explain/example.hpp"

#include "run/forest.hpp"
#include "run/runs.hpp"

namespace anoa {
namespace {

constexpr std::size_t kAttempts = 24;
constexpr std::uint64_t kMostExampleCost = 10 * Yields::kErrorCost;

/// Notes whether a parser looks into the conflict's cell.
class Watcher final : public Machine {
 public:
  Watcher(const Table& table, const Conflict& conflict) : machine_(table), conflict_(conflict) {}

  const Grammar& grammar() const override { return machine_.grammar(); }
  Node start() const override { return machine_.start(); }
  Node successor(Node node, Symbol symbol) override { return machine_.successor(node, symbol); }
  std::span<const Action> actions(Node node, Terminal terminal) override {
    has_looked = has_looked || (State(node) == conflict_.state && terminal == conflict_.terminal);
    return machine_.actions(node, terminal);
  }

  bool has_looked = false;

 private:
  TableMachine machine_;
  const Conflict& conflict_;
};

}  // namespace

std::optional<Example> make_example(const Table& table, const Yields& yields,
                                    const Conflict& conflict, const Reading& whole) {
  std::vector<Symbol> leaves = leaves_of(whole.tree);
  leaves.pop_back();  // The end of input.
  if (yields.cost(leaves) > kMostExampleCost) return std::nullopt;
  const std::size_t position = std::min(whole.position, leaves.size());
  Random random(0);
  std::optional<Example> first;
  for (std::size_t attempt = 0; attempt < kAttempts; ++attempt) {
    Example example;
    yields.append_random(std::span(leaves).first(position), (attempt + 3) / 4, random,
                         example.tokens);
    example.position = example.tokens.size();
    yields.append_shortest(std::span(leaves).subspan(position), example.tokens);
    Watcher watcher(table, conflict);
    example.accepted = bool{parse_forest(watcher, example.tokens).root};
    example.meets_conflict = watcher.has_looked;
    if (example.meets_conflict) return example;
    if (!first) first = std::move(example);
  }
  return first;
}

}  // namespace anoa
