#include "emit/rust/rust_matcher.hpp"

#include <set>

#include "base/text.hpp"

namespace anoa {
namespace {

/// A state is where its row starts, so that a move takes no multiplication.
std::uint32_t rust_row(DfaState state, std::size_t class_count) {
  return static_cast<std::uint32_t>(state.index() * (class_count + 1));
}

/// `48..=57 | 95`
std::string rust_byte_pattern(const ByteSet& bytes) {
  std::vector<std::string> ranges;
  for (const auto& [first, last] : bytes.ranges())
    ranges.push_back(first == last ? std::to_string(first) : sformat("{}..={}", first, last));
  return join(ranges, " | ");
}

/// Rust has no `goto`, so a state's code is nested in that of the state before it. Two bytes into a
/// token, the table takes over, unless nothing but a loop is left.
class RustSteps {
 public:
  RustSteps(const Dfa& dfa, std::size_t class_count) : dfa_(dfa), class_count_(class_count) {}

  std::string arms() {
    std::string text;
    for (const DfaState start : std::set(dfa_.starts.begin(), dfa_.starts.end()))
      text += sformat("            {} => {},\n", rust_row(start, class_count_),
                      step(start, 0, "(0, begin)"));
    return text;
  }

 private:
  static constexpr std::size_t kMostInlined = 400;

  /// An expression for the longest match, with `at` just past the byte that led to `state`.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is at most 3.
  std::string step(DfaState state, std::size_t depth, std::string found) {
    const auto stays = [&](const Dfa::Move& move) { return move.target == state; };
    const std::uint32_t row = rust_row(state, class_count_);
    if (++inlined_ > kMostInlined || (depth > 1 && !std::ranges::all_of(dfa_.moves[state], stays)))
      return sformat("by_table(bytes, at, {}, {})", row, found);
    const std::string margin(4 * (depth + 4), ' ');
    const std::string loop = std::ranges::any_of(dfa_.moves[state], stays)
                                 ? sformat("at = past_loop(bytes, at, {}); ", row)
                                 : "";
    const bool accepts = depth > 0 && dfa_.accepts(state);
    const std::string here = accepts ? sformat("({}, at)", dfa_.winner(state).index() + 1) : found;
    if (accepts) found = sformat("({}, at - 1)", dfa_.winner(state).index() + 1);
    std::string arms;
    for (const Dfa::Move& move : dfa_.moves[state]) {
      if (stays(move)) continue;
      const std::string note = accepts ? sformat("let found = {}; ", found) : "";
      arms += sformat("{}Some({}) => {{ at += 1; {}{} }}\n", margin, rust_byte_pattern(move.bytes),
                      note, step(move.target, depth + 1, accepts ? "found" : found));
    }
    const std::string rest = arms.empty() ? here
                                          : sformat("match bytes.get(at) {{\n{}{}_ => {},\n{}}}",
                                                    arms, margin, here, margin.substr(4));
    return depth == 0 ? sformat("{{ {}{} }}", loop, rest) : loop + rest;
  }

  const Dfa& dfa_;
  std::size_t class_count_;
  std::size_t inlined_ = 0;
};

}  // namespace

void bind_rust_matcher(const Dfa& dfa, const TableStyle& style, Bindings& bindings) {
  const ByteClasses classes(dfa);
  const auto row_of = [&](DfaState state) { return rust_row(state, classes.size()); };
  std::vector<std::uint32_t> moves;
  for (const DfaState state : dfa.states()) {
    moves.push_back(dfa.accepts(state) ? dfa.winner(state).index() + 1 : 0);
    for (const ByteSet& bytes : classes.bytes_of)
      moves.push_back(row_of(dfa.next(state, bytes.first())));
  }
  std::vector<std::uint32_t> columns;
  std::vector<std::uint32_t> starts;
  std::ranges::transform(classes.class_of, std::back_inserter(columns),
                         [](ByteClass one) { return one.index() + 1; });
  std::ranges::transform(dfa.starts, std::back_inserter(starts), row_of);
  bind_array("moves", std::move(moves), style, bindings);
  bind_array("row_classes", std::move(columns), style, bindings);
  bind_array("row_starts", std::move(starts), style, bindings);
  bindings.writer("first_steps",
                  [arms = RustSteps(dfa, classes.size()).arms()](Output& out) { out << arms; });
}

}  // namespace anoa
