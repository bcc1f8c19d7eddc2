#include <cmath>

#include "core/simd.hpp"
#include "knowledge/describe.hpp"
#include "text/context_sum.hpp"

namespace sensemble {
namespace {

const Option<int> kGlossWindow{
    "knowledge.gloss-vectors.window", 12, {1, 10000}, "Tokens on each side of the target."};

constexpr float kGlossHalfDistance = 0.5F;
constexpr float kGlossHalfRank = 100;
constexpr size_t kMostLinked = 48;

}  // namespace

/// The cosine between the context's word vectors and those of a sense's gloss. The glosses of its
/// linked synsets together weigh as much again (Patwardhan and Pedersen 2006).
class GlossVectors {
 public:
  static constexpr std::string_view kName = "gloss-vectors";
  static constexpr std::string_view kSummary =
      "the likeness of the gloss's word vectors to those of the nearby words";
  static constexpr double kWeight = 6.5;
  static OptionList options() { return {&kGlossWindow}; }

  GlossVectors(const Headword& headword, const Options& options)
      : vectors_(headword.vectors),
        sum_{options[kGlossWindow], kGlossHalfDistance, kGlossHalfRank} {
    if (vectors_ == nullptr) return;
    glosses_ = Matrix(headword.senses.size(), vectors_->dimensions());
    headword.each_synset([&](size_t sense, uint32_t synset) {
      const Knowledge& knowledge = *headword.knowledge;
      const auto links = knowledge.links[synset];
      for (size_t i = 0; i < links.size(); i += 1 + links.size() / kMostLinked)
        add_gloss(knowledge.glosses[links[i]], *vectors_, 1, glosses_[sense]);
      normalise(glosses_[sense]);
    });
    for (size_t sense = 0; sense < glosses_.rows(); ++sense) {
      add_gloss(headword.senses[sense].gloss, *vectors_, 1, glosses_[sense]);
      normalise(glosses_[sense]);
    }
  }

  void score(const Context& context, std::span<float> scores) const {
    if (vectors_ == nullptr) return;
    std::vector<float> around(glosses_.columns());
    sum_.add(context, *vectors_, around);
    normalise(around);
    for (size_t sense = 0; sense < scores.size(); ++sense)
      scores[sense] = dot(around, glosses_[sense]);
  }

 private:
  const WordVectors* vectors_;
  ContextSum sum_;
  Matrix glosses_;
};

template Method describe_method<GlossVectors>();

}  // namespace sensemble
