#include "os/process.hpp"

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "os/posix/descriptor.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header.

namespace anoa {
namespace {

#ifdef __EMSCRIPTEN__
constexpr auto kSpawn = posix_spawn;  // It always fails there, and `posix_spawnp` does not link.
#else
constexpr auto kSpawn = posix_spawnp;
#endif

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
      throw Failure(sformat("cannot make a pipe: {}", std::strerror(errno)));
    }
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
  Descriptor reader;
  Descriptor writer;
};

/// In a process group of its own, so that all that it starts can be ended with it. It inherits
/// no blocked or ignored signal, so that it behaves the same whoever started this program.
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
  const int failure = kSpawn(&id, words[0].c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw Failure(sformat("cannot run {}: {}", words[0], std::strerror(failure)));
  return id;
}

}  // namespace

struct ChildProcess::Handles {
  std::string name;
  Pipe in;
  Pipe out;
  pid_t id = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, Errors errors) {
  static std::mutex starting;  // Otherwise a child could inherit the pipes of another.
  const std::lock_guard lock(starting);
  handles_ = std::make_unique<Handles>();
  std::signal(SIGPIPE, SIG_IGN);  // A child may stop reading at any time.
  std::signal(SIGCHLD, SIG_DFL);  // If it stayed ignored, no exit status could be read.
  auto& [name, in, out, id] = *handles_;
  name = words[0];
  id = spawn(words, *in.reader, *out.writer, errors == Errors::with_output);
  in.reader.close();
  out.writer.close();
  fcntl(*in.writer, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  kill(-handles_->id, SIGKILL);
  waitpid(handles_->id, nullptr, 0);
}

void ChildProcess::close_input() { handles_->in.writer.close(); }

// The process stays unreaped, which keeps its group's id from being used again.
std::optional<ChildProcess::End> ChildProcess::end() const {
  siginfo_t end{};
  if (waitid(P_PID, handles_->id, &end, WEXITED | WNOHANG | WNOWAIT) != 0) {
    fail_to("wait for", handles_->name);
  }
  if (end.si_pid == 0) return std::nullopt;
  if (end.si_code == CLD_EXITED) return End{end.si_status};
  return End{0, sformat("signal {}, {}", end.si_status, strsignal(end.si_status))};
}

bool ChildProcess::exchange(std::string_view& unsent, std::string& received, bool may_wait) {
  constexpr int kTickMilliseconds = 10;
  constexpr std::size_t kBlockBytes = 4096;
  auto& [name, in, out, id] = *handles_;
  if (!out.reader && unsent.empty()) {
    if (may_wait) std::this_thread::sleep_for(std::chrono::microseconds(50));
    return false;
  }
  std::array<pollfd, 2> ends{
      {{unsent.empty() ? -1 : *in.writer, POLLOUT, 0}, {*out.reader, POLLIN, 0}}};
  poll(ends.data(), ends.size(), may_wait ? kTickMilliseconds : 0);
  if (ends[0].revents != 0) {
    const ssize_t count = write(*in.writer, unsent.data(), unsent.size());
    if (count >= 0) unsent.remove_prefix(count);
    if (count < 0 && errno == EPIPE) unsent = {};  // It has seen enough.
  }
  if (ends[1].revents == 0) return false;
  std::array<char, kBlockBytes> block{};
  const ssize_t count = read(*out.reader, block.data(), block.size());
  if (count == 0) out.reader.close();
  if (count > 0) received.append(block.data(), count);
  return count > 0;
}

CannotRun replace_process(std::span<char* const> words) {
  std::vector<char*> terminated(words.begin(), words.end());
  terminated.push_back(nullptr);
  execvp(terminated[0], terminated.data());
  return {errno == ENOENT, std::strerror(errno)};
}

void end_process(int status) { _exit(status); }

}  // namespace anoa
