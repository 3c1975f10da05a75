// One grammar on its way through the pipeline. Text and options go in, values come out, and nothing
// is read, written or printed.
#pragma once

#include "emit/language.hpp"
#include "explain/explanation.hpp"
#include "front/read_spec.hpp"
#include "lr/build.hpp"
#include "verify/proof.hpp"

namespace anoa {

/// Far above what real grammars need. Each can be raised by `--limit`.
struct Limits {
  std::size_t bytes = 64'000'000;
  std::size_t symbols = 1'000'000;
  std::size_t states = kDefaultStateLimit;
  std::size_t forest = 200'000'000;  // See `ForestBounds::links`.
};

struct Request {
  Settings settings{.targets = all_targets()};
  WarningOptions warnings;
  Limits limits;
  /// How an LALR(1) table settles its conflicts. The other methods have Bison's ways alone.
  Conventions lalr_conventions = Conventions::bison;
};

class Fixer;

/// Each stage runs when its result is first asked for, and only once. Past a limit, it throws
/// `Failure`. The stages from `table_options` on need a grammar that has no errors.
class Compilation {
 public:
  Compilation(std::string name, std::string bytes, Request request,
              Monitor& monitor = Monitor::none());
  Compilation(const Compilation&) = delete;
  Compilation& operator=(const Compilation&) = delete;
  ~Compilation();

  const SourceSet& sources() const { return sources_; }
  const Limits& limits() const { return request_.limits; }
  Monitor& monitor() const { return monitor_; }
  Diagnostics& diagnostics() { return diagnostics_; }

  const GrammarAnalysis& analysis();
  /// False if the grammar has errors.
  bool has_spec() { return analysis().spec.has_value(); }
  const Spec& spec() { return analysis().spec.value(); }
  const TableOptions& table_options();
  const Table& table();
  const PackedTable& packed();
  /// One for each group of conflicts.
  const std::vector<Explanation>& explanations();
  /// It holds the fixes of those explanations. The table must have conflicts.
  Fixer& fixer();
  /// Whether the packed table equals canonical LR(1).
  const Verdict& verdict();

 private:
  TableOptions options_for(const Spec& spec) const;

  Request request_;
  Monitor& monitor_;
  SourceSet sources_;
  SourceFile& grammar_;
  Diagnostics diagnostics_;
  std::optional<GrammarAnalysis> analysis_;
  std::optional<TableOptions> table_options_;
  std::optional<Table> table_;
  std::optional<PackedTable> packed_;
  std::optional<std::vector<Explanation>> explanations_;
  std::unique_ptr<Fixer> fixer_;
  std::optional<Verdict> verdict_;
};

}  // namespace anoa
