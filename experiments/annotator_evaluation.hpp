#pragma once

#include <vector>

#include "text/annotator.hpp"

namespace sensemble {

struct AnnotatorScore {
  size_t tokens = 0;
  double upos = 0;
  double xpos = 0;
  double lemma = 0;              ///< Exact, letter case included, over the tokens that have one.
  double tokens_per_second = 0;  ///< Tagging and lemmatising on one thread, from a cold vocabulary.
};

/// Scores on a treebank's own tokens and sentences.
AnnotatorScore evaluate_annotator(const Annotator& annotator,
                                  const std::vector<Document>& treebank);

}  // namespace sensemble
