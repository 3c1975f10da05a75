// Takes any bytes from the grammar reader through to code generation. Only `Failure` may end that.

#include "emit/job.hpp"
#include "front/read_spec.hpp"
#include "lr/build.hpp"
#include "source/render.hpp"

namespace anoa {
namespace {

void generate(std::string bytes) {
  constexpr std::size_t kMostStates = 2000;
  // The size chooses what a command line would.
  const std::size_t choice = bytes.size();
  WarningOptions warnings;
  warnings.apply("everything");
  Diagnostics diagnostics(warnings);
  SourceFile source("fuzz.y", bytes);
  Settings settings;
  if (choice % 7 == 0) {
    settings.persona = Persona::goyacc;
    settings.language = {"go"};
  }
  const std::optional<Spec> spec = read_spec(source, settings, diagnostics, Monitor::none());
  render(source, diagnostics, {});
  apply_fix_its(source, bytes, fix_its_of(diagnostics));
  if (!spec || diagnostics.failed()) return;
  TableOptions options{.method = kMethods[choice % std::size(kMethods)], .budget = {kMostStates}};
  if (spec->settings.generalized()) options.parsing = Parsing::generalized;
  const Table table = build_table(spec->grammar, options);
  emit_parser({*spec, pack(table), name_files(source.name(), spec->settings)}, diagnostics);
}

}  // namespace
}  // namespace anoa

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    anoa::generate({data, data + size});
  } catch (const anoa::Failure&) {
    return -1;  // Past a limit, and so of no use in the corpus.
  } catch (const anoa::VersionTooOld&) {
    return 0;
  }
  return 0;
}
