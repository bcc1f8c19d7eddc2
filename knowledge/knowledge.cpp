#include "knowledge/knowledge.hpp"

#include <cmath>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/installation.hpp"
#include "core/simd.hpp"
#include "text/context_sum.hpp"

namespace sensemble {
namespace {

constexpr FileKind kKnowledgeFile{"knowledge", 1, "sensemble wordnet"};
constexpr float kHalfRank = 300;

}  // namespace

bool Knowledge::is_sound() const {
  const size_t synsets = wordnet.synsets().size();
  const size_t senses = wordnet.senses().size();
  for (const size_t rows :
       {members.rows(), glosses.rows(), links.rows(), subtrees.size(), domains.of_synset.rows()}) {
    if (rows != synsets) return false;
  }
  return word_senses.rows() == words.size() && shares.size() == senses &&
         all_below(word_senses.items(), senses) && all_below(links.items(), synsets) &&
         all_below(domains.of_synset.items(), domains.usual_share.size());
}

void Knowledge::save(const std::string& path) const {
  OutputArchive archive;
  serialize_derived(archive, *this);
  Container::write(kKnowledgeFile, {archive.take()}, path);
}

const std::shared_ptr<Knowledge>& Knowledge::installed() {
  static const std::shared_ptr<Knowledge> knowledge = [] {
    auto loaded =
        std::make_shared<Knowledge>(Knowledge{WordNet::load(resource_path("english.wordnet"))});
    const Container file(kKnowledgeFile, resource_path("english.knowledge"));
    InputArchive archive(file[0]);
    serialize_derived(archive, *loaded);
    return loaded;
  }();
  return knowledge;
}

float smoothed_count(float count, int number) {
  return count + 1 / std::sqrt(static_cast<float>(number));
}

void add_gloss(std::span<const Hash> lemmas, const WordVectors& vectors, float weight,
               std::span<float> sum) {
  std::vector<float> own(sum.size());
  for (const Hash lemma : lemmas) {
    const uint32_t row = vectors.find(lemma, lemma);
    if (row != kAbsent) vectors.add_to(own, rarity_weight(row, kHalfRank), row);
  }
  normalise(own);
  add_scaled(sum, weight, own);
}

}  // namespace sensemble
