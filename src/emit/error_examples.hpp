// `%error`, which gives a message to the place where an example goes wrong.
#pragma once

#include <optional>

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

struct ErrorPlace {
  StateCode state;
  Terminal token;
};

/// Runs the example on the table. Nothing if no token of it is an error.
std::optional<ErrorPlace> place_of(const ErrorExample& example, const Job& job);

/// Binds the loop `examples`, with `example.state`, `example.terminal` and `example.message`.
void bind_error_examples(const Job& job, std::string (*quote)(std::string_view), Bindings& bindings,
                         Diagnostics& diagnostics);

/// Why an example has no place, as a message.
std::string fault_of(const ErrorExample& example, const Grammar& grammar);

}  // namespace anoa
