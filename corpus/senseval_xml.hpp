#pragma once

#include <string>
#include <string_view>

#include "corpus/corpus.hpp"
#include "corpus/xml_file.hpp"

namespace sensemble {

/// The encoding that an XML declaration names, or nothing.
std::string declared_encoding(std::string_view bytes);

/// Reads a Senseval lexical sample: one document for each instance.
Corpus read_senseval_xml(XmlFile& xml);

}  // namespace sensemble
