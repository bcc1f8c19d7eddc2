#include <cmath>

#include "knowledge/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kDensityWindow{
    "knowledge.conceptual-density.window", 50, {1, 10000}, "Tokens on each side of the target."};

}  // namespace

/// A noun sense scores the highest density among the subtrees that hold it and no rival. With m
/// nouns of the context in a subtree, the target included, that is Σᵢ₌₀ᵐ⁻¹ branching^(i^0.2) / size
/// (Agirre and Rigau 1996).
class ConceptualDensity {
 public:
  static constexpr std::string_view kName = "conceptual-density";
  static constexpr std::string_view kSummary =
      "how crowded the sense's part of the noun hierarchy is with the context's nouns";
  static constexpr double kWeight = 1.4;
  static OptionList options() { return {&kDensityWindow}; }

  ConceptualDensity(const Headword& headword, const Options& options)
      : knowledge_(headword.knowledge), window_(options[kDensityWindow]) {
    headword.each_synset([&](size_t sense, uint32_t synset) {
      if (knowledge_->wordnet.synsets()[synset].pos != Pos::kNoun) return;
      for (const auto& [above, steps] : knowledge_->wordnet.ancestors(synset)) {
        const uint32_t id = roots_.insert(above);
        if (id == owners_.size()) owners_.push_back(sense);
        if (owners_[id] != sense) owners_[id] = kShared;
      }
    });
  }

  void score(const Context& context, std::span<float> scores) const {
    if (owners_.empty()) return;
    const std::vector<int> others = nouns_below(context);
    for (size_t id = 0; id < owners_.size(); ++id) {
      if (owners_[id] == kShared || others[id] == 0) continue;
      const auto [size, branching] = knowledge_->subtrees[roots_.keys()[id]];
      float expected = 0;
      for (int i = 0; i <= others[id]; ++i)
        expected += std::pow(branching, std::pow(static_cast<float>(i), 0.2F));
      scores[owners_[id]] = std::max(scores[owners_[id]], std::log1p(expected / size));
    }
  }

 private:
  static constexpr size_t kShared = SIZE_MAX;

  /// For each root, the distinct nouns of the context with a sense in its subtree.
  std::vector<int> nouns_below(const Context& context) const {
    std::vector<int> counts(owners_.size());
    HashIndex<> counted;
    context.each_content_word(window_, [&](const Token& token, int /*distance*/) {
      if (token.upos != Upos::kNoun) return;
      for (const uint32_t sense : knowledge_->senses_of(token.lemma)) {
        for (const auto& [above, steps] :
             knowledge_->wordnet.ancestors(knowledge_->synset_of(sense))) {
          const uint32_t id = roots_.find(above);
          const uint32_t known = counted.size();
          if (id != kAbsent && counted.insert(mix(id, token.lemma)) == known) ++counts[id];
        }
      }
    });
    return counts;
  }

  const Knowledge* knowledge_;
  int window_;
  HashIndex<> roots_;
  std::vector<size_t> owners_;
};

template Method describe_method<ConceptualDensity>();

}  // namespace sensemble
