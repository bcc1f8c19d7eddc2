#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/lazy.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

/// Turns the hashes in tokens back into text. Any number of threads may use it.
class Speller {
 public:
  using Texts = std::shared_ptr<const HashMap<std::string>>;

  explicit Speller(Pipeline pipeline) : pipeline_(std::move(pipeline)) {}

  /// The words, lemmas and tags of the context's document, which must outlive the speller.
  Texts texts_of(const Context& context) const;

 private:
  Pipeline pipeline_;
  mutable std::mutex mutex_;
  mutable std::map<const Document*, Lazy<Texts>> kept_;  ///< Of those with several targets.
};

}  // namespace sensemble
