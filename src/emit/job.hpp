// What every back end generates from.
#pragma once

#include <vector>

#include "codegen/output.hpp"
#include "emit/file_names.hpp"
#include "front/spec.hpp"
#include "pack/packed_table.hpp"

namespace anoa {

struct Job {
  const Spec& spec;
  const PackedTable& packed;
  const FileNames& names;

  const Grammar& grammar() const { return spec.grammar; }
  const Settings& settings() const { return spec.settings; }
  const Options& options() const { return spec.options; }
  const Skeleton& skeleton() const { return *spec.settings.skeleton; }
  const SourceSet& sources() const { return *spec.sources; }
};

}  // namespace anoa
