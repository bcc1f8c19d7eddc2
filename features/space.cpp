#include "features/space.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "core/simd.hpp"

namespace sensemble {
namespace {

/// In a large lemma far fewer than half of all entries are new features.
constexpr size_t kMostReserved = 250'000;

/// log(1 + examples / examples with the feature), in sixteenths.
uint8_t rarity(size_t examples, size_t having) {
  const double idf = std::log1p(static_cast<double>(examples) / static_cast<double>(having));
  return static_cast<uint8_t>(std::min(255.0, std::round(16 * idf)));
}

bool is_blank(std::span<const float> values) { return dot(values, values) == 0; }

}  // namespace

FeatureSpace::FeatureSpace(std::span<Example> examples, const Extractor& extractor)
    : unseen_rarity_(rarity(examples.size(), 1)), dense_mean_(extractor.dense_width()) {
  std::vector<uint32_t> having;
  features_.reserve(std::min(kMostReserved, examples.size() * examples[0].entries.size() / 2));
  for (Example& example : examples) {
    for (const Entry& entry : example.entries) features_.prefetch(entry.feature);
    for (Entry& entry : example.entries) {
      entry.feature = features_.insert(entry.feature);
      if (entry.feature == having.size()) having.push_back(0);
      ++having[entry.feature];
    }
    // The extra count keeps the mean from cancelling a lemma's only example.
    add_scaled(dense_mean_, 1 / static_cast<float>(examples.size() + 1), example.dense);
  }
  rarity_.reserve(having.size());
  for (const uint32_t count : having) {
    rarity_.push_back(count == 1 ? unseen_rarity_ : rarity(examples.size(), count));
  }
  parallel_blocks(examples.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) weigh(examples[i], extractor);
  });
}

void FeatureSpace::encode(Example& example, const Extractor& extractor) const {
  for (Entry& entry : example.entries) entry.feature = features_.find(entry.feature);
  weigh(example, extractor);
  std::erase_if(example.entries, [](const Entry& entry) { return entry.feature == kAbsent; });
}

void FeatureSpace::weigh(Example& example, const Extractor& extractor) const {
  const auto& groups = extractor.groups();
  std::vector<float> scale(groups.size());
  for (Entry& entry : example.entries) {
    const Extractor::Group& group = groups[entry.group];
    entry.value = entry.weight;
    entry.weight *= group.count_weight;
    if (group.idf != 0) {
      const float idf = entry.feature == kAbsent ? unseen_rarity_ : rarity_[entry.feature];
      entry.value *= group.idf == 1 ? idf : std::pow(idf, group.idf);
    }
    scale[entry.group] += entry.value * entry.value;
  }
  for (size_t i = 0; i < groups.size(); ++i) {
    if (scale[i] > 0) scale[i] = groups[i].length / std::sqrt(scale[i]);
  }
  for (Entry& entry : example.entries) entry.value *= scale[entry.group];

  for (const Extractor::Group& group : groups) {
    const auto values = std::span(example.dense).subspan(group.dense_begin, group.extract.width);
    if (is_blank(values)) continue;
    add_scaled(values, -1, std::span(dense_mean_).subspan(group.dense_begin, values.size()));
    normalise(values, group.length);
  }
}

}  // namespace sensemble
