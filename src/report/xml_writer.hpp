// Writes indented XML. Its caller escapes the text, so that a name is escaped only once.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>

namespace anoa {

class XmlWriter {
 public:
  /// One without a name is left out.
  struct Attribute {
    Attribute() = default;
    Attribute(std::string_view name, std::string_view value) : name(name), value(value) {}
    Attribute(std::string_view name, std::integral auto number)
        : name(name), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
  };
  using Attributes = std::initializer_list<Attribute>;

  /// An element whose children `fill()` writes.
  void parent(std::string_view tag, Attributes attributes, std::invocable auto fill) {
    open(tag, attributes);
    const std::size_t opened = text_.append(">\n").size();
    ++depth_;
    fill();
    --depth_;
    if (text_.size() == opened) {
      text_.replace(opened - 2, 2, "/>\n");
    } else {
      indent().append("</").append(tag).append(">\n");
    }
  }

  void leaf(std::string_view tag, Attributes attributes, std::string_view content = {}) {
    open(tag, attributes);
    if (content.empty()) {
      text_.append("/>\n");
    } else {
      text_.append(">").append(content).append("</").append(tag).append(">\n");
    }
  }

  std::string finish() && { return std::move(text_); }

 private:
  std::string& indent() { return text_.append(2 * depth_, ' '); }

  void open(std::string_view tag, Attributes attributes) {
    indent().append("<").append(tag);
    for (const auto& [name, value] : attributes) {
      if (!name.empty()) text_.append(" ").append(name).append("=\"").append(value).append("\"");
    }
  }

  std::string text_ = "<?xml version=\"1.0\"?>\n";
  std::size_t depth_ = 0;
};

}  // namespace anoa
