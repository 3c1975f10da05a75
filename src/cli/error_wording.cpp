#include "cli/error_wording.hpp"

#include "base/text.hpp"
#include "emit/symbol_names.hpp"
#include "grammar/closers.hpp"

namespace anoa {
namespace {

std::string without_article(const std::string& name) {
  return name.starts_with("a ") || name.starts_with("an ") ? name.substr(name.find(' ') + 1) : name;
}

}  // namespace

std::string expectation_message(const Spec& spec, Terminal found, std::vector<Terminal> expected) {
  const IdVector<Terminal, bool> closes = closing_tokens(spec.grammar);
  std::ranges::stable_partition(expected, [&](Terminal token) { return closes[token]; });
  const IdVector<Terminal, std::string> names = message_names(spec);
  std::vector<std::string_view> listed;
  listed.reserve(expected.size());
  for (const Terminal token : expected) listed.emplace_back(names[token]);
  return "syntax error, unexpected " + without_article(names[found]) +
         (listed.empty() ? "" : ", expected " + alternatives(listed));
}

std::string repair_message(const Spec& spec, Terminal found, std::span<const Edit> edits) {
  using enum Edit::Action;
  const IdVector<Terminal, std::string> names = message_names(spec);
  if (edits.empty()) return "syntax error, unexpected " + without_article(names[found]);
  std::string message = "syntax error";
  bool is_ignoring = false;
  for (std::size_t at = 0; at < edits.size(); ++at) {
    const Edit::Action action = edits[at].action;
    const Edit::Action before = at == 0 ? keep : edits[at - 1].action;
    const std::string& name = names[edits[at].token];
    if (before == keep && action != keep) {
      is_ignoring = action == remove;
      message += (at == 0 ? ", " : ", then ") +
                 (is_ignoring ? "unexpected " + without_article(name) : "expected " + name);
    } else if (before == insert && action != insert) {
      message += (action == keep ? " before " : " instead of ") + name;
    } else if (action != keep) {
      message += ' ' + name;
    }
    if (is_ignoring && action == remove && (at + 1 == edits.size() || edits[at + 1].action == keep))
      message += " ignored";
  }
  return message;
}

}  // namespace anoa
