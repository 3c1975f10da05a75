#include "emit/mending.hpp"

#include "base/text.hpp"
#include "emit/symbol_names.hpp"
#include "front/insertions.hpp"
#include "front/trees.hpp"
#include "grammar/repair_rules.hpp"

namespace anoa {
namespace {

class MendingBinder {
 public:
  MendingBinder(const Job& job, const TableStyle& style, Quoter quote, Bindings& bindings)
      : job_(job), style_(style), quote_(quote), bindings_(bindings) {}

  void bind_words() const {
    const IdVector<Terminal, std::string> words = message_names(job_.spec);
    bind_texts("token_words", {words.begin(), words.end()});
  }

  void bind_repair() const {
    const Options& options = job_.options();
    bindings_.number("repair.distance", options.repair_distance);
    bindings_.number("repair.budget", options.repair_budget);
    bindings_.number("repair.reserve", options.repair_budget * repair::kBudgetsInReserve);
    bindings_.number("repair.steps_per_token", repair::kStepsPerToken);
    bindings_.number("repair.shifts", repair::kShiftsToSucceed);
    bindings_.number("repair.highest_cost", repair::kHighestCost);
    bindings_.number("repair.reach", repair::kReachOfErrorRules);
    bind_token_codes(job_, style_, bindings_);
    bind_insertable("insertable", Actions::run);
    bind_insertable("insertable_in_trees", Actions::are_skipped);
  }

  void bind_tree() const {
    const TreeShape shape = tree_shape(job_.spec);
    std::vector<std::string> names;
    std::vector<std::uint32_t> traits;
    for (const TreeShape::Kind& kind : shape.kinds) {
      names.push_back(kind.name);
      traits.push_back(kind.shows_text ? 1 : kind.is_list ? 2 : 0);
    }
    bind_texts("node_names", names);
    bind_constants("node_kinds", names, 0);
    bind_array("node_traits", std::move(traits), style_, bindings_);
    std::vector<std::string> fields(shape.fields.begin(), shape.fields.end());
    bind_constants("node_fields", fields, 1);
    fields.insert(fields.begin(), "");
    bind_texts("field_names", fields);
    bindings_.number("root_kind", shape.root.index());
    bindings_.flag("has_root_node", shape.has_root_node);
    bind_rule_shapes(shape);
  }

 private:
  void bind_texts(std::string_view name, std::span<const std::string> texts) const {
    std::string lines;
    for (const std::string& text : texts) lines += sformat("{}{},\n", style_.indent, quote_(text));
    bindings_.writer(name, [lines = std::move(lines)](Output& out) { out << lines; });
  }

  void bind_constants(std::string_view loop, std::span<const std::string> names,
                      std::size_t number) const {
    std::vector<std::pair<std::string, std::size_t>> constants;
    for (std::string& name : constant_names(names)) {
      if (!name.empty()) constants.emplace_back(std::move(name), number);
      ++number;
    }
    bindings_.loop(loop, constants.size(), [constants](std::size_t round, Bindings& to) {
      to.text("constant", constants[round].first);
      to.number("constant.number", constants[round].second);
    });
  }

  /// The list ends in 0.
  void bind_insertable(std::string_view name, Actions actions) const {
    std::vector<std::uint32_t> tokens;
    for (const Terminal token : insertable_tokens(job_.spec, actions))
      tokens.push_back(token.index());
    tokens.push_back(0);
    bind_array(name, std::move(tokens), style_, bindings_);
  }

  /// A rule's parts are triples, and end in a 0: 1 for a symbol or 2 for an empty list, the kind of
  /// its holder, and its field from 1. A rule that only joins its symbols has the start 0.
  void bind_rule_shapes(const TreeShape& shape) const {
    std::vector<std::uint32_t> parts{0};
    IdVector<Rule, std::size_t> starts;
    std::size_t most_parts = 0;
    for (const TreeShape::RuleShape& rule : shape.rules) {
      const bool is_plain = std::ranges::none_of(
          rule.parts, [](const TreeShape::Part& part) { return part.holder || part.field; });
      starts.push_back(is_plain ? 0 : parts.size());
      if (is_plain) continue;
      for (const auto& [is_symbol, holder, field] : rule.parts) {
        parts.insert(parts.end(), {is_symbol ? 1U : 2U, holder ? holder.index() : 0,
                                   field ? field.index() + 1 : 0});
      }
      parts.push_back(0);
      most_parts = std::max(most_parts, rule.parts.size());
    }
    const auto kind_of = [&](Rule rule) {
      return shape.rules[rule].kind ? shape.rules[rule].kind.index() : 0;
    };
    bind_array("slot_kinds", for_each_slot(job_.packed, kind_of), style_, bindings_);
    bind_array("slot_parts", for_each_slot(job_.packed, [&](Rule rule) { return starts[rule]; }),
               style_, bindings_);
    bind_array("rule_parts", std::move(parts), style_, bindings_);
    bindings_.number("most_parts", most_parts);
  }

  const Job& job_;
  const TableStyle& style_;
  Quoter quote_;
  Bindings& bindings_;
};

/// `"select"` gives `select_token`, and `commas(item)` gives `commas_item`.
std::string constant_name(std::string_view name) {
  const bool is_literal =
      name.size() > 2 && (name[0] == '"' || name[0] == '\'') && name.back() == name[0];
  if (name.starts_with('$') || (is_literal && !is_c_identifier(name.substr(1, name.size() - 2))))
    return "";
  std::string spaced(name);
  std::ranges::replace_if(spaced, std::not_fn(is_word_character), ' ');
  std::vector<std::string_view> words = split(spaced, ' ');
  std::erase(words, "");
  if (words.empty()) return "";
  if (is_literal) words.emplace_back("token");
  if (name.ends_with('*')) words.emplace_back("list");
  if (name.ends_with('+')) words.emplace_back("nonempty_list");
  return join(std::vector<std::string>(words.begin(), words.end()), "_");
}

}  // namespace

std::vector<std::string> constant_names(std::span<const std::string> names) {
  std::set<std::string> taken;
  std::ranges::copy_if(names, std::inserter(taken, taken.end()),
                       [](const std::string& name) { return is_c_identifier(name); });
  std::vector<std::string> constants;
  for (const std::string& name : names) {
    const std::string made = constant_name(name);
    constants.push_back(is_c_identifier(name) ? name : taken.insert(made).second ? made : "");
  }
  return constants;
}

void bind_mending(const Job& job, const TableStyle& style, Quoter quote, Bindings& bindings) {
  const Options& options = job.options();
  const bool mends = options.mends();
  bindings.flag("repair", options.repairs);
  bindings.flag("tree", options.builds_tree);
  bindings.flag("mends", mends);
  bindings.flag("scanner.defers", mends && job.spec.lexicon && job.spec.lexicon->has_fallbacks());
  const bool quotes_literals = job.spec.lexicon && options.messages() == Options::Messages::exact &&
                               std::ranges::count(quoted_tokens(job.spec), true) > 0;
  bindings.flag("quotes_literals", quotes_literals);
  // The end of the name of the array that an exact message takes its tokens from.
  bindings.text("spoken", quotes_literals ? "WORDS" : "NAMES");
  const MendingBinder binder(job, style, quote, bindings);
  if (mends || quotes_literals) binder.bind_words();
  if (options.repairs) binder.bind_repair();
  if (options.builds_tree) binder.bind_tree();
}

}  // namespace anoa
