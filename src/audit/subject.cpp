#include "audit/subject.hpp"

#include <array>
#include <cstring>
#include <optional>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include "base/descriptor.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

/// So much of the start and of the end of an output is kept: std::regex recurses on its input.
constexpr std::size_t kKeptBytes = 4096;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw Failure(sformat("cannot make a pipe: {}", std::strerror(errno)));
    }
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
  Descriptor reader;
  Descriptor writer;
};

/// In a process group of its own, so that all that it starts can be ended with it. It inherits
/// no blocked or ignored signal, so that it behaves the same whoever started the audit.
pid_t spawn(std::vector<std::string> words, int input, int output, bool with_errors) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  if (with_errors) {
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  } else if (fcntl(STDERR_FILENO, F_GETFD) != 0) {  // It is closed, or would be.
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  pid_t id = 0;
  const int failure =
      posix_spawnp(&id, words[0].c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw Failure(sformat("cannot run {}: {}", words[0], std::strerror(failure)));
  return id;
}

std::string hexadecimal_line(std::string_view bytes) {
  return fmt::format("{:02x}\n",
                     fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
}

}  // namespace

class Subject::Child {
 public:
  explicit Child(const SubjectCommand& command)
      : command_(command), id_(spawn(command.words, *in_.reader, *out_.writer, !command.serves)) {
    in_.reader.close();
    out_.writer.close();
    fcntl(*in_.writer, F_SETFL, O_NONBLOCK);
  }
  ~Child() {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  Answer converse(std::string_view unsent) {
    output_.clear();
    const auto deadline = std::chrono::steady_clock::now() + command_.patience;
    while (std::chrono::steady_clock::now() < deadline) {
      if (command_.is_interrupted()) throw Failure("interrupted");
      if (unsent.empty() && !command_.serves) in_.writer.close();
      // Asked first, so that what it wrote before its end is read.
      const std::optional<siginfo_t> end = ending();
      const bool has_read = exchange(unsent, end.has_value());
      if (command_.serves && output_.ends_with('\n')) {
        return {trim(output_) == "ok" ? Answer::Kind::accepted : Answer::Kind::rejected, output_};
      }
      if (end && !has_read) return verdict(*end);
    }
    return {Answer::Kind::hung};
  }

 private:
  /// The process stays unreaped, which keeps its group's id from being used again.
  std::optional<siginfo_t> ending() const {
    siginfo_t end{};
    if (waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) != 0)
      fail_to("wait for", command_.words[0]);
    return end.si_pid == 0 ? std::nullopt : std::optional(end);
  }

  /// Writes and reads what it can, and returns whether it has read anything.
  bool exchange(std::string_view& unsent, bool has_ended) {
    constexpr int kTickMilliseconds = 10;
    if (!out_.reader && unsent.empty()) {
      if (!has_ended) std::this_thread::sleep_for(std::chrono::microseconds(50));
      return false;
    }
    std::array<pollfd, 2> ends{
        {{unsent.empty() ? -1 : *in_.writer, POLLOUT, 0}, {*out_.reader, POLLIN, 0}}};
    poll(ends.data(), ends.size(), has_ended ? 0 : kTickMilliseconds);
    if (ends[0].revents != 0) {
      const ssize_t count = write(*in_.writer, unsent.data(), unsent.size());
      if (count >= 0) unsent.remove_prefix(count);
      if (count < 0 && errno == EPIPE) unsent = {};  // It has seen enough.
    }
    if (ends[1].revents == 0) return false;
    std::array<char, kKeptBytes> block{};
    const ssize_t count = read(*out_.reader, block.data(), block.size());
    if (count == 0) out_.reader.close();
    if (count <= 0) return false;
    output_.append(block.data(), count);
    if (output_.size() > 2 * kKeptBytes) {
      output_.erase(kKeptBytes, output_.size() - (2 * kKeptBytes));
    }
    return true;
  }

  Answer verdict(const siginfo_t& end) const {
    if (end.si_code != CLD_EXITED) {
      return {Answer::Kind::crashed,
              sformat("signal {}, {}", end.si_status, strsignal(end.si_status))};
    }
    if (command_.serves) {
      return {Answer::Kind::crashed, sformat("exit status {} before its answer", end.si_status)};
    }
    return {end.si_status == 0 ? Answer::Kind::accepted : Answer::Kind::rejected, output_};
  }

  const SubjectCommand& command_;
  Pipe in_;
  Pipe out_;
  pid_t id_;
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
