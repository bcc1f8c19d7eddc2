#include "models/lemma_model.hpp"

namespace sensemble {

const Option<bool> kReadable{"model.readable", false,
                             "Whether the model also keeps its features as text, which then shows "
                             "words of the training data."};

Prediction LemmaModel::predict(const Context& context, const Extractor& extractor) const {
  const Candidates candidates = inventory.candidates(context);
  if (candidates.senses.empty()) return by_sense_order(candidates);
  return jury.predict(ballot_on(encode(context, extractor, candidates)), inventory,
                      candidates.coverage);
}

Example LemmaModel::encode(const Context& context, const Extractor& extractor,
                           const Candidates& candidates, FeatureNames* names) const {
  Example example = extractor.extract(context, names);
  space.encode(example, extractor);
  example.candidates = candidates.senses;
  example.counsel = counsel.get();
  return example;
}

Ballot LemmaModel::ballot_on(const Example& example) const {
  Ballot ballot{example.candidates, Matrix(members.size(), example.candidates.size())};
  for (size_t i = 0; i < members.size(); ++i)
    poll(members[i], example, inventory.size(), ballot.votes[i]);
  calibration.apply(ballot);
  return ballot;
}

void poll(const Stored<Classifier>& classifier, const Example& example, size_t senses,
          std::span<float> votes) {
  std::vector<float> scores(senses);
  classifier->score(example, scores);
  std::ranges::transform(example.candidates, votes.begin(),
                         [&](Sense sense) { return scores[sense]; });
}

}  // namespace sensemble
