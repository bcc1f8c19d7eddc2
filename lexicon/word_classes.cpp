#include "lexicon/word_classes.hpp"

namespace sensemble {

WordClasses::WordClasses(const WordNet& wordnet) : parents_(wordnet.synsets().size(), kAbsent) {
  files_.reserve(parents_.size());
  for (const WordNet::Synset& synset : wordnet.synsets())
    files_.push_back(synset.lexicographer_file);

  for (uint32_t i = 0; i < wordnet.senses().size(); ++i) {
    const WordNet::Sense& sense = wordnet.senses()[i];

    const std::string_view lemma = wordnet.lemma(i);

    for (const auto [other, symbol] : wordnet.pointers(sense.synset)) {
      if (parents_[sense.synset] != kAbsent) break;
      if (symbol == '@' || (symbol == '&' && wordnet.is_satellite(i)))
        parents_[sense.synset] = other;
    }
    if (sense.number > kSenses || contains(lemma, '_')) continue;
    synsets_[mix(hash_of(lemma), wordnet.synsets()[sense.synset].pos, sense.number)] = sense.synset;
  }
}

}  // namespace sensemble
