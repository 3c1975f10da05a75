// Every JSON format. Each has a "format" number, and only gains members while that stays.
#pragma once

#include <string>

#include "explain/explanation.hpp"
#include "front/spec.hpp"
#include "lr/build.hpp"
#include "verify/proof.hpp"

namespace anoa {

std::string verdict_json(const Spec& spec, const Table& table, const Verdict& verdict,
                         Method method);

std::string explanations_json(const Spec& spec, const Table& table,
                              std::span<const Explanation> explanations);

}  // namespace anoa
