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

bool LemmaModel::fits(const Extractor& extractor, bool is_readable) const {
  const Shape shape{space.size(), inventory.size(), extractor.dense_width(),
                    extractor.groups().size()};
  const size_t named = is_readable ? space.size() : 0;
  return space.fits(shape) && !members.empty() && members.size() <= learners().size() &&
         std::ranges::all_of(members, [&](const auto& member) { return member->fits(shape); }) &&
         calibration.sharpness().size() == members.size() && jury.fits(members.size()) &&
         readable.features.size() == named && readable.groups.size() == named &&
         all_below(readable.groups, shape.groups);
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
  for (size_t i = 0; i < members.size(); ++i) {
    std::vector<float> scores(inventory.size());
    members[i]->score(example, scores);
    std::ranges::transform(example.candidates, ballot.votes[i].begin(),
                           [&](Sense sense) { return scores[sense]; });
  }
  calibration.apply(ballot);
  return ballot;
}

}  // namespace sensemble
