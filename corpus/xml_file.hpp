#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "core/error.hpp"

namespace sensemble {

/// Parsed XML, which needs no root element. Entities are left for the class Entities.
class XmlFile {
 public:
  /// `text` must outlive it.
  XmlFile(std::string_view text, Place start);

  pugi::xml_node root() const { return document_; }
  const std::string& name() const { return place_.file; }
  /// Ask in the order of the file, so that each byte is counted once.
  const Place& place_of(pugi::xml_node node) { return place_at(node.offset_debug()); }

 private:
  const Place& place_at(ptrdiff_t offset);

  std::string_view text_;
  Place place_;
  size_t counted_ = 0;
  pugi::xml_document document_;
};

}  // namespace sensemble
