// What every back end generates from.
#pragma once

#include <vector>

#include "emit/output.hpp"
#include "pack/packed_table.hpp"

namespace anoa {

struct Job {
  const Spec& spec;
  const PackedTable& packed;
  const FileNames& names;

  const Grammar& grammar() const { return spec.grammar; }
  const Settings& settings() const { return spec.settings; }
  const Variables& variables() const { return spec.settings.variables; }
};

/// The parser, and its headers if it has any.
std::vector<OutputFile> emit_parser(const Job& job, Diagnostics& diagnostics);

}  // namespace anoa
