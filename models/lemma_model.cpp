#include "models/lemma_model.hpp"

#include <cmath>

namespace sensemble {

const Option<double> kRareBoost{"senses.rare_boost",
                                0,
                                {0, 2},
                                "Divides each sense's score by its frequency to this power; 1 "
                                "treats senses as equally common."};

namespace {

Ballot poll(const std::vector<Stored<Classifier>>& classifiers, const Example& example,
            size_t senses) {
  Ballot ballot{example.candidates, Matrix(classifiers.size(), example.candidates.size())};
  std::vector<float> scores;
  for (size_t i = 0; i < classifiers.size(); ++i) {
    scores.assign(senses, 0);
    classifiers[i]->score(example, scores);
    std::ranges::transform(example.candidates, ballot.votes[i].begin(),
                           [&](Sense sense) { return scores[sense]; });
  }
  return ballot;
}

/// With no example to go by, WordNet's sense number n gets a share proportional to 1/n.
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

}  // namespace

Prediction LemmaModel::predict(const Context& context, const Extractor& extractor,
                               std::vector<std::string>* each_system) const {
  const Candidates candidates = inventory.candidates(context);
  if (candidates.senses.empty()) {
    if (each_system != nullptr) {
      each_system->assign(members.size() + other_classifiers.size() + other_votes.size(),
                          candidates.unseen[0]);
    }
    return by_sense_order(candidates);
  }
  const auto label = [&](size_t candidate) {
    return inventory.label(candidates.senses[candidate]);
  };

  Example example = extractor.extract(context);
  space.encode(example, extractor);
  example.candidates = candidates.senses;
  Ballot ballot = poll(members, example, inventory.size());
  if (each_system != nullptr) {
    for (const Ballot& raw : {ballot, poll(other_classifiers, example, inventory.size())}) {
      for (size_t i = 0; i < raw.members(); ++i) each_system->push_back(label(raw.choice(i)));
    }
  }
  calibration.apply(ballot);
  if (each_system != nullptr) {
    for (const Stored<Vote>& other : other_votes)
      each_system->push_back(
          label(arg_max(boosted(other->distribution(ballot), candidates.senses))));
  }

  const std::vector<float> shares = vote->distribution(ballot);
  const std::vector<float> scores = boosted(shares, candidates.senses);
  Prediction prediction{.source = "model"};
  for (size_t i = 0; i < scores.size(); ++i) prediction.scores.push_back({label(i), scores[i]});
  std::ranges::stable_sort(prediction.scores, std::greater(), &WeightedSense::weight);
  prediction.sense = prediction.scores[0].sense;
  // A boost changes the choice, but not how likely the chosen sense is.
  prediction.confidence =
      candidates.coverage * (shares.size() == 1 ? 1 : confidence(shares[arg_max(scores)]));
  return prediction;
}

std::vector<float> LemmaModel::boosted(std::vector<float> shares,
                                       std::span<const Sense> senses) const {
  if (rare_boost == 0) return shares;
  for (size_t i = 0; i < shares.size(); ++i)
    shares[i] /= std::pow(static_cast<float>(inventory.count(senses[i]) + 1), rare_boost);
  const float total = std::reduce(shares.begin(), shares.end());
  for (float& share : shares) share /= total;
  return shares;
}

}  // namespace sensemble
