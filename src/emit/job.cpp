#include "emit/job.hpp"

#include "base/monitor.hpp"
#include "base/text.hpp"
#include "emit/c_backend.hpp"
#include "emit/cxx_backend.hpp"

namespace anoa {

std::vector<OutputFile> emit_parser(const Job& job) {
  const Language language = traits_of(job.settings().backend).language;
  if (language == Language::c) return emit_c(job);
  if (language == Language::cxx) return emit_cxx(job);
  throw Failure(
      sformat("anoa does not generate {} parsers", traits_of(job.settings().backend).skeleton));
}

}  // namespace anoa
