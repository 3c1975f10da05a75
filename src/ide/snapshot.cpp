#include "ide/snapshot.hpp"

#include "format/format.hpp"
#include "front/choose_target.hpp"
#include "ide/grammar_index.hpp"
#include "ide/scanner_index.hpp"
#include "syntax/parser.hpp"

namespace anoa {

std::optional<FileKind> kind_of_file(std::string_view name) {
  const auto has = [&](std::string_view extension) { return name.ends_with(extension); };
  if (std::ranges::any_of(std::array{".y", ".yy", ".ypp", ".yxx", ".y++"}, has))
    return FileKind::grammar;
  if (std::ranges::any_of(std::array{".l", ".ll", ".lpp", ".lxx", ".l++", ".lex", ".flex"}, has))
    return FileKind::scanner;
  return std::nullopt;
}

const Notation& Snapshot::notation() const {
  return language_to_read(source_, request_.settings).dialect.notation;
}

const FileIndex& Snapshot::index() {
  const std::lock_guard lock(index_mutex_);
  if (index_) return *index_;
  if (kind_ == FileKind::scanner) return index_.emplace(index_scanner(source_));
  Diagnostics unheard;
  return index_.emplace(index_grammar(parse_grammar(source_, notation(), unheard), source_));
}

const Spec* Snapshot::spec() {
  if (kind_ != FileKind::grammar) return nullptr;
  const std::lock_guard lock(spec_mutex_);
  if (!compilation_) {
    Request request = request_;
    request.settings.untangles = false;
    compilation_.emplace(source_.name(), std::string(source_.text()), std::move(request));
  }
  return compilation_->has_spec() ? &compilation_->spec() : nullptr;
}

std::optional<std::string> Snapshot::formatted() {
  Diagnostics unheard;
  SourceFile copy(source_.name(), std::string(source_.text()));  // Reading `#line` changes it.
  return kind_ == FileKind::grammar ? format_grammar(copy, notation(), {}, unheard) : std::nullopt;
}

}  // namespace anoa
