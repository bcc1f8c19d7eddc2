#pragma once

#include <pugixml.hpp>

#include "corpus/document.hpp"
#include "corpus/entities.hpp"

namespace sensemble {

/// Element and attribute names match in any letter case, as in SGML.
bool is_element(pugi::xml_node node, const char* name);
std::string attribute(pugi::xml_node node, const char* name, const Entities& entities);

/// Turns a `<context>` into the document's text and given tokens, and the target's spans.
void read_context(pugi::xml_node context, const Entities& entities, Document& document,
                  Target& target);

}  // namespace sensemble
