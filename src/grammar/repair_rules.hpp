// The numbers that define `parse.repair`. The interpreter and every generated parser use these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace anoa::repair {

/// So many shifts in a row make a repair succeed.
inline constexpr int kShiftsToSucceed = 3;
inline constexpr int kHighestCost = 32;

inline constexpr std::size_t kDefaultDistance = 50;
inline constexpr std::size_t kLongestDistance = 250;
inline constexpr std::size_t kDefaultBudget = 500'000;
inline constexpr std::size_t kLargestBudget = 100'000'000;

/// Searches draw their steps from a reserve, which holds this many budgets at most and grows with
/// each token. So a file of noise takes linear time.
inline constexpr std::int64_t kBudgetsInReserve = 4;
inline constexpr std::int64_t kStepsPerToken = 100;

/// An `error` rule takes over only if a state this near the top can shift `error`.
inline constexpr std::size_t kReachOfErrorRules = 1'000;

}  // namespace anoa::repair
