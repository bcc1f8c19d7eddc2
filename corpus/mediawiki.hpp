#pragma once

#include <string_view>

#include "corpus/corpus.hpp"

namespace sensemble {

bool looks_like_mediawiki(std::string_view start);

/// Reads a MediaWiki XML dump as a stream. A link's text is a target, and the article that it
/// leads to, past any redirect, is its sense (Mihalcea 2007). Links to disambiguation pages are no
/// targets. It keeps only the redirects and the paragraphs that have a target.
Corpus read_mediawiki(InputFile& file, const ReadSettings& settings);

}  // namespace sensemble
