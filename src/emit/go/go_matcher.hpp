// A DFA as Go code, for `skeletons/go/scanner.go`. A goal's rule is its number from 1.
#pragma once

#include <set>

#include "emit/matcher/byte_tests.hpp"
#include "pattern/direct_plan.hpp"

namespace anoa {

/// Go refuses a label that nothing jumps to, so the matcher tells which of its ways out it uses.
class GoMatcher {
 public:
  GoMatcher(const Dfa& dfa, std::span<const Entry> entries, std::size_t budget);

  /// The statement that starts a match.
  const std::string& start(Entry entry) const { return starts_[entry]; }
  std::string states() const;
  const std::vector<std::uint32_t>& bitmaps() const { return bitmaps_.rows(); }
  bool backs_up() const { return backs_up_; }

 private:
  struct Block {
    DfaState state;
    std::string code;
  };

  std::string code_of(const DirectState& direct);
  std::string tests_of(const DirectState& direct);
  std::string test_for(const ByteSet& set, std::string_view byte);
  std::string jump(DfaState from, DfaState target);

  const Dfa& dfa_;
  std::set<DfaState> direct_;
  std::set<DfaState> entered_;  // A byte leads there, and is still to be passed.
  std::set<DfaState> joined_;   // A match starts there, or another state defers to it.
  IdVector<Entry, std::string> starts_;
  std::vector<Block> blocks_;
  ByteBitmaps bitmaps_;
  bool backs_up_ = false;
};

}  // namespace anoa
