#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.hpp"

namespace sensemble {

bool looks_like_conllu(std::string_view text);

/// Each sentence is a document, unless `# newdoc` comments group them. Targets are the words with
/// `Sense=` in MISC or, if there is none, those that `is_target` accepts.
Corpus parse_conllu(std::string_view text, const std::string& file,
                    const std::function<bool(const Lemma&)>& is_target = {});

/// The sentences of CoNLL-U files, for training or scoring an annotator.
std::vector<Document> read_treebank(std::span<const std::string> paths,
                                    const std::string& encoding = {});

}  // namespace sensemble
