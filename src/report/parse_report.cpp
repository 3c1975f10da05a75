#include "report/parse_report.hpp"

#include "base/text.hpp"
#include "report/phrases.hpp"

namespace anoa {
namespace {

constexpr std::size_t kEntriesShown = 6;
constexpr std::size_t kTokensShown = 6;

std::string action_of(const Grammar& grammar, const Step& step) {
  switch (step.kind) {
    case Step::Kind::shift: return sformat("shift, to state {}", step.target);
    case Step::Kind::reduce:
      return sformat("reduce by rule {} ({}), to state {}", step.rule.index(),
                     describe(grammar, step.rule), step.target);
    case Step::Kind::accept: return "accept";
    case Step::Kind::error: return "syntax error";
    case Step::Kind::pop: return "pop";
    case Step::Kind::shift_error: return sformat("shift error, to state {}", step.target);
    case Step::Kind::discard: return "discard the token";
    case Step::Kind::abort: break;
  }
  return "give up";
}

}  // namespace

void StepTable::add(const Step& step) {
  const std::size_t shown = std::min(step.stack.size() - 1, kEntriesShown);
  std::string stack = shown + 1 == step.stack.size() ? "0" : "…";
  for (const auto [node, symbol] : step.stack.last(shown)) {
    stack += sformat(" {} {}", grammar_.name(symbol), node);
  }
  const auto rest = input_.subspan(std::min(step.position, input_.size()));
  const std::string end = step.position > input_.size() ? "" : grammar_.name(kEndOfInput);
  const std::string input =
      sformat("{} {}", describe(grammar_, rest.first(std::min(rest.size(), kTokensShown))),
              rest.size() > kTokensShown ? "…" : end);
  rows_.push_back({std::move(stack), std::string(trim(input)), action_of(grammar_, step)});
}

std::string StepTable::text() const { return in_columns(rows_); }

std::string error_message(const Grammar& grammar, std::span<const Terminal> input,
                          std::size_t hidden, const SyntaxError& error) {
  const std::size_t first =
      std::max(hidden, error.position - std::min(error.position, kTokensShown));
  const std::size_t last = std::min(input.size(), error.position + kTokensShown);
  std::vector<std::string_view> expected;
  expected.reserve(error.expected.size());
  for (const Terminal token : error.expected) expected.push_back(grammar.name(token));
  return sformat(
      "syntax error at token {}: unexpected {}{}{}\n  {}{}{}\n", error.position + 1 - hidden,
      grammar.name(token_at(input, error.position)), expected.empty() ? "" : ", expected ",
      expected.empty() ? "" : alternatives(expected), first > hidden ? "… " : "",
      with_dot(grammar, input.subspan(first, last - first), std::min(error.position, last) - first),
      last < input.size() ? " …" : "");
}

}  // namespace anoa
