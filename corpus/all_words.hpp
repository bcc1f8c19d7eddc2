#pragma once

// Corpora of running text in which most words are targets.

#include <string>
#include <string_view>

#include "corpus/corpus.hpp"
#include "corpus/xml_file.hpp"

namespace sensemble {

bool looks_like_semcor(std::string_view text);
/// SemCor's own SGML. Names, and tags that WordNet 3.0 has no sense for, are counted as left out.
Corpus parse_semcor(std::string_view text, const std::string& file);

bool is_unified_xml(const XmlFile& xml);
/// The format of Raganato, Camacho-Collados and Navigli (2017).
Corpus read_unified_xml(XmlFile& xml);

}  // namespace sensemble
