// The tables of skeletons/c_family/scanner/words.c.
#pragma once

#include "codegen/template.hpp"
#include "emit/job.hpp"

namespace anoa {

/// Binds the flag `words`, and the names under `words.` if the first entry has a `WordPlan`.
void bind_c_words(const Job& job, Bindings& bindings);

}  // namespace anoa
