#pragma once

// Corpora as text that parse_corpus() reads back. Every target needs its span.

#include <string>

#include "corpus/corpus.hpp"

namespace sensemble {

std::string as_senseval_xml(const Corpus& corpus);

/// Needs each document's tokens, with every target and satellite as one.
std::string as_conllu(const Corpus& corpus);

/// CSV or TSV.
std::string as_table(const Corpus& corpus, char separator);
std::string as_json_lines(const Corpus& corpus);

}  // namespace sensemble
