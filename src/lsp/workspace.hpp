// The documents that the editor has open, and the files beside them.
#pragma once

#include "ide/snapshot.hpp"
#include "lsp/lines.hpp"

namespace anoa {

/// One version of a file.
struct Document {
  Document(std::string its_uri, FileKind its_kind, std::string text, const Request& request);

  const std::string uri;
  const std::string name;  // Without its folder.
  const FileKind kind;
  const std::string original;
  const Lines lines;
  Snapshot snapshot;
};
using SharedDocument = std::shared_ptr<Document>;

/// A name in a document, and what it names, which may be a token of the grammar beside it.
struct RequestTarget {
  Mention mention;
  SharedDocument home;
};

struct Occurrences {
  SharedDocument document;
  std::vector<Mention> mentions;
};

class Workspace {
 public:
  explicit Workspace(const Request& request) : request_(request) {}

  /// Throws `Failure` past the limit on a file's size.
  SharedDocument set(const std::string& uri, FileKind kind, std::string text);
  void close(const std::string& uri) { open_.erase(uri); }
  /// Throws `Failure` if it is not open.
  SharedDocument find(const std::string& uri) const;

  /// Of the grammars in a scanner's folder, the one whose tokens it names most. It may be null.
  SharedDocument grammar_for(Document& scanner);
  /// The tokens of `grammar` in the code of `scanner`.
  static std::vector<Mention> tokens_in(Document& scanner, Document& grammar);
  std::optional<RequestTarget> subject_at(const SharedDocument& document, std::uint32_t offset);
  std::vector<Occurrences> occurrences_of(const RequestTarget& subject);

 private:
  std::vector<SharedDocument> beside(const Document& document, FileKind kind);

  const Request& request_;
  std::map<std::string, SharedDocument> open_;
  std::map<std::string, SharedDocument> saved_;  // What `beside` has read lately.
};

}  // namespace anoa
