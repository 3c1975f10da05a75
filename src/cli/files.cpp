#include "cli/files.hpp"

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"

namespace anoa {
namespace {

[[noreturn]] void fail(std::string_view verb, std::string_view path) {
  throw Failure(sformat("cannot {} {}: {}", verb, path, std::strerror(errno)));
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

/// Where the symbolic links at the end of `path` lead, whether or not a file is there.
std::string final_target(std::string path) {
  constexpr int kMostLinks = 40;
  std::array<char, PATH_MAX> target;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  for (int hops = 0; hops < kMostLinks && !path.starts_with("/proc/"); ++hops) {
    const ssize_t length = readlink(path.c_str(), target.data(), target.size());
    if (length <= 0) break;
    path.resize(target[0] == '/' ? 0 : path.size() - base_name(path).size());
    path.append(target.data(), length);
  }
  return path;
}

/// Temporary files that are removed unless they are committed. Signals wait until then.
class Transaction {
 public:
  Transaction() = default;
  ~Transaction() {
    for (const Staged& file : staged_) unlink(file.temporary.c_str());
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void stage(const OutputFile& file, const std::string& target, const struct stat* old) {
    if (old != nullptr && access(target.c_str(), W_OK) != 0) fail("write", file.path);
    const std::string folder = target.substr(0, target.size() - base_name(target).size());
    for (std::size_t attempt = staged_.size();; ++attempt) {
      const std::string temporary = sformat("{}.anoa-{}-{}", folder, getpid(), attempt);
      Descriptor out(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
      if (!out && errno == EEXIST) continue;
      if (!out) fail("write", file.path);
      staged_.push_back({temporary, target});
      if (old != nullptr) fchmod(*out, old->st_mode);
      if (!write_all(*out, file.text) || !out.close()) fail("write", file.path);
      return;
    }
  }

  void commit() {
    for (; !staged_.empty(); staged_.pop_back()) {
      const Staged& file = staged_.back();
      if (rename(file.temporary.c_str(), file.target.c_str()) != 0) fail("write", file.target);
    }
  }

 private:
  struct Staged {
    std::string temporary;
    std::string target;
  };
  HeldSignals held_;
  std::vector<Staged> staged_;
};

/// /dev/stdout leads into /proc, and is a stream even when it is redirected to a regular file.
bool is_stream(const std::string& target) {
  struct stat status{};
  return target.starts_with("/proc/") || target.starts_with("/dev/fd/") ||
         (stat(target.c_str(), &status) == 0 && !S_ISREG(status.st_mode));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor in(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!in || fstat(*in, &status) != 0) fail("read", path);
  if (S_ISDIR(status.st_mode)) throw Failure(sformat("{} is a folder, not a file", path));

  constexpr std::size_t kFirstGuess = 4096;
  std::string bytes;
  std::size_t size = 0;
  for (auto expected = static_cast<std::size_t>(status.st_size);
       std::max(size, expected) <= limit;) {
    if (size == bytes.size()) bytes.resize(std::max({expected + 1, 2 * size, kFirstGuess}));
    const ssize_t count = read(*in, bytes.data() + size, bytes.size() - size);
    if (count < 0 && errno != EINTR) fail("read", path);
    if (count > 0) size += count;
    if (count != 0) continue;
    bytes.resize(size);
    return bytes;
  }
  throw Failure(
      sformat("{} has more than {} bytes; --limit=bytes=N raises this limit", path, limit));
}

void write_files(std::span<const OutputFile> files) {
  std::signal(SIGXFSZ, SIG_IGN);  // A write past the size limit then fails like any other.
  std::vector<std::pair<const OutputFile*, std::string>> regular;
  for (const OutputFile& file : files) {
    std::string target = final_target(file.path);
    if (!is_stream(target)) {
      regular.emplace_back(&file, std::move(target));
      continue;
    }
    Descriptor out(target == "/proc/self/fd/1"
                       ? dup(STDOUT_FILENO)
                       : open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!out || !write_all(*out, file.text) || !out.close()) fail("write", file.path);
  }
  Transaction transaction;
  for (const auto& [file, target] : regular) {
    struct stat old{};
    transaction.stage(*file, target, stat(target.c_str(), &old) == 0 ? &old : nullptr);
  }
  transaction.commit();
}

bool same_file(const std::string& first, const std::string& second) {
  struct stat one{};
  struct stat other{};
  if (stat(first.c_str(), &one) != 0 || stat(second.c_str(), &other) != 0) return first == second;
  return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) fail("write", "standard output");
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace anoa
