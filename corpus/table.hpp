#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "corpus/records.hpp"

namespace sensemble {

/// One document for each record. A target that has neither offsets nor marks gets an empty span.
Corpus corpus_of(std::vector<Record> records, const std::string& file, const Columns& columns);

}  // namespace sensemble
