#include "os/files.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/monitor.hpp"
#include "base/text.hpp"
#include "os/posix/descriptor.hpp"
#include "os/posix/transaction.hpp"

namespace anoa {
namespace {

/// Where the symbolic links at the end of `path` lead, whether or not a file is there.
std::string final_target(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  for (int hops = 0; hops < kMostLinks && !path.native().starts_with("/proc/"); ++hops) {
    std::error_code no_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

/// /dev/stdout leads into /proc, and is a stream even when it is redirected to a regular file.
bool is_stream(const std::string& target) {
  struct stat status{};
  return target.starts_with("/proc/") || target.starts_with("/dev/fd/") ||
         (stat(target.c_str(), &status) == 0 && !S_ISREG(status.st_mode));
}

void write_stream(const OutputFile& file, const std::string& target) {
  Descriptor out(target == "/proc/self/fd/1"
                     ? dup(STDOUT_FILENO)
                     : open(target.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!out || !write_all(*out, file.text) || !out.close()) fail_to("write", file.path);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor in(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!in || fstat(*in, &status) != 0) fail_to("read", path);
  if (S_ISDIR(status.st_mode)) throw Failure(sformat("{} is a folder, not a file", path));

  constexpr std::size_t kFirstGuess = 4096;
  std::string bytes;
  std::size_t size = 0;
  for (auto expected = static_cast<std::size_t>(status.st_size);
       std::max(size, expected) <= limit;) {
    if (size == bytes.size()) bytes.resize(std::max({expected + 1, 2 * size, kFirstGuess}));
    const ssize_t count = read(*in, bytes.data() + size, bytes.size() - size);
    if (count < 0 && !can_retry(*in, POLLIN)) fail_to("read", path);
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
    if (is_stream(target)) {
      write_stream(file, target);  // It may block, so it must not be done with signals held.
    } else {
      regular.emplace_back(&file, std::move(target));
    }
  }
  Transaction transaction;
  for (const auto& [file, target] : regular) transaction.write(file->path, target, file->text);
  transaction.commit();
}

void edit_file(const std::string& path, const std::string& backup,
               const std::function<std::string(std::string_view)>& edit) {
  std::signal(SIGXFSZ, SIG_IGN);
  const std::string target = final_target(path);
  if (path == "-" || is_stream(target)) {
    throw Failure(sformat("cannot update {}, which is not a regular file", path));
  }
  const std::string before = read_file(path, SIZE_MAX);
  const std::string after = edit(before);
  Transaction transaction;
  if (access(path.c_str(), W_OK) == 0) {
    transaction.write(path, target, after);
  } else {
    transaction.create_like(path, target, after);
  }
  transaction.create_like(path, backup, before);
  transaction.commit();
}

bool same_file(const std::string& first, const std::string& second) {
  namespace fs = std::filesystem;
  std::error_code failure;
  if (fs::exists(first, failure)) {
    return fs::is_regular_file(first, failure) && fs::equivalent(first, second, failure);
  }
  const fs::path one = fs::absolute(final_target(first), failure);
  const fs::path other = fs::absolute(final_target(second), failure);
  return one.filename() == other.filename() &&
         fs::equivalent(one.parent_path(), other.parent_path(), failure);
}

}  // namespace anoa
