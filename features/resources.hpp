#pragma once

#include <memory>

#include "encoder/identity.hpp"
#include "lexicon/word_classes.hpp"
#include "lexicon/word_vectors.hpp"

namespace sensemble {

class Encoder;

/// What feature groups know about words beyond the text. A model carries its own copy of all but
/// the encoder.
struct Resources {
  std::shared_ptr<WordVectors> vectors;  ///< Either may be missing.
  std::shared_ptr<WordClasses> classes;
  EncoderIdentity encoder_identity;
  std::shared_ptr<const Encoder> encoder;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & vectors & classes & encoder_identity;
  }
};

}  // namespace sensemble
