// A parse table as an interpreter sees it.
#pragma once

#include <functional>

#include "lr/policy.hpp"
#include "pack/packed_table.hpp"

namespace anoa {

class Machine {
 public:
  using Node = std::uint32_t;

  virtual ~Machine() = default;
  virtual const Grammar& grammar() const = 0;
  virtual Node start() const = 0;
  /// The shifts and reductions to take, in the order of `Cell::sort`; none is an error. The result
  /// is valid until the next call.
  virtual std::span<const Action> actions(Node node, Terminal terminal) = 0;
  /// Where the shift or the goto on `symbol` leads.
  virtual Node successor(Node node, Symbol symbol) = 0;
};

/// Whether the parser would shift that token in the end.
using CanShift = std::function<bool(Terminal)>;
/// Gives the next token, which may depend on what the parser can take.
using TokenReader = std::function<Terminal(const CanShift&)>;

/// Its nodes are the numbers of the states.
class TableMachine final : public Machine {
 public:
  explicit TableMachine(const Table& table) : table_(table) {}

  const Grammar& grammar() const override { return table_.grammar(); }
  Node start() const override { return kStartState.index(); }
  std::span<const Action> actions(Node node, Terminal terminal) override;
  Node successor(Node node, Symbol symbol) override {
    return table_.automaton().target(grammar(), State(node), symbol).index();
  }

 private:
  const Table& table_;
  Action action_;
};

/// Reads the packed table as a generated parser does. Its nodes are the state codes.
class PackedMachine final : public Machine {
 public:
  PackedMachine(const Grammar& grammar, const PackedTable& packed)
      : grammar_(grammar), packed_(packed) {}

  const Grammar& grammar() const override { return grammar_; }
  Node start() const override { return packed_.codes[kStartState]; }
  std::span<const Action> actions(Node node, Terminal terminal) override;
  Node successor(Node node, Symbol symbol) override;

 private:
  std::span<const PackedAction> alternatives(const PackedAction& action) const;

  const Grammar& grammar_;
  const PackedTable& packed_;
  std::vector<Action> actions_;
};

}  // namespace anoa
