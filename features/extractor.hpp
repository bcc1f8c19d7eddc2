#pragma once

#include <vector>

#include "features/group.hpp"
#include "features/scope.hpp"

namespace sensemble {

/// Runs the feature groups that the options choose.
class Extractor {
 public:
  struct Group {
    GroupExtractor extract;
    Hash salt = 0;
    size_t dense_begin = 0;
    float length = 0;  ///< The norm of its part of an example; the squares sum to 1.
    float count_weight = 1;
    float idf = 0;
    bool topical = false;
  };

  /// `resources` must outlive the extractor.
  Extractor(const Options& options, const Resources& resources);

  /// The example's features as hashes, ready for a FeatureSpace.
  Example extract(const Context& context, FeatureNames* names = nullptr) const;

  const std::vector<Group>& groups() const { return groups_; }
  size_t dense_width() const { return dense_width_; }

 private:
  Example extract_all(const Context& context, FeatureNames* names) const;

  Scope scope_;
  std::vector<Group> groups_;
  size_t dense_width_ = 0;
};

}  // namespace sensemble
