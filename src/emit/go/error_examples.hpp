// goyacc's `%error`, which gives a message to the place where an example goes wrong.
#pragma once

#include <optional>

#include "emit/job.hpp"

namespace anoa {

struct ErrorPlace {
  StateCode state;
  Terminal token;
};

/// Runs the example on the table. Nothing if no token of it is an error.
std::optional<ErrorPlace> place_of(const ErrorExample& example, const Job& job);

/// Why an example has no place, as a message.
std::string fault_of(const ErrorExample& example, const Grammar& grammar);

}  // namespace anoa
