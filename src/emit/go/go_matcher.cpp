#include "emit/go/go_matcher.hpp"

#include "base/text.hpp"

namespace anoa {

GoMatcher::GoMatcher(const Dfa& dfa, std::span<const Entry> entries, std::size_t budget)
    : dfa_(dfa), starts_(dfa.starts.size()) {
  const std::vector<DirectState> plan = plan_direct_code(dfa, entries, budget);
  for (const DirectState& direct : plan) direct_.insert(direct.state);
  for (const Entry entry : entries) {
    const DfaState state = dfa.starts[entry];
    joined_.insert(state);
    starts_[entry] =
        direct_.contains(state) ? sformat("goto yyin{}", state.index()) : "goto yyslow";
  }
  for (const DirectState& direct : plan) blocks_.push_back({direct.state, code_of(direct)});
}

std::string GoMatcher::test_for(const ByteSet& set, std::string_view byte) {
  const Byte first = set.first();
  const std::size_t count = set.count();
  if (count == 1) return sformat("{} == {}", byte, c_byte(first));
  if (set.ranges().size() == 1 && count < kByteCount)
    return sformat("{}-{} < {}", byte, c_byte(first), count);
  const auto [row, bit] = bitmaps_.place_of(set);
  return sformat("yyAutomaton.sets[{}+int({})]&{} != 0", row, byte, bit);
}

std::string GoMatcher::jump(DfaState from, DfaState target) {
  if (target == kDeadState) {
    const Goal goal = dfa_.winner(from);
    backs_up_ = backs_up_ || !goal;
    return goal ? sformat("goto yyrule{}", goal.index() + 1) : "goto yyback";
  }
  if (!direct_.contains(target)) return "goto yyslow";
  entered_.insert(target);
  return sformat("goto yyto{}", target.index());
}

std::string GoMatcher::tests_of(const DirectState& direct) {
  constexpr std::size_t kMostIfs = 3;
  std::string blanks;
  std::string cases;
  std::string ifs;
  for (const auto& [target, bytes] : direct.tests) {
    if (target == direct.state) continue;
    if (direct.tests.size() <= kMostIfs || bytes.count() > 2) {
      // Blanks are the commonest start, and a processor predicts a branch better than a switch.
      (bytes.contains(' ') ? blanks : ifs) += sformat(
          "\tif {} {{\n\t\t{}\n\t}}\n", test_for(bytes, "yybyte"), jump(direct.state, target));
      continue;
    }
    std::vector<std::string> labels;
    std::ranges::transform(bytes.members(), std::back_inserter(labels), c_byte);
    cases += sformat("\tcase {}:\n\t\t{}\n", join(labels, ", "), jump(direct.state, target));
  }
  return blanks + (cases.empty() ? "" : sformat("\tswitch yybyte {{\n{}\t}}\n", cases)) + ifs;
}

std::string GoMatcher::code_of(const DirectState& direct) {
  const DfaState state = direct.state;
  if (dfa_.is_final(state)) return sformat("\t{}\n", jump(state, kDeadState));
  const std::string has_byte = "uint(yyoffset) < uint(len(yysource))";
  std::string code;
  if (!direct.loop.empty()) {
    code += sformat("\tfor {} && {} {{\n\t\tyyoffset++\n\t}}\n", has_byte,
                    test_for(direct.loop, "yysource[yyoffset]"));
  }
  if (direct.marks)
    code += sformat("\tyymark, yymatch = yyoffset, {}\n", dfa_.winner(state).index() + 1);
  code +=
      sformat("\tif !({}) {{\n\t\tgoto yyslow\n\t}}\n\tyybyte = yysource[yyoffset]\n", has_byte);
  // The plan has no move on NUL.
  if (dfa_.next(state, 0) != kDeadState || (direct.otherwise != kDeadState && !direct.defers))
    code += "\tif yybyte == 0 {\n\t\tgoto yyslow\n\t}\n";
  code += tests_of(direct);
  if (direct.defers) {
    joined_.insert(direct.otherwise);
    return code + sformat("\tgoto yyin{}\n", direct.otherwise.index());
  }
  return code + sformat("\t{}\n", jump(state, direct.otherwise));
}

std::string GoMatcher::states() const {
  std::string text;
  for (const auto& [state, code] : blocks_) {
    if (entered_.contains(state)) text += sformat("yyto{}:\n\tyyoffset++\n", state.index());
    if (joined_.contains(state)) text += sformat("yyin{}:\n", state.index());
    text += code;
  }
  return text;
}

}  // namespace anoa
