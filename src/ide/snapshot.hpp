// One version of a file in an editor. Each part is computed when it is first asked for, on any
// thread.
#pragma once

#include <mutex>

#include "driver/compilation.hpp"
#include "ide/index.hpp"

namespace anoa {

enum class FileKind : std::uint8_t { grammar, scanner };

/// By the extension, if it is a usual one.
std::optional<FileKind> kind_of_file(std::string_view name);

class Snapshot {
 public:
  /// `request` must outlive it.
  Snapshot(FileKind kind, const std::string& name, std::string text, const Request& request)
      : kind_(kind), source_(name, std::move(text)), request_(request) {}
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  FileKind kind() const { return kind_; }
  const SourceFile& source() const { return source_; }
  const Request& request() const { return request_; }
  const FileIndex& index();
  /// Null unless the file is a grammar with no errors.
  const Spec* spec();
  /// Nothing unless the file is a grammar with no syntax errors.
  std::optional<std::string> formatted();

 private:
  const Notation& notation() const;

  FileKind kind_;
  SourceFile source_;
  const Request& request_;
  std::mutex index_mutex_;
  std::optional<FileIndex> index_;
  std::mutex spec_mutex_;
  std::optional<Compilation> compilation_;
};

}  // namespace anoa
