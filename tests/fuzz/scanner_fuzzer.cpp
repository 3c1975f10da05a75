// Takes any bytes, as a `.l` file, through the pipeline that users run. Only `Failure` may end
// that, and the file must give the same scanner when it is saved with CRLF and a byte order mark.

#include <cstdlib>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "driver/scanner.hpp"
#include "ide/snapshot.hpp"
#include "source/render.hpp"

namespace anoa {
namespace {

/// All that the user would see.
std::string outcome_of(const std::string& bytes, std::size_t choice) {
  constexpr std::size_t kMostParts = 2000;
  LexSettings settings{.caseless = choice % 3 == 0, .lex_compatible = choice % 7 == 0};
  settings.limits = {.pattern_parts = kMostParts, .dfa = {.states = kMostParts}};
  settings.header_path = "fuzz.h";
  settings.reports_backing_up = settings.reports_performance = settings.reports_states = true;
  const ScannerResult result = generate_scanner({{"fuzz.l", bytes}}, settings);
  std::string all = render(result.sources, result.diagnostics, {}) + result.standard_output;
  for (const OutputFile& file : result.files) all += file.text;
  return all + result.remarks;
}

void generate(const std::string& bytes) {
  const std::string outcome = outcome_of(bytes, bytes.size());
  const Request request;
  Snapshot(FileKind::scanner, "fuzz.l", bytes, request).index();
  if (bytes.find('\r') != std::string::npos || bytes.starts_with(kByteOrderMark)) return;
  const std::string saved = std::string(kByteOrderMark) + replace_all(bytes, "\n", "\r\n");
  if (outcome_of(saved, bytes.size()) != outcome) std::abort();
}

}  // namespace
}  // namespace anoa

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    anoa::generate({data, data + size});
  } catch (const anoa::Failure&) {
    return -1;  // Not text, and so of no use in the corpus.
  }
  return 0;
}
