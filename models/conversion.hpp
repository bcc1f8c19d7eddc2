#pragma once

#include <string>

#include "corpus/corpus.hpp"

namespace sensemble {

const Names& corpus_formats();
/// `format`, or if that is empty the one that the file's ending names.
std::string corpus_format(const std::string& format, const std::string& path);

/// Warns of what the format cannot hold. Every target needs its span.
std::string format_corpus(Corpus corpus, std::string_view format, const Warn& warn);

}  // namespace sensemble
