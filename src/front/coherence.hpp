// Checks that settings which are each valid also make sense together.
#pragma once

#include "front/spec.hpp"

namespace anoa {

void check_coherence(const Spec& spec, Diagnostics& diagnostics);

}  // namespace anoa
