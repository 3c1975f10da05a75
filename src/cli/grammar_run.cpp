#include "cli/grammar_run.hpp"

#include "os/files.hpp"
#include "os/process.hpp"
#include "os/terminal.hpp"

namespace anoa {

GrammarRun::GrammarRun(const std::string& path, GrammarOptions options)
    : options_(std::move(options)), compilation_(path, load(path), options_.request, progress_) {}

GrammarRun::~GrammarRun() { print_last_words(); }

void GrammarRun::finish_process(int status) {
  print_last_words();
  end_process(status);
}

void GrammarRun::print_last_words() {
  flush();
  if (options_.traces_time) print_error(progress_.times());
}

std::string GrammarRun::load(const std::string& path) {
  progress_.begin_phase("reading");
  return read_file(path, options_.request.limits.bytes);
}

void GrammarRun::flush() {
  progress_.erase();
  print_error(render(compilation_.sources(), compilation_.diagnostics(), options_.style));
  compilation_.diagnostics().forget_messages();
}

}  // namespace anoa
