#pragma once

#include <memory>

#include "encoder/identity.hpp"
#include "lexicon/word_classes.hpp"
#include "lexicon/word_vectors.hpp"

namespace sensemble {

class Encoder;
struct Knowledge;

/// What feature groups know about words beyond the text. A model carries its own copy of all but
/// the encoder.
struct Resources {
  std::shared_ptr<WordVectors> vectors;  ///< Either may be missing.
  std::shared_ptr<WordClasses> classes;
  std::shared_ptr<Knowledge> knowledge;  ///< Saved apart from the rest.
  EncoderIdentity encoder_identity;
  std::shared_ptr<const Encoder> encoder;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & vectors & classes & encoder_identity;
  }
};

}  // namespace sensemble
