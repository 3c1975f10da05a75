#include "emit/job.hpp"

#include "emit/c_backend.hpp"
#include "emit/cxx_backend.hpp"
#include "emit/go_backend.hpp"
#include "emit/python_backend.hpp"

namespace anoa {

std::vector<OutputFile> emit_parser(const Job& job, Diagnostics& diagnostics) {
  switch (traits_of(job.settings().backend).language) {
    case Language::c: return emit_c(job, diagnostics);
    case Language::cxx: return emit_cxx(job, diagnostics);
    case Language::go: return {emit_go(job, diagnostics)};
    case Language::python: return {emit_python(job, diagnostics)};
  }
  return {};
}

}  // namespace anoa
