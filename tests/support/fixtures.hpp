#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "features/dataset.hpp"
#include "text/pipeline.hpp"

namespace sensemble::test {

inline void ignore(const std::string& /*warning*/) {}

/// A folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name) const { return folder_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

/// A sense, and a context with `<head>` in it.
using Labelled = std::pair<std::string, std::string>;

std::string senseval_xml(const std::string& item, const std::vector<Labelled>& instances);

const Pipeline& english();

/// A corpus with its annotation.
struct Sample {
  explicit Sample(const std::string& file_content) : Sample(english(), file_content) {}
  Sample(const Pipeline& pipeline, const std::string& file_content);
  Sample(const std::string& item, const std::vector<Labelled>& instances,
         const Pipeline& pipeline = english());

  const Context& operator[](size_t i) const { return text.contexts.at(i); }

  Corpus corpus;
  AnnotatedText text;
  std::vector<const Context*> contexts;
};

/// An example whose features all have weight 1 and value 1, and whose every sense is a candidate.
Example example_of(const std::vector<uint32_t>& features, size_t senses);

struct Row {
  Sense sense;
  std::vector<uint32_t> features;
};
Dataset dataset_of(const std::vector<Row>& rows, size_t features, size_t senses);

/// Unit-length examples in which row i has sense i % senses, shown by cues among noise.
Dataset noisy_dataset(size_t rows, size_t senses, unsigned seed);

}  // namespace sensemble::test
