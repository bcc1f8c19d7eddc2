#include "models/lemma_model.hpp"

namespace sensemble {

Prediction LemmaModel::predict(const Context& context, const Extractor& extractor) const {
  const Candidates candidates = inventory.candidates(context);
  if (candidates.senses.empty()) return by_sense_order(candidates);

  Example example = extractor.extract(context);
  space.encode(example, extractor);
  example.candidates = candidates.senses;
  Ballot ballot{candidates.senses, Matrix(members.size(), candidates.senses.size())};
  for (size_t i = 0; i < members.size(); ++i)
    poll(members[i], example, inventory.size(), ballot.votes[i]);
  calibration.apply(ballot);
  return jury.predict(ballot, inventory, candidates.coverage);
}

void poll(const Stored<Classifier>& classifier, const Example& example, size_t senses,
          std::span<float> votes) {
  std::vector<float> scores(senses);
  classifier->score(example, scores);
  std::ranges::transform(example.candidates, votes.begin(),
                         [&](Sense sense) { return scores[sense]; });
}

}  // namespace sensemble
