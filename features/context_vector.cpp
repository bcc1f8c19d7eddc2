#include <cmath>

#include "features/describe.hpp"
#include "features/vector_group.hpp"

namespace sensemble {
namespace {

const Option<int> kWindow{
    "features.context-vector.window", 150, {1, 10000}, "Tokens on each side of the target."};
const Option<double> kHalfDistance{"features.context-vector.half_distance",
                                   8,
                                   {0.1, 10000},
                                   "The distance at which a word weighs half."};
const Option<double> kHalfRank{
    "features.context-vector.half_rank",
    100,
    {0, 100000},
    "The frequency rank at which a word weighs half; commoner ones weigh less."};

}  // namespace

/// The sum of the content words' vectors, with weight 1 / (1 + d/h) at distance d. Nouns say
/// most about the topic, and count half as much again.
class ContextVector : public VectorGroup {
 public:
  static constexpr std::string_view kName = "context-vector";
  static constexpr std::string_view kSummary = "the weighted sum of the context's word vectors";
  static constexpr GroupDefaults kDefaults{.weight = 1, .topical = true};
  static OptionList options() { return {&kWindow, &kHalfDistance, &kHalfRank}; }

  ContextVector(const Options& options, const Resources& resources)
      : VectorGroup(resources, 1),
        window_(options[kWindow]),
        half_distance_(static_cast<float>(options[kHalfDistance])),
        half_rank_(static_cast<float>(options[kHalfRank])) {}

  void extract(const Context& context, std::span<float> values) const {
    // Finding all rows before reading any lets the cache misses overlap.
    thread_local std::vector<std::pair<uint32_t, float>> terms;
    terms.clear();
    const int end = std::min(context.size(), context.at + window_ + 1);
    for (int i = std::max(0, context.at - window_); i < end; ++i) {
      const bool counts = context[i].content && context[i].lemma != context.near(0).lemma;
      const uint32_t row = counts ? vectors().find(context[i].word, context[i].lemma) : kAbsent;
      if (row == kAbsent) continue;
      vectors().prefetch(row);
      const auto rank = static_cast<float>(row + 1);
      const auto distance = static_cast<float>(std::abs(i - context.at));
      const float salience = context[i].upos == Upos::kNoun ? 1.5F : 1;
      terms.emplace_back(row,
                         salience * rank / (rank + half_rank_) / (1 + distance / half_distance_));
    }
    for (const auto& [row, weight] : terms) vectors().add_to(values, weight, row);
  }

 private:
  int window_;
  float half_distance_;
  float half_rank_;
};

template FeatureGroup describe_group<ContextVector>();

}  // namespace sensemble
