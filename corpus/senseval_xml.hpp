#pragma once

#include <string>
#include <string_view>

#include "corpus/corpus.hpp"

namespace sensemble {

/// The encoding that an XML declaration names, or nothing.
std::string declared_encoding(std::string_view bytes);

/// Reads a Senseval lexical sample: one document for each instance.
Corpus parse_senseval_xml(std::string_view text, const std::string& file);

}  // namespace sensemble
