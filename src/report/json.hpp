// Every JSON format. Each has a "format" number, and only gains members while that stays.
#pragma once

#include <string>

#include "explain/explanation.hpp"
#include "front/spec.hpp"
#include "lr/build.hpp"
#include "report/comparison.hpp"
#include "verify/proof.hpp"

namespace anoa {

std::string verdict_json(const Spec& spec, const Table& table, const Verdict& verdict,
                         Method method);

std::string explanations_json(const Spec& spec, const Table& table,
                              std::span<const Explanation> explanations);

std::string comparison_json(std::span<const MethodResult> results);

/// What `anoa parsecheck` has found.
struct AuditSummary {
  struct Finding {
    std::string file;
    std::optional<std::string> damaged;  // The input, if it is not the file's own text.
    std::string fault;
  };
  std::size_t audited = 0;
  std::size_t accepted = 0;
  std::vector<Finding> findings;
};

std::string audit_json(const AuditSummary& summary);

}  // namespace anoa
