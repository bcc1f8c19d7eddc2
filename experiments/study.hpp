#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/evaluation.hpp"
#include "models/sources.hpp"

namespace sensemble {

struct StudyCorpus {
  std::string name;
  Sources sources;
  std::string sense_map;
  int document_parts = 0;  ///< The value of folds.source_parts that names a document.
};

/// The data that a point is run on.
struct Condition {
  size_t corpus = 0;
  std::optional<Pos> pos;
  bool coarse = false;
  Sampling sampling;

  /// All but the corpus; empty if the data are left as they are.
  std::string changes() const;
};

struct Point {
  size_t grid = 0;
  Names values;  ///< One for each axis of its grid.
  Options options;
  Condition condition;
};

struct Axis {
  std::string name;
  Names values;  ///< Empty if they are drawn from `range`.
  Range range;
  bool log = false;  ///< Whether they are drawn evenly in their logarithm.
  bool whole = false;
  Place place;
};

/// The axes of a grid or of a random search.
using Grid = std::vector<Axis>;

struct Study {
  std::string file;
  std::string title;
  std::vector<StudyCorpus> corpora;
  int folds = kUsualFolds;
  Options options;  ///< What each point starts from.
  std::vector<Grid> grids;
  std::vector<Point> points;

  /// A corpus keeps its own encoder, and its own wish for no cache.
  void use_encoder(const EncoderSettings& settings);

  /// "name=value name=value"
  std::string describe(const Point& point) const;
};

/// Paths start from `data` if it is given, else from the study's `folder`, beside its file.
Study read_study(const std::string& path, const std::string& data = {});

}  // namespace sensemble
