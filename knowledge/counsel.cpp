#include "knowledge/counsel.hpp"

namespace sensemble {

Headword Counsel::look_up() const {
  Headword headword{.vectors = shelf_->vectors.get()};
  for (size_t i = 0; i < labels_.size(); ++i) {
    Headword::Sense& sense = headword.senses.emplace_back();
    if (i < glosses_.rows()) sense.gloss = glosses_[i];
    if (!SenseKey::parse(labels_[i])) continue;
    const Knowledge& knowledge = shelf_->knowledge ? *shelf_->knowledge : *Knowledge::installed();
    sense.in_wordnet = knowledge.wordnet.find(labels_[i]);
    if (!sense.in_wordnet) continue;
    headword.knowledge = &knowledge;
    sense.gloss = knowledge.glosses[knowledge.synset_of(*sense.in_wordnet)];
  }
  return headword;
}

void Counsel::score(size_t method, const Context& context, std::span<float> scores) const {
  const Headword& headword = headword_.get([&] { return look_up(); });
  scorers_[method].get([&] { return methods()[method].prepare(headword, shelf_->options); })(
      context, scores);
}

}  // namespace sensemble
