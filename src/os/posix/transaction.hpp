// Changing several regular files, all of them or none.
//
// A text is written to a temporary file, which is renamed once all are whole. Where that would
// lose the file's hard links, owner or attributes, or its folder forbids it, the file is
// overwritten instead, and a failure puts its old bytes back. Signals wait until the end.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include <sys/stat.h>

#include "os/posix/descriptor.hpp"
#include "os/signals.hpp"

namespace anoa {

/// Its functions throw `Failure`. The texts must outlive it.
class Transaction {
 public:
  Transaction() = default;
  /// Undoes everything, unless `commit` has returned.
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  /// Plans to do what opening `path` and writing would. `target` is where its links lead.
  void write(const std::string& path, const std::string& target, std::string_view text);

  /// Plans a new file at `target`, in place of whatever has that name. It gets the mode of
  /// `model` and, as far as is allowed, its owner and attributes.
  void create_like(const std::string& model, const std::string& target, std::string_view text);

  /// Gives all files one time of modification. One that is another user's stays no newer than
  /// the first file.
  void commit();

 private:
  struct Change {
    std::string path;  // For messages.
    std::string target;
    std::string_view text;
    std::string temporary;  // Empty if there is none, or no longer.
    bool renamed = false;
    Descriptor old;  // The file that was there, open for writing.
    struct stat old_status{};
    std::optional<std::string> overwritten;  // Its bytes, once writing over them has begun.

    Descriptor open_temporary(mode_t mode);
    void fill_temporary(Descriptor out) const;
    void drop_temporary();
    void overwrite();
    void undo();
  };

  void level_times() const;

  HeldSignals held_;
  std::deque<Change> changes_;
};

}  // namespace anoa
