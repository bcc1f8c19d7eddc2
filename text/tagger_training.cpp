#include <cmath>

#include "text/tagger.hpp"

namespace sensemble {
namespace {

// Chosen on the English Web Treebank's development file.
constexpr int kEpochs = 12;
constexpr int kMargin = 24;
constexpr int kDropOneIn = 4;
constexpr double kSmallestKeptWeight = 2.5;
constexpr double kLargestWeight = 48;
/// A small treebank gives only small weights, and needs them all.
constexpr size_t kPruneAboveFeatures = 100'000;

class AveragedPerceptron {
 public:
  using Row = std::array<int32_t, TagSet::kMaxTags>;

  explicit AveragedPerceptron(size_t tag_count) : tag_count_(tag_count) {}

  /// Learns from one token and returns the tag that it would have given.
  Tag learn(std::span<const Hash> features, Tag gold) {
    ++steps_;
    Row scores{};
    for (const Hash feature : features) {
      const uint32_t row = index_.find(feature);
      if (row == kAbsent) continue;
      for (size_t tag = 0; tag < scores.size(); ++tag) scores[tag] += weights_[row][tag];
    }
    const auto best = [&] {
      return static_cast<Tag>(arg_max(std::span(scores).first(tag_count_)));
    };
    const Tag answer = best();
    scores[gold] -= kMargin;
    if (const Tag rival = best(); rival != gold) {
      for (const Hash feature : features) {
        update(feature, gold, 1);
        update(feature, rival, -1);
      }
    }
    return answer;
  }

  const std::vector<Hash>& features() const { return index_.keys(); }

  double average(size_t row, size_t tag) const {
    return weights_[row][tag] - timed_updates_[row][tag] / static_cast<double>(steps_);
  }

 private:
  void update(Hash feature, Tag tag, int change) {
    const uint32_t row = index_.insert(feature);
    weights_.resize(index_.size());
    timed_updates_.resize(index_.size());
    weights_[row][tag] += change;
    timed_updates_[row][tag] += static_cast<float>(change * steps_);
  }

  size_t tag_count_;
  int64_t steps_ = 0;
  HashIndex<> index_;
  std::vector<Row> weights_;
  std::vector<std::array<float, TagSet::kMaxTags>> timed_updates_;
};

}  // namespace

Tagger Tagger::train(std::span<const Sentence> sentences, size_t tag_count, int seed) {
  AveragedPerceptron perceptron(tag_count);
  std::vector<uint32_t> order = indices(sentences.size());
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    std::ranges::sort(order, {}, [&](uint32_t i) { return mix64(seed, epoch, i); });
    for (const uint32_t i : order) {
      const Sentence& sentence = sentences[i];
      std::vector<Tag> answers(sentence.tags.size());
      for (size_t at = 0; at < answers.size(); ++at) {
        if (sentence.words[at].is_sure) {
          answers[at] = sentence.tags[at];
          continue;
        }
        // Dropping features at random keeps the general ones trained for unknown words.
        Features features = features_at(sentence.words, answers, at);
        const auto dropped = std::ranges::remove_if(
            features, [&](Hash feature) { return mix(epoch, i, at, feature) % kDropOneIn == 0; });
        answers[at] = perceptron.learn({features.begin(), dropped.begin()}, sentence.tags[at]);
      }
    }
  }

  Tagger tagger;
  tagger.tag_count_ = static_cast<uint32_t>(tag_count);
  const bool prune = perceptron.features().size() > kPruneAboveFeatures;
  std::vector<size_t> kept;
  for (size_t row = 0; row < perceptron.features().size(); ++row) {
    double largest = 0;
    for (size_t tag = 0; tag < tag_count; ++tag) {
      largest = std::max(largest, std::abs(perceptron.average(row, tag)));
    }
    if (prune && largest < kSmallestKeptWeight) continue;
    tagger.features_.insert(perceptron.features()[row]);
    kept.push_back(row);
  }
  tagger.weights_ = Table<int8_t>(kept.size(), TagSet::kMaxTags);
  for (size_t i = 0; i < kept.size(); ++i) {
    for (size_t tag = 0; tag < tag_count; ++tag) {
      const double share = std::clamp(perceptron.average(kept[i], tag) / kLargestWeight, -1.0, 1.0);
      tagger.weights_[i][tag] = static_cast<int8_t>(std::lround(127 * share));
    }
  }
  return tagger;
}

}  // namespace sensemble
