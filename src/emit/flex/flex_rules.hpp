// The parts of `yylex` that come from the rules: the way into the matcher, the ways out, the
// actions.
#pragma once

#include "emit/flex/flex_job.hpp"
#include "emit/matcher/c_matcher.hpp"

namespace anoa {

class FlexRules {
 public:
  explicit FlexRules(const FlexJob& job);

  /// The object must outlive `bindings`.
  void bind(Bindings& bindings) const;

 private:
  void bind_exit(const CMatcher::Exit& exit, Bindings& bindings) const;
  void bind_cuts(Bindings& bindings) const;
  void bind_rule_tables(Bindings& bindings) const;
  void write_dispatch(Output& out) const;
  void write_actions(Output& out) const;
  bool skips(Goal goal) const;
  Bounds newlines_of(Goal goal) const;

  const FlexJob& job_;
  const LexSettings& settings_;
  CMatcher matcher_;
  /// The rules whose exits set `yytext` themselves and jump straight to the action.
  BitSet<Goal> has_short_exit_;
};

}  // namespace anoa
