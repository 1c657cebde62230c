#include "mutator/report/mutant_xml.h"

#include <algorithm>

#include "common/error.h"
#include "common/quantity.h"
#include "common/xml.h"

namespace evomut {
namespace {

Edit parse_edit(pugi::xml_node element, const std::string& file) {
  const auto begin = parse_integer(xml::get(element, "begin"));
  const auto end = parse_integer(xml::get(element, "end"), begin);
  return {file,
          {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)},
          xml::content(element)};
}

MutantDocument parse_root(pugi::xml_node root) {
  MutantDocument document{.project = xml::get(root, "project")};
  if (document.project.empty()) throw Error(Exit::usage, "it names no project");

  Mutant& mutant = document.mutant;
  const pugi::xml_node id = root.child("id");
  mutant.id = {xml::get(id, "operator"), id.attribute("location").as_int(),
               id.attribute("attribute").as_int(), xml::get(id, "file")};
  const pugi::xml_node change = root.child("change");
  mutant.start = {change.attribute("line").as_int(1), change.attribute("column").as_int(1)};
  mutant.change = xml::content(change);
  for (const pugi::xml_node file : root.children("file")) {
    const std::string path = xml::get(file, "path");
    document.hashes[path] = xml::get(file, "hash");
    for (const pugi::xml_node edit : file.children("edit")) {
      mutant.edits.push_back(parse_edit(edit, path));
    }
  }

  std::ranges::stable_sort(mutant.edits, [](const Edit& a, const Edit& b) {
    return std::tie(a.file, a.span) < std::tie(b.file, b.span);
  });
  const auto overlap = std::ranges::adjacent_find(mutant.edits, [](const Edit& a, const Edit& b) {
    return a.file == b.file && a.span.end > b.span.begin;
  });
  if (overlap != mutant.edits.end()) {
    throw Error(Exit::usage, "its edits of " + overlap->file + " overlap");
  }
  return document;
}

}  // namespace

std::string to_xml(const MutantDocument& document) {
  const Mutant& mutant = document.mutant;
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("mutant");
  xml::set(root, "project", document.project.string());
  if (!mutant.id.op.empty()) {
    set_id(root.append_child("id"), mutant.id);
    const pugi::xml_node change = root.append_child("change");
    xml::set(change, "line", mutant.start.line);
    xml::set(change, "column", mutant.start.column);
    xml::set_content(change, mutant.change);
  }
  for (const auto& [path, hash] : document.hashes) {
    pugi::xml_node file = root.append_child("file");
    xml::set(file, "path", path);
    xml::set(file, "hash", hash);
    for (const Edit& edit : mutant.edits) {
      if (edit.file != path) continue;
      const pugi::xml_node element = file.append_child("edit");
      xml::set(element, "begin", edit.span.begin);
      xml::set(element, "end", edit.span.end);
      xml::set_content(element, edit.text);
    }
  }
  return xml::to_text(tree);
}

MutantDocument parse_mutant(std::string_view text, const std::string& source) {
  const pugi::xml_document tree = xml::parse(text, "mutant", source);
  try {
    return parse_root(tree.document_element());
  } catch (const Error& error) {
    throw Error(Exit::usage,
                source + " is damaged: " + error.what() + ". Make it again with apply");
  }
}

std::string to_xml(const std::vector<WrittenMutant>& written) {
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("written");
  for (const WrittenMutant& mutant : written) {
    const pugi::xml_node element = root.append_child("mutant");
    set_id(element, mutant.id);
    xml::set(element, "path", mutant.path);
  }
  return xml::to_text(tree);
}

void set_id(pugi::xml_node element, const MutantId& id) {
  xml::set(element, "operator", id.op);
  xml::set(element, "location", id.location);
  xml::set(element, "attribute", id.attribute);
  xml::set(element, "file", id.file);
}

}  // namespace evomut
