#include "os/posix/transaction.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <map>

#include <fcntl.h>

#include "base/text.hpp"
#include "os/posix/linux.hpp"

#ifdef ANOA_LINUX
#include <sys/xattr.h>
#endif

namespace anoa {
namespace {

constexpr mode_t kPrivateMode = 0600;
constexpr mode_t kUsualMode = 0666;  // Less the umask.

std::array<timespec, 2> times_of(const struct stat& status) {
#ifdef __APPLE__
  return {status.st_atimespec, status.st_mtimespec};
#else
  return {status.st_atim, status.st_mtim};
#endif
}

#ifdef ANOA_LINUX
/// The extended attributes, which include access control lists.
std::map<std::string, std::string> attributes_of(int file) {
  const auto fetch = [](auto call) {
    std::string bytes(std::max<ssize_t>(call(nullptr, 0), 0), '\0');
    if (!bytes.empty()) bytes.resize(std::max<ssize_t>(call(bytes.data(), bytes.size()), 0));
    return bytes;
  };
  const std::string names =
      fetch([&](char* into, std::size_t size) { return flistxattr(file, into, size); });
  std::map<std::string, std::string> attributes;
  for (const std::string_view name : split(names, '\0')) {
    if (name.empty()) continue;
    const std::string key(name);
    attributes[key] = fetch(
        [&](char* into, std::size_t size) { return fgetxattr(file, key.c_str(), into, size); });
  }
  return attributes;
}

void copy_attributes(int from, int to) {
  for (const auto& [name, value] : attributes_of(from))
    fsetxattr(to, name.c_str(), value.data(), value.size(), 0);
}

bool have_same_attributes(int one, int other) { return attributes_of(one) == attributes_of(other); }
#else
void copy_attributes(int /*from*/, int /*to*/) {}
bool have_same_attributes(int /*one*/, int /*other*/) { return true; }
#endif

/// Whether `file` could be given all that `old` has but its bytes.
bool imitate(int file, int old, const struct stat& status) {
  return fchown(file, status.st_uid, status.st_gid) == 0 && fchmod(file, status.st_mode) == 0 &&
         have_same_attributes(file, old);
}

/// Empty if the file may only be written.
std::string first_bytes(int file, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(std::max<ssize_t>(pread(file, bytes.data(), count, 0), 0));
  return bytes;
}

bool write_at(int file, std::size_t offset, std::string_view text) {
  return lseek(file, static_cast<off_t>(offset), SEEK_SET) >= 0 && write_all(file, text);
}

}  // namespace

Descriptor Transaction::Change::open_temporary(mode_t mode) {
  const std::filesystem::path folder = std::filesystem::path(target).parent_path();
  for (int attempt = 0;; ++attempt) {
    const std::string name = folder / sformat(".anoa-{}-{}", getpid(), attempt);
    Descriptor out(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (out) temporary = name;
    if (out || errno != EEXIST) return out;
  }
}

void Transaction::Change::fill_temporary(Descriptor out) const {
  if (!out || !write_all(*out, text) || !out.close()) fail_to("write", path);
}

void Transaction::Change::drop_temporary() {
  if (!temporary.empty()) unlink(std::exchange(temporary, {}).c_str());
}

/// Leaves the end of a longer file, so that `undo` needs no room on the disk.
void Transaction::Change::overwrite() {
  const std::size_t common = std::min<std::size_t>(text.size(), old_status.st_size);
  overwritten = first_bytes(*old, common);
  // The file grows first: a full disk then shows before any old byte is lost.
  if (!write_at(*old, common, text.substr(common)) || !write_at(*old, 0, text.substr(0, common))) {
    fail_to("write", path);
  }
  // Over a network, a failure may show only when a descriptor is closed.
  if (!Descriptor(dup(*old)).close()) fail_to("write", path);
}

void Transaction::Change::undo() {
  drop_temporary();
  if (renamed && !old) unlink(target.c_str());
  if (renamed && old) {
    overwritten = first_bytes(*old, old_status.st_size);
    old = Descriptor(open(target.c_str(), O_WRONLY | O_CLOEXEC));
  }
  if (overwritten && ftruncate(*old, old_status.st_size) == 0) {
    write_at(*old, 0, *overwritten);
    // Otherwise make would take the old text for up to date.
    futimens(*old, times_of(old_status).data());
  }
}

Transaction::~Transaction() {
  for (Change& change : changes_) change.undo();
}

void Transaction::write(const std::string& path, const std::string& target, std::string_view text) {
  Change& change = changes_.emplace_back(Change{path, target, text});
  int old = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (old < 0 && errno == EACCES) old = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (old < 0 && errno == ENOENT) return change.fill_temporary(change.open_temporary(kUsualMode));
  change.old = Descriptor(old);
  if (old < 0 || fstat(old, &change.old_status) != 0) fail_to("write", path);
  if (change.old_status.st_nlink > 1) return;

  Descriptor out = change.open_temporary(kPrivateMode);
  if (out && imitate(*out, old, change.old_status)) return change.fill_temporary(std::move(out));
  change.drop_temporary();
}

void Transaction::create_like(const std::string& model, const std::string& target,
                              std::string_view text) {
  struct stat status{};
  const Descriptor original(open(model.c_str(), O_RDONLY | O_CLOEXEC));
  if (!original || fstat(*original, &status) != 0) fail_to("read", model);
  Change& change = changes_.emplace_back(Change{target, target, text});
  Descriptor out = change.open_temporary(kPrivateMode);
  if (out) {
    const bool same_group = fchown(*out, status.st_uid, status.st_gid) == 0 ||
                            fchown(*out, geteuid(), status.st_gid) == 0;
    copy_attributes(*original, *out);
    // What the model grants its group is not meant for another group.
    fchmod(*out, status.st_mode & (S_IRWXU | S_IRWXO | (same_group ? S_IRWXG : 0)));
  }
  change.fill_temporary(std::move(out));
}

void Transaction::level_times() const {
  const char* first = changes_.front().target.c_str();
  struct stat now{};
  if (utimensat(AT_FDCWD, first, nullptr, 0) != 0 || stat(first, &now) != 0) return;
  for (const Change& change : changes_) {
    utimensat(AT_FDCWD, change.target.c_str(), times_of(now).data(), 0);
  }
}

void Transaction::commit() {
  // What is most likely to fail comes first.
  for (Change& change : changes_) {
    if (change.temporary.empty()) change.overwrite();
  }
  for (std::size_t i = changes_.size(); i-- > 0;) {  // The first file appears last.
    Change& change = changes_[i];
    if (change.temporary.empty()) continue;
    change.renamed = rename(change.temporary.c_str(), change.target.c_str()) == 0;
    if (change.renamed) {
      change.temporary.clear();
    } else if (change.old) {  // It is a mount point, say.
      change.drop_temporary();
      change.overwrite();
    } else {
      fail_to("write", change.path);
    }
  }
  for (const Change& change : changes_) {
    if (change.overwritten && ftruncate(*change.old, std::ssize(change.text)) != 0) {
      fail_to("write", change.path);
    }
  }
  if (changes_.size() > 1) level_times();
  changes_.clear();
}

}  // namespace anoa
