#pragma once

#include <tbb/enumerable_thread_specific.h>

#include "text/pipeline.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {

/// A vocabulary for each thread. The pipeline's annotator must outlive it.
class Vocabularies {
 public:
  explicit Vocabularies(const Pipeline& pipeline)
      : all_(pipeline.annotator.get(), pipeline.language) {}

  Vocabulary& local() { return all_.local(); }

  /// Whether a long stream should go on with new ones. Ask while no thread uses them.
  bool is_crowded() const { return std::ranges::any_of(all_, &Vocabulary::is_crowded); }

 private:
  tbb::enumerable_thread_specific<Vocabulary> all_;
};

}  // namespace sensemble
