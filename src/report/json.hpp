// Every JSON format. Each has a "format" number, and only gains members while that stays.
#pragma once

#include <string>

#include "front/spec.hpp"
#include "lr/build.hpp"
#include "verify/proof.hpp"

namespace anoa {

std::string verdict_json(const Spec& spec, const Table& table, const Verdict& verdict,
                         Method method);

}  // namespace anoa
