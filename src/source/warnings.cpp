#include "source/warnings.hpp"

#include <vector>

#include "base/text.hpp"

namespace anoa {
namespace {

using Enabled = WarningCategory::Enabled;
using Promoted = WarningCategory::Promoted;

constexpr std::array<WarningCategory, kWarningCount> kCategories{{
    {"conflicts-sr", Enabled::by_default, Promoted::always, "shift/reduce conflicts"},
    {"conflicts-rr", Enabled::by_default, Promoted::always, "reduce/reduce conflicts"},
    {"counterexamples", Enabled::by_name, Promoted::always,
     "an explanation of each conflict; also cex"},
    {"cycle", Enabled::by_default, Promoted::unless_as_bison, "symbols that derive themselves"},
    {"dangling-alias", Enabled::by_name, Promoted::always,
     "strings that are the alias of no token"},
    {"deprecated", Enabled::by_default, Promoted::always, "old spellings"},
    {"empty-rule", Enabled::by_all, Promoted::always, "empty rules without %empty"},
    {"header", Enabled::by_all, Promoted::never, "types that the header uses and does not declare"},
    {"method", Enabled::by_default, Promoted::never, "a note when IELR(1) and LALR(1) differ"},
    {"midrule-values", Enabled::by_all, Promoted::always,
     "mid-rule values that are unset or unused"},
    {"name-clash", Enabled::by_default, Promoted::never,
     "symbols whose names are taken in the parser's language"},
    {"other", Enabled::by_default, Promoted::always, "all that has no category of its own"},
    {"precedence", Enabled::by_all, Promoted::always,
     "precedence or associativity that settles nothing"},
    {"yacc", Enabled::by_name, Promoted::always, "what POSIX yacc lacks"},
}};

bool strip(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

}  // namespace

std::span<const WarningCategory, kWarningCount> warning_categories() { return kCategories; }

const WarningCategory& category_of(Warning warning) {
  return kCategories.at(static_cast<std::size_t>(warning));
}

void WarningOptions::apply(std::string_view word) {
  bool on = !strip(word, "no-");
  if (word == "error") {
    warnings_are_errors_ = on;
    return;
  }
  const bool about_errors = strip(word, "error=");

  std::vector<std::string_view> names{"all", "everything", "none", "cex"};
  for (const WarningCategory& category : kCategories) names.push_back(category.name);
  std::string_view name = complete_word(word, names, "warning category");
  if (name == "cex") name = "counterexamples";
  if (name == "none") {
    name = "everything";
    on = !on;
  }

  for (std::size_t i = 0; i < kWarningCount; ++i) {
    const WarningCategory& category = kCategories.at(i);
    const bool in_group =
        name == "everything" || (name == "all" && category.enabled != Enabled::by_name);
    if (!in_group && name != category.name) continue;
    Choice& choice = choices_.at(i);
    const bool spared = in_group && is_spared(category);
    if (about_errors) choice.is_error = on && !spared;
    if (!about_errors || on) choice.enabled = on;
  }
}

bool WarningOptions::is_spared(const WarningCategory& category) const {
  return category.promoted == Promoted::never ||
         (category.promoted == Promoted::unless_as_bison && spare_own_categories_);
}

bool WarningOptions::enabled(Warning warning) const {
  return choice(warning).enabled.value_or(category_of(warning).enabled == Enabled::by_default);
}

Severity WarningOptions::severity(Warning warning) const {
  if (!enabled(warning)) return Severity::ignored;
  const bool is_note = warning == Warning::method;
  const bool spared = is_spared(category_of(warning));
  if (choice(warning).is_error.value_or(warnings_are_errors_ && !spared)) return Severity::error;
  return is_note ? Severity::note : Severity::warning;
}

}  // namespace anoa
