#include "ide/scanner_index.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "emit/c_family/c_syntax.hpp"
#include "lex/read_lex_file.hpp"

namespace anoa {
namespace {

class ScannerIndexer {
 public:
  ScannerIndexer(const LexFile& file, const SourceFile& source) : source_(source) {
    for (const StartConditionInfo& condition : file.conditions) {
      const EntityId id =
          index_.entities.push_back({.kind = Entity::Kind::mode, .name = "INITIAL"});
      if (id.index() > 0)
        index_.entities[id] = {Entity::Kind::mode, source.text(condition.span), condition.span,
                               condition.span};
      conditions_[index_.entities[id].name] = id;
    }
    for (const std::vector<Span>* all : {&file.top_code, &file.definition_code, &file.entry_code}) {
      for (const Span code : *all) add_code(code);
    }
    for (const LexRule& rule : file.rules) {
      for (const Span code : rule.code_before) add_code(code);
      if (rule.action) add_code(*rule.action);
    }
    if (file.last_section) add_code(*file.last_section);
    index_.finish();
  }

  FileIndex build() && {
    for (const std::string_view line : split(source_.text(), '\n')) {
      const Span span = source_.span_of(line);
      const Region* code = index_.region_at(span.begin);
      if (!line.empty() && (code == nullptr || code->span.end == span.begin)) add_line(line);
    }
    index_.regions.insert(index_.regions.end(), directives_.begin(), directives_.end());
    for (const std::string_view name : pattern_uses_) {
      if (definitions_.contains(name))
        index_.mentions.push_back({source_.span_of(name), definitions_[name]});
    }
    index_.finish();
    return std::move(index_);
  }

 private:
  static bool is_in_name(char c) { return is_word_character(c) || c == '-'; }
  static std::string_view name_at(std::string_view text) {
    return text.substr(
        0, static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_name) - text.begin()));
  }

  void add_code(Span code) {
    if (!code.in_text() || code.size() == 0) return;
    index_.regions.push_back({code, Region::Kind::code});
    index_.blocks.push_back({code.begin, code.end - (source_.text(code).ends_with('\n') ? 1 : 0)});
    for (const std::string_view word : code_tokens(source_.text(code), kCCode)) {
      if (conditions_.contains(word)) {
        index_.mentions.push_back({source_.span_of(word), conditions_[word]});
      } else if (is_c_identifier(word)) {
        index_.code_words.push_back(source_.span_of(word));
      }
    }
  }

  /// A line that does not start within code.
  void add_line(std::string_view line) {
    const Span whole = source_.span_of(line);
    const bool is_directive = line.starts_with('%') && (!is_in_rules_ || line.starts_with("%%"));
    if (is_directive)
      directives_.push_back(
          {{whole.begin, whole.begin + static_cast<std::uint32_t>(
                                           std::min(line.find_first_of(" \t"), line.size()))},
           Region::Kind::directive});
    is_in_rules_ = is_in_rules_ || line.starts_with("%%");
    if (const std::string_view name = name_at(line); !is_in_rules_ && !name.empty()) {
      const Span span = source_.span_of(name);
      const EntityId id = index_.entities.push_back({Entity::Kind::pattern, name, span, whole});
      definitions_.try_emplace(name, id);
      index_.mentions.push_back({span, id});
    }
    for (std::size_t at = 1; at < line.size() && index_.region_at(whole.begin + at) == nullptr;
         ++at) {
      const std::string_view name = is_in_name(line[at - 1]) ? "" : name_at(line.substr(at));
      if (name.empty()) continue;
      const std::string_view after = line.substr(at + name.size(), 1);
      if (line[at - 1] == '{' && after == "}") pattern_uses_.push_back(name);
      const bool is_listed = is_in_rules_ && trim(line).starts_with('<') && at < line.find('>');
      if (conditions_.contains(name) &&
          (is_listed || index_.entities[conditions_[name]].definition == source_.span_of(name)))
        index_.mentions.push_back({source_.span_of(name), conditions_[name]});
    }
  }

  const SourceFile& source_;
  FileIndex index_;
  std::map<std::string_view, EntityId> conditions_;
  std::map<std::string_view, EntityId> definitions_;
  std::vector<std::string_view> pattern_uses_;
  std::vector<Region> directives_;
  bool is_in_rules_ = false;
};

}  // namespace

FileIndex index_scanner(SourceFile& source) {
  Diagnostics unheard;
  return ScannerIndexer(read_lex_file(source, {}, kCCode, unheard), source).build();
}

}  // namespace anoa
