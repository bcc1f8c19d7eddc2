#include "models/jury.hpp"

#include <cmath>

namespace sensemble {

const Option<double> kRareBoost{"senses.rare_boost",
                                0,
                                {0, 2},
                                "Divides each sense's score by its frequency to this power; 1 "
                                "treats senses as equally common."};

std::vector<Jury> Jury::fit(const HeldOut& held_out, const std::string& combiner,
                            const Options& options, bool with_confidence) {
  const Combiner& rule = find_named(combiners(), combiner);
  const ConfidenceScale confidence =
      with_confidence ? ConfidenceScale::fit(rule.try_out(held_out, options)) : ConfidenceScale();
  std::vector<Jury> juries;
  for (Stored<Vote>& vote : rule.fit(held_out, options)) {
    Jury& jury = juries.emplace_back();
    jury.vote_ = std::move(vote);
    jury.confidence_ = confidence;
    jury.rare_boost_ = static_cast<float>(options[kRareBoost]);
  }
  return juries;
}

size_t Jury::choice(const Ballot& ballot, const Inventory& inventory) const {
  return arg_max(boosted(vote_->distribution(ballot), ballot, inventory));
}

Prediction Jury::predict(const Ballot& ballot, const Inventory& inventory, float coverage) const {
  const std::vector<float> shares = vote_->distribution(ballot);
  const std::vector<float> scores = boosted(shares, ballot, inventory);
  std::vector<WeightedSense> labelled;
  labelled.reserve(scores.size());
  for (size_t i = 0; i < scores.size(); ++i)
    labelled.push_back({inventory.label(ballot.candidates[i]), scores[i]});
  Prediction prediction = ranked(std::move(labelled), "model");
  // A boost changes the choice, but not how likely the chosen sense is.
  prediction.confidence =
      coverage * (shares.size() == 1 ? 1 : confidence_({ballot, shares, arg_max(scores)}));
  return prediction;
}

std::vector<float> Jury::boosted(std::vector<float> shares, const Ballot& ballot,
                                 const Inventory& inventory) const {
  if (rare_boost_ == 0) return shares;
  for (size_t i = 0; i < shares.size(); ++i)
    shares[i] /=
        std::pow(static_cast<float>(inventory.count(ballot.candidates[i]) + 1), rare_boost_);
  const float total = std::reduce(shares.begin(), shares.end());
  for (float& share : shares) share /= total;
  return shares;
}

Prediction ranked(std::vector<WeightedSense> scores, std::string source) {
  if (!std::ranges::all_of(
          scores, [](const WeightedSense& one) { return one.weight >= 0 && one.weight <= 1; }))
    throw Error("the model's numbers give no probabilities; copy it again, or train it anew");
  std::ranges::stable_sort(scores, std::greater(), &WeightedSense::weight);
  return {scores[0].sense, scores[0].weight, std::move(scores), std::move(source)};
}

Prediction by_sense_order(const Candidates& candidates) {
  Prediction prediction{.sense = candidates.unseen[0], .source = "wordnet"};
  double total = 0;
  for (const std::string& label : candidates.unseen) {
    prediction.scores.push_back({label, 1 / static_cast<double>(prediction.scores.size() + 1)});
    total += prediction.scores.back().weight;
  }
  for (WeightedSense& score : prediction.scores) score.weight /= total;
  prediction.confidence = candidates.coverage / total;
  return prediction;
}

}  // namespace sensemble
