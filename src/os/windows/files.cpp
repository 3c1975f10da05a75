#include "os/files.hpp"

#include <deque>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "os/paths.hpp"
#include "os/signals.hpp"
#include "os/windows/handle.hpp"

namespace anoa {
namespace {

Handle open_file(const std::wstring& path, DWORD access, DWORD disposition) {
  return Handle(CreateFileW(path.c_str(), access,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// A new text beside its file. Unless it is kept, the file ends up as it was.
class Replacement {
 public:
  Replacement(const OutputFile& file, std::size_t number)
      : path_(file.path),
        text_(file.text),
        target_(wide(path_)),
        temporary_(wide(sformat("{}.anoa-{}-{}", path_, GetCurrentProcessId(), number))),
        old_(temporary_ + L"~") {}
  ~Replacement() {
    DeleteFileW(temporary_.c_str());
    if (is_in_place_ &&
        MoveFileExW(old_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING) == 0 &&
        GetLastError() == ERROR_FILE_NOT_FOUND)
      DeleteFileW(target_.c_str());
  }
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  void write() const {
    Handle out = open_file(temporary_, GENERIC_WRITE, CREATE_ALWAYS);
    if (!out || !write_all(*out, text_) || !out.close()) fail_to("write", path_);
  }

  /// `ReplaceFileW` keeps the old file's access rights and attributes.
  void put_in_place() {
    const bool exists = GetFileAttributesW(target_.c_str()) != INVALID_FILE_ATTRIBUTES;
    is_in_place_ = (exists ? ReplaceFileW(target_.c_str(), temporary_.c_str(), old_.c_str(), 0,
                                          nullptr, nullptr)
                           : MoveFileW(temporary_.c_str(), target_.c_str())) != 0;
    if (!is_in_place_) fail_to("write", path_);
  }

  void keep() {
    is_in_place_ = false;
    DeleteFileW(old_.c_str());
  }

 private:
  std::string path_;
  std::string_view text_;
  std::wstring target_;
  std::wstring temporary_;
  std::wstring old_;
  bool is_in_place_ = false;
};

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  std::error_code failure;
  if (std::filesystem::is_directory(path_from(path), failure))
    throw Failure(sformat("{} is a folder, not a file", path));
  const Handle file = path == "-" ? Handle() : open_file(wide(path), GENERIC_READ, OPEN_EXISTING);
  if (path != "-" && !file) fail_to("read", path);
  std::string bytes;
  while (bytes.size() <= limit) {
    const std::string more = read_some(file ? *file : GetStdHandle(STD_INPUT_HANDLE), path);
    if (more.empty()) return bytes;
    bytes += more;
  }
  throw Failure(
      sformat("{} has more than {} bytes; --limit=bytes=N raises this limit", path, limit));
}

void write_files(std::span<const OutputFile> files) {
  const HeldSignals held;
  std::deque<Replacement> replacements;
  for (const OutputFile& file : files) {
    if (const Handle device = open_file(wide(file.path), GENERIC_WRITE, OPEN_EXISTING);
        device && GetFileType(*device) != FILE_TYPE_DISK) {
      if (!write_all(*device, file.text)) fail_to("write", file.path);
    } else if (!device && GetLastError() != ERROR_FILE_NOT_FOUND) {
      fail_to("write", file.path);
    } else {
      replacements.emplace_front(file, replacements.size());
    }
  }
  // The first file comes last, and so is no older than the others.
  for (Replacement& one : replacements) one.write();
  for (Replacement& one : replacements) one.put_in_place();
  for (Replacement& one : replacements) one.keep();
}

void edit_file(const std::string& path, const std::string& backup,
               const std::function<std::string(std::string_view)>& edit) {
  if (path == "-") throw Failure("cannot update -, which is not a regular file");
  const std::string before = read_file(path, SIZE_MAX);
  write_files(std::array{OutputFile{path, edit(before)}, OutputFile{backup, before}});
}

bool same_file(const std::string& first, const std::string& second) {
  namespace fs = std::filesystem;
  std::error_code failure;
  if (fs::exists(path_from(first), failure))
    return fs::is_regular_file(path_from(first), failure) &&
           fs::equivalent(path_from(first), path_from(second), failure);
  const auto whole = [&](const std::string& path) {
    return fs::absolute(path_from(path), failure).lexically_normal().native();
  };
  return CompareStringOrdinal(whole(first).c_str(), -1, whole(second).c_str(), -1, TRUE) ==
         CSTR_EQUAL;
}

}  // namespace anoa
