#include "lsp/workspace.hpp"

#include "base/text.hpp"
#include "lsp/protocol.hpp"
#include "os/files.hpp"

namespace anoa {
namespace {

/// In a folder with more, as one of test cases may be, only open files are linked.
constexpr std::size_t kMostFilesBeside = 32;

std::string name_in_uri(const std::string& uri) {
  const std::string path = path_of_uri(uri).value_or(uri);
  return path.substr(path.rfind('/') + 1);
}

}  // namespace

Document::Document(std::string its_uri, FileKind its_kind, std::string text, const Request& request)
    : uri(std::move(its_uri)),
      name(name_in_uri(uri)),
      kind(its_kind),
      original(std::move(text)),
      lines(original),
      snapshot(kind, name, lines.text(), request) {}

SharedDocument Workspace::set(const std::string& uri, FileKind kind, std::string text) {
  if (text.size() > request_.limits.bytes) {
    close(uri);
    throw Failure(sformat("{} has more than {} bytes; --limit=bytes=N raises this limit",
                          name_in_uri(uri), request_.limits.bytes));
  }
  return open_[uri] = std::make_shared<Document>(uri, kind, std::move(text), request_);
}

SharedDocument Workspace::find(const std::string& uri) const {
  const auto found = open_.find(uri);
  if (found == open_.end()) throw Failure(sformat("{} is not open", uri));
  return found->second;
}

std::vector<SharedDocument> Workspace::beside(const Document& document, FileKind kind) {
  const std::optional<std::string> folder = path_of_uri(uri_beside(document.uri, ""));
  if (!folder) return {};
  std::map<std::string, SharedDocument> by_name;
  for (const auto& [uri, other] : open_) {
    if (other->kind == kind && path_of_uri(uri_beside(uri, "")) == folder)
      by_name[other->name] = other;
  }
  std::vector<std::string> names = files_in(*folder);
  std::erase_if(names, [&](const std::string& name) {
    return kind_of_file(name) != kind || by_name.contains(name);
  });
  if (names.size() > kMostFilesBeside) names.clear();
  if (saved_.size() > 2 * kMostFilesBeside) saved_.clear();
  for (const std::string& name : names) {
    try {
      std::string text = read_file(*folder + name, request_.limits.bytes);
      SharedDocument& saved = saved_[*folder + name];
      if (!saved || saved->original != text)
        saved = std::make_shared<Document>(uri_beside(document.uri, name), kind, std::move(text),
                                           request_);
      by_name[name] = saved;
    } catch (const Failure&) {
      continue;  // What cannot be read is not linked.
    }
  }
  std::vector<SharedDocument> documents;
  std::ranges::copy(by_name | std::views::values, std::back_inserter(documents));
  return documents;
}

std::vector<Mention> Workspace::tokens_in(Document& scanner, Document& grammar) {
  const FileIndex& index = grammar.snapshot.index();
  std::vector<Mention> mentions;
  for (const Span word : scanner.snapshot.index().code_words) {
    if (const EntityId token = index.token_in_code(scanner.snapshot.source().text(word)))
      mentions.push_back(
          {Span::between(word.end - index.entities[token].name.size(), word.end), token});
  }
  return mentions;
}

SharedDocument Workspace::grammar_for(Document& scanner) {
  if (scanner.kind != FileKind::scanner) return nullptr;
  SharedDocument best;
  std::size_t most = 0;
  for (const SharedDocument& grammar : beside(scanner, FileKind::grammar)) {
    const std::size_t count = tokens_in(scanner, *grammar).size();
    if (best && count <= most) continue;
    best = grammar;
    most = count;
  }
  return best;
}

std::optional<RequestTarget> Workspace::subject_at(const SharedDocument& document,
                                                   std::uint32_t offset) {
  if (const Mention* mention = document->snapshot.index().mention_at(offset))
    return RequestTarget{*mention, document};
  const SharedDocument grammar = grammar_for(*document);
  if (!grammar) return std::nullopt;
  for (const Mention& mention : tokens_in(*document, *grammar)) {
    if (mention.span.begin <= offset && offset <= mention.span.end)
      return RequestTarget{mention, grammar};
  }
  return std::nullopt;
}

std::vector<Occurrences> Workspace::occurrences_of(const RequestTarget& subject) {
  std::vector<Occurrences> all;
  const auto add = [&](const SharedDocument& document, const std::vector<Mention>& mentions) {
    Occurrences own{document};
    std::ranges::copy_if(mentions, std::back_inserter(own.mentions),
                         [&](const Mention& one) { return one.entity == subject.mention.entity; });
    if (!own.mentions.empty()) all.push_back(std::move(own));
  };
  const FileIndex& index = subject.home->snapshot.index();
  add(subject.home, index.mentions);
  if (index.entities[subject.mention.entity].kind != Entity::Kind::token) return all;
  for (const SharedDocument& scanner : beside(*subject.home, FileKind::scanner)) {
    if (grammar_for(*scanner) == subject.home) add(scanner, tokens_in(*scanner, *subject.home));
  }
  return all;
}

}  // namespace anoa
