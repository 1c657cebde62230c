#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

/// XML whose values are any bytes. A byte that XML cannot hold, such as a control character or one
/// that is not UTF-8, is written as the private-use character U+F700 plus its value.
namespace evomut::xml {

void set(pugi::xml_node element, const char* attribute, std::string_view bytes);
void set(pugi::xml_node element, const char* attribute, long long number);
void set_decimal(pugi::xml_node element, const char* attribute, double number);
void set_content(pugi::xml_node element, std::string_view bytes);

/// Empty if the attribute is missing.
std::string get(pugi::xml_node element, const char* attribute);
std::string content(pugi::xml_node element);

/// An element's name without its namespace prefix.
std::string_view local_name(pugi::xml_node element);

std::string to_text(const pugi::xml_document& document);

/// Throws Error with Exit::usage, naming `source`, unless the text is XML with this root element.
pugi::xml_document parse(std::string_view text, std::string_view root, const std::string& source);

}  // namespace evomut::xml
