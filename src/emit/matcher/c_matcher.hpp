// A DFA as C code, for the skeletons in `skeletons/matcher/`. A goal's rule is its number from 1.
#pragma once

#include "codegen/template.hpp"
#include "emit/matcher/byte_tests.hpp"
#include "pattern/end_checks.hpp"

namespace anoa {

class CMatcher {
 public:
  /// A way out of the direct code. Its user writes the labels `yysc_end_RULE`, where the next byte
  /// may be the end of the buffer, and `yysc_rule_RULE`, where the token is finished for certain.
  struct Exit {
    Goal goal;
    bool tests_end = false;
    bool is_final = false;
  };

  /// How the end of the text is known: by a NUL after it, or by the pointer `yyin->yysafe`, which
  /// is `margin` bytes before it.
  enum class End : std::uint8_t { nul, limit };

  /// `budget` is that of `plan_direct_code`. With none, no code is written for `entries`.
  CMatcher(const Dfa& dfa, std::span<const Entry> entries, std::size_t budget, End end = End::nul);

  /// The statement that starts a match, with the first byte in `yysc_c`.
  const std::string& start(Entry entry) const { return starts_[entry]; }
  /// The likeliest first.
  const std::vector<Exit>& exits() const { return exits_; }
  /// The matcher must outlive `bindings`.
  void bind(Bindings& bindings) const;

 private:
  /// The labels in a state's code.
  struct Labels {
    bool is_direct = false;
    bool entered = false;   // A byte led here, and is still to be passed.
    bool deferred = false;  // Another state has passed it.
    bool started = false;   // The next byte is loaded too.
  };
  struct Block {
    DfaState state;
    std::string run;
    std::string tests;
  };

  Block block_of(const DirectState& direct);
  std::string tests_of(const DirectState& direct);
  std::string run_of(const DirectState& direct);
  std::string switch_of(const DirectState& direct, std::span<const Dfa::Move> cases, bool by_class);
  std::string jump(DfaState from, DfaState target);
  std::string leave(DfaState state);
  void write_states(Output& out) const;

  const Dfa& dfa_;
  ByteClasses classes_;
  IdVector<DfaState, Labels> labels_;
  IdVector<Entry, std::string> starts_;
  std::vector<Block> blocks_;
  std::vector<Exit> exits_;
  std::map<Goal, std::size_t> exit_of_;
  std::vector<std::string> runs_;
  std::optional<EndChecks> end_checks_;
  ByteTests byte_tests_;
  std::size_t run_count_ = 0;
  std::size_t byte_switches_ = 0;
  bool walks_on_ = false;
  bool walks_from_start_ = false;
  bool backs_up_ = false;
};

/// `bind_array` with C's types.
void bind_c_array(std::string_view name, std::vector<std::uint32_t> values, Bindings& bindings);

}  // namespace anoa
