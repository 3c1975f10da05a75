// The categories of warnings, and what `-W` makes of each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace anoa {

enum class Warning : std::uint8_t {
  conflicts_sr,
  conflicts_rr,
  counterexamples,
  cycle,
  dangling_alias,
  deprecated,
  empty_rule,
  header,
  method,
  midrule_values,
  name_clash,
  other,
  precedence,
  yacc,
};
inline constexpr std::size_t kWarningCount = 14;

enum class Severity : std::uint8_t { ignored, note, warning, error };

struct WarningCategory {
  enum class Enabled : std::uint8_t { by_default, by_all, by_name };
  /// When `-Werror` or `-Werror=all` makes it an error. A category that is added to a released
  /// program is `never`, so that no build which passed starts to fail.
  enum class Promoted : std::uint8_t { always, unless_as_bison, never };

  std::string_view name;
  Enabled enabled;
  Promoted promoted;
  std::string_view summary;
};

/// In the order of `Warning`.
std::span<const WarningCategory, kWarningCount> warning_categories();
const WarningCategory& category_of(Warning warning);

class WarningOptions {
 public:
  /// Takes one word of `-W`, such as "no-error=other". Throws `Failure` on an unknown one.
  void apply(std::string_view word);
  /// Enables a category, unless the user has turned it off.
  void suggest(Warning warning) {
    choices_.at(static_cast<std::size_t>(warning)).enabled = choice(warning).enabled.value_or(true);
  }
  /// From now on a plain `-Werror` leaves alone the categories that Bison lacks.
  void spare_own_categories() { spare_own_categories_ = true; }

  bool enabled(Warning warning) const;
  Severity severity(Warning warning) const;

 private:
  struct Choice {
    std::optional<bool> enabled;
    std::optional<bool> is_error;
  };

  bool is_spared(const WarningCategory& category) const;
  const Choice& choice(Warning warning) const {
    return choices_.at(static_cast<std::size_t>(warning));
  }

  std::array<Choice, kWarningCount> choices_;
  bool warnings_are_errors_ = false;
  bool spare_own_categories_ = false;
};

}  // namespace anoa
