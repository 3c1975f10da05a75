// The error that ends a run.
#pragma once

#include <stdexcept>

namespace anoa {

/// Ends a run with a message for the user: a limit was passed, or a file cannot be used.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace anoa
