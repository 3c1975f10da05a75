// What `anoa verify` prints.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/build.hpp"
#include "verify/proof.hpp"

namespace anoa {

/// Empty if the verdict holds.
std::string verdict_findings(const Spec& spec, const Verdict& verdict, Method method);

/// One line, and the way to a fix if there is one.
std::string verdict_summary(const Table& table, const Verdict& verdict, Method method);

}  // namespace anoa
