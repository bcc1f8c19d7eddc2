#include <cmath>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kNeighbours{
    "learners.nearest-neighbour.k", 10, {1, 10000}, "How many neighbours vote."};
const Option<double> kSharpness{"learners.nearest-neighbour.sharpness",
                                15,
                                {0, 1000},
                                "A neighbour weighs exp(sharpness × similarity)."};

}  // namespace

/// A weighted vote of the k examples with the highest kernel value. It keeps all its examples, so
/// its size and its time to answer grow with the training set.
class NearestNeighbour {
 public:
  static constexpr std::string_view kName = "nearest-neighbour";
  static constexpr std::string_view kSummary = "a vote of the most similar training examples";
  static constexpr std::string_view kFamily = "kernel";
  static OptionList options() { return {&kNeighbours, &kSharpness}; }

  NearestNeighbour() = default;
  NearestNeighbour(const TrainingSet& train, const Options& options)
      : neighbours_(static_cast<uint32_t>(options[kNeighbours])),
        sharpness_(static_cast<float>(options[kSharpness])),
        priors_(train.priors()),
        dense_(train.size(), train.data().dense_width()) {
    sparse_ = Ragged<Holder>::gather(train.data().features(), [&](auto put) {
      for (uint32_t i = 0; i < train.size(); ++i) {
        for (const Entry& entry : train[i].entries) put(entry.feature, {i, entry.value});
      }
    });
    for (size_t i = 0; i < train.size(); ++i) {
      std::ranges::copy(train[i].dense, dense_[i].begin());
      senses_.add_row(train[i].gold);
    }
  }

  std::vector<Neighbour> neighbours(const Example& example) const {
    return nearest(example, dense_products(std::array{&example})[0]);
  }

  void score(const Example& example, std::span<float> scores) const {
    vote(neighbours(example), scores);
  }

  /// In batches, so that each kept vector is fetched once for many examples.
  Matrix score_all(std::span<const Example* const> examples, size_t senses) const {
    Matrix scores(examples.size(), senses);
    parallel_blocks(examples.size(), 32, [&](size_t begin, size_t end) {
      Matrix products = dense_products(examples.subspan(begin, end - begin));
      for (size_t i = begin; i < end; ++i)
        vote(nearest(*examples[i], products[i - begin]), scores[i]);
    });
    return scores;
  }

  void to_json(JsonWriter& json) const {
    json.field("k", neighbours_).field("sharpness", sharpness_).field("priors", priors_);
    json.field("senses", senses_).field("sparse", sparse_).field("dense", dense_);
  }

  bool fits(const Shape& shape) const {
    return priors_.size() == shape.senses && sparse_.rows() == shape.features &&
           dense_.has_shape(senses_.rows(), shape.dense_width) &&
           all_below(sparse_.items(), senses_.rows(), &Holder::example) &&
           all_below(senses_.items(), shape.senses);
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & neighbours_ & sharpness_ & priors_ & sparse_ & dense_ & senses_;
  }

 private:
  static constexpr float kPriorVote = 0.3F;

  struct Holder {
    using Flat = void;
    uint32_t example;
    float value;

    void to_json(JsonWriter& json) const { json.field("example", example).field("value", value); }
  };

  Matrix dense_products(std::span<const Example* const> examples) const {
    std::vector<const float*> vectors(examples.size());
    std::ranges::transform(examples, vectors.begin(),
                           [](const Example* one) { return one->dense.data(); });
    Matrix products(vectors.size(), dense_.rows());
    add_products(vectors, row_pointers(dense_, 0, dense_.rows()), dense_.columns(), products);
    return products;
  }

  /// `similarity` starts as the example's dense products.
  std::vector<Neighbour> nearest(const Example& example, std::span<float> similarity) const {
    for (const Entry& entry : example.entries) {
      for (const auto [i, value] : sparse_[entry.feature]) similarity[i] += entry.value * value;
    }
    std::vector<uint32_t> order = indices(similarity.size());
    const auto last = order.begin() + std::min<ptrdiff_t>(neighbours_, std::ssize(order));
    std::ranges::partial_sort(order, last, {},
                              [&](uint32_t i) { return std::pair(-similarity[i], i); });
    std::vector<Neighbour> found;
    for (const uint32_t i : std::span(order.begin(), last))
      found.push_back({i, {senses_[i].begin(), senses_[i].end()}, similarity[i]});
    return found;
  }

  void vote(const std::vector<Neighbour>& voters, std::span<float> scores) const {
    for (const auto& [row, senses, similarity] : voters) {
      const float weight = std::exp(sharpness_ * (similarity - voters[0].similarity));
      for (const Sense sense : senses) scores[sense] += weight / static_cast<float>(senses.size());
    }
    for (size_t sense = 0; sense < scores.size(); ++sense)
      scores[sense] = std::log(scores[sense] + kPriorVote * priors_[sense]);
  }

  uint32_t neighbours_ = 0;
  float sharpness_ = 0;
  std::vector<float> priors_;
  Ragged<Holder> sparse_;  ///< By feature.
  Matrix dense_;
  Ragged<Sense> senses_;
};

template Learner describe_learner<NearestNeighbour>();

}  // namespace sensemble
