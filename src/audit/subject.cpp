#include "audit/subject.hpp"

#include <optional>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "os/process.hpp"

namespace anoa {
namespace {

/// So much of the start and of the end of an output is kept: std::regex recurses on its input.
constexpr std::size_t kKeptBytes = 4096;

std::string hexadecimal_line(std::string_view bytes) {
  return fmt::format("{:02x}\n",
                     fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
}

}  // namespace

class Subject::Child {
 public:
  explicit Child(const SubjectCommand& command)
      : command_(command),
        process_(command.words, command.serves ? ChildProcess::Errors::inherited
                                               : ChildProcess::Errors::with_output) {}

  Answer converse(std::string_view unsent) {
    output_.clear();
    const auto deadline = std::chrono::steady_clock::now() + command_.patience;
    while (std::chrono::steady_clock::now() < deadline) {
      if (command_.is_interrupted()) throw Failure("interrupted");
      if (unsent.empty() && !command_.serves) process_.close_input();
      // Asked first, so that what it wrote before its end is read.
      const std::optional<ChildProcess::End> end = process_.end();
      const bool has_read = process_.exchange(unsent, output_, !end);
      if (output_.size() > 2 * kKeptBytes) {
        output_.erase(kKeptBytes, output_.size() - (2 * kKeptBytes));
      }
      if (command_.serves && output_.ends_with('\n')) {
        return {trim(output_) == "ok" ? Answer::Kind::accepted : Answer::Kind::rejected, output_};
      }
      if (end && !has_read) return verdict(*end);
    }
    return {Answer::Kind::hung};
  }

 private:
  Answer verdict(const ChildProcess::End& end) const {
    if (!end.crash.empty()) return {Answer::Kind::crashed, end.crash};
    if (command_.serves) {
      return {Answer::Kind::crashed, sformat("exit status {} before its answer", end.status)};
    }
    return {end.status == 0 ? Answer::Kind::accepted : Answer::Kind::rejected, output_};
  }

  const SubjectCommand& command_;
  ChildProcess process_;
  std::string output_;
};

Subject::Subject(const SubjectCommand& command) : command_(command) {}
Subject::~Subject() = default;

Answer Subject::ask(std::string_view input) {
  if (!command_.serves) return Child(command_).converse(input);
  if (!child_) child_ = std::make_unique<Child>(command_);
  Answer answer = child_->converse(hexadecimal_line(input));
  if (answer.kind == Answer::Kind::crashed || answer.kind == Answer::Kind::hung) child_.reset();
  return answer;
}

}  // namespace anoa
