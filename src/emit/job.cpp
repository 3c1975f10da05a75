#include "emit/job.hpp"

#include "base/monitor.hpp"
#include "base/text.hpp"
#include "emit/c_backend.hpp"

namespace anoa {

std::vector<OutputFile> emit_parser(const Job& job) {
  if (job.settings().backend == Backend::c) return emit_c(job);
  throw Failure(
      sformat("anoa does not generate {} parsers", traits_of(job.settings().backend).skeleton));
}

}  // namespace anoa
