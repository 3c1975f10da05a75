#include "driver/compilation.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "driver/fixes/fixer.hpp"
#include "driver/untangle.hpp"
#include "grammar/usefulness.hpp"

namespace anoa {
namespace {

Method method_for(const Spec& spec) {
  const bool stands_in = spec.settings.persona == Persona::stand_in;
  switch (spec.options.method.value_or(stands_in ? Options::Method::lalr : Options::Method::ielr)) {
    case Options::Method::lr0: return Method::lr0;
    case Options::Method::slr: return Method::slr;
    case Options::Method::lalr: return Method::lalr;
    case Options::Method::canonical: return Method::canonical;
    case Options::Method::ielr: break;
  }
  return Method::ielr;
}

DefaultReductions default_reductions_for(const Spec& spec, Method method) {
  using enum Options::Defaults;
  const Options::Defaults asked =
      spec.options.default_reductions.value_or(method == Method::canonical ? accepting : most);
  if (asked == accepting) return DefaultReductions::accepting;
  // The GLR engine stops a cycle that has a rival action, which a default reduction would not have.
  const bool may_cycle = spec.settings.generalized() && !find_cycles(spec.grammar).empty();
  return asked == consistent || may_cycle ? DefaultReductions::consistent : DefaultReductions::most;
}

}  // namespace

Compilation::Compilation(std::string name, std::string bytes, Request request, Monitor& monitor)
    : request_(std::move(request)),
      monitor_(monitor),
      grammar_(sources_.add(std::move(name), std::move(bytes))),
      diagnostics_(request_.warnings) {}

Compilation::~Compilation() = default;

const GrammarAnalysis& Compilation::analysis() {
  if (analysis_) return *analysis_;
  GrammarAnalysis analysis =
      read_grammar(grammar_, sources_, request_.settings, diagnostics_, monitor_);
  if (analysis.spec && analysis.spec->grammar.symbol_count() > limits().symbols) {
    throw Failure(
        sformat("the grammar has more than {} symbols; --limit=symbols=N raises this limit",
                limits().symbols));
  }
  if (analysis.spec && request_.settings.untangles &&
      analysis.spec->has_symbols_with(Inlining::on_conflict)) {
    monitor_.begin_phase("shorthand");
    TableOptions options = options_for(*analysis.spec);
    options.budget.monitor = &Monitor::none();
    untangle_shorthand(*analysis.spec, options);
  }
  return analysis_.emplace(std::move(analysis));
}

TableOptions Compilation::options_for(const Spec& spec) const {
  const Method method = method_for(spec);
  return {.method = method,
          .parsing = spec.settings.generalized() ? Parsing::generalized : Parsing::deterministic,
          .default_reductions = default_reductions_for(spec, method),
          .keep_unreachable_states = spec.options.keeps_unreachable_states,
          .conventions = method == Method::lalr ? request_.lalr_conventions : Conventions::bison,
          .budget = {limits().states, &monitor_}};
}

const TableOptions& Compilation::table_options() {
  return table_options_ ? *table_options_ : table_options_.emplace(options_for(spec()));
}

const Table& Compilation::table() {
  return table_ ? *table_ : table_.emplace(build_table(spec().grammar, table_options()));
}

const PackedTable& Compilation::packed() {
  if (packed_) return *packed_;
  const Table& unpacked = table();
  monitor_.begin_phase("packing");
  return packed_.emplace(pack(unpacked));
}

const std::vector<Explanation>& Compilation::explanations() {
  if (explanations_) return *explanations_;
  std::vector<Explanation>& all =
      explanations_.emplace(explain_conflicts(table(), table_options()));
  if (all.empty()) return all;
  monitor_.begin_phase("trying fixes");
  fixer_ = std::make_unique<Fixer>(*this, request_);
  fixer_->add_fixes(all);
  return all;
}

Fixer& Compilation::fixer() {
  explanations();
  return *fixer_;
}

const Verdict& Compilation::verdict() {
  if (verdict_) return *verdict_;
  return verdict_.emplace(
      verify_table(spec().grammar, packed(), table_options().parsing, table_options().budget));
}

}  // namespace anoa
