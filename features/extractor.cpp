#include "features/extractor.hpp"

#include <cmath>

#include "core/simd.hpp"

namespace sensemble {

Extractor::Extractor(const Options& options, const Resources& resources) : scope_(options) {
  double total = 0;
  for (const std::string& name : options[kGroups]) {
    const FeatureGroup& group = find_named(feature_groups(), name);
    groups_.push_back({.extract = group.create(options, resources),
                       .salt = hash_of(name),
                       .dense_begin = dense_width_,
                       .length = static_cast<float>(std::sqrt(options[group.weight])),
                       .count_weight = static_cast<float>(options[group.count_weight]),
                       .idf = static_cast<float>(options[group.idf]),
                       .topical = group.topical});
    dense_width_ += groups_.back().extract.width;
    if (!groups_.back().extract.idle) total += options[group.weight];
  }
  if (total == 0) throw UsageError("no feature group has any weight; add one to features.groups");
  for (Group& group : groups_) group.length /= static_cast<float>(std::sqrt(total));
}

Example Extractor::extract(const Context& context, FeatureNames* names) const {
  Example example = scope_.narrows(context) ? extract_all(scope_.narrow(context), names)
                                            : extract_all(context, names);
  example.context = &context;
  return example;
}

Example Extractor::extract_all(const Context& context, FeatureNames* names) const {
  thread_local FeatureSink sink;
  thread_local std::vector<Entry> entries;
  entries.clear();
  sink.start(entries, names);
  Example example{.dense = std::vector<float>(dense_width_)};
  for (uint32_t i = 0; i < groups_.size(); ++i) {
    const Group& group = groups_[i];
    if (context.target->origin == Origin::kDefinition && !group.topical) continue;
    if (group.extract.sparse) {
      sink.start_group(i, group.salt);
      group.extract.sparse(context, sink);
    } else if (group.extract.width > 0) {
      const auto values = std::span(example.dense).subspan(group.dense_begin, group.extract.width);
      group.extract.dense(context, values);
      normalise(values);
    }
  }
  example.entries = entries;
  return example;
}

}  // namespace sensemble
