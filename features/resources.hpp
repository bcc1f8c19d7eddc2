#pragma once

#include <memory>

#include "lexicon/word_classes.hpp"
#include "lexicon/word_vectors.hpp"

namespace sensemble {

/// What feature groups know about words beyond the text. A model carries its own copy.
struct Resources {
  std::shared_ptr<WordVectors> vectors;  ///< Either may be missing.
  std::shared_ptr<WordClasses> classes;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & vectors & classes;
  }
};

}  // namespace sensemble
