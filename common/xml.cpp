#include "common/xml.h"

#include <boost/nowide/utf/utf.hpp>
#include <iterator>

#include "common/error.h"

namespace evomut::xml {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;
using Point = boost::nowide::utf::code_point;

constexpr Point kFirstEscape = 0xF700;

bool is_escape(Point point) { return point >= kFirstEscape && point < kFirstEscape + 0x100; }

/// Parsers drop a carriage return, so it is escaped too.
bool stands_for_itself(Point point) {
  if (point < ' ') return point == '\t' || point == '\n';
  return boost::nowide::utf::is_valid_codepoint(point) && point != 0xFFFE && point != 0xFFFF &&
         !is_escape(point);
}

std::string escape(std::string_view bytes) {
  std::string text;
  for (const char* at = bytes.begin(); at != bytes.end();) {
    const char* const start = at;
    Point point = Utf8::decode(at, bytes.end());
    if (!stands_for_itself(point)) {
      point = kFirstEscape + static_cast<unsigned char>(*start);
      at = start + 1;
    }
    Utf8::encode(point, std::back_inserter(text));
  }
  return text;
}

std::string unescape(std::string_view text) {
  std::string bytes;
  for (const char* at = text.begin(); at != text.end();) {
    const char* const start = at;
    const Point point = Utf8::decode(at, text.end());
    if (is_escape(point)) {
      bytes += static_cast<char>(point - kFirstEscape);
    } else {
      bytes.append(start, at);
    }
  }
  return bytes;
}

}  // namespace

void set(pugi::xml_node element, const char* attribute, std::string_view bytes) {
  element.append_attribute(attribute) = escape(bytes).c_str();
}

void set(pugi::xml_node element, const char* attribute, long long number) {
  element.append_attribute(attribute) = number;
}

void set_decimal(pugi::xml_node element, const char* attribute, double number) {
  constexpr int digits = 6;
  element.append_attribute(attribute).set_value(number, digits);
}

void set_content(pugi::xml_node element, std::string_view bytes) {
  element.text() = escape(bytes).c_str();
}

std::string get(pugi::xml_node element, const char* attribute) {
  return unescape(element.attribute(attribute).value());
}

std::string content(pugi::xml_node element) { return unescape(element.child_value()); }

std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

std::string to_text(const pugi::xml_document& document) {
  struct Writer : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
      text.append(static_cast<const char*>(data), size);
    }
    std::string text;
  } writer;
  document.save(writer, "  ");
  return std::move(writer.text);
}

pugi::xml_document parse(std::string_view text, std::string_view root, const std::string& source) {
  pugi::xml_document document;
  const auto result = document.load_buffer(text.data(), text.size(),
                                           pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (result && local_name(document.document_element()) == root) return document;
  const std::string found =
      text.empty() ? "it is empty"
      : result     ? "it holds <" + std::string(document.document_element().name()) + ">"
                   : result.description() + (" at byte " + std::to_string(result.offset));
  throw Error(Exit::usage, source + " is not a <" + std::string(root) + "> document: " + found);
}

}  // namespace evomut::xml
