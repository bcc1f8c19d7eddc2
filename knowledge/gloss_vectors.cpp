#include <cmath>

#include "core/simd.hpp"
#include "knowledge/describe.hpp"
#include "text/context_sum.hpp"

namespace sensemble {
namespace {

const Option<double> kLinkedShare{
    "knowledge.gloss-vectors.linked",
    2,
    {0, 100},
    "What the glosses of the linked synsets weigh together, if the sense's own weighs 1."};
const Option<double> kNear{"knowledge.gloss-vectors.half_distance",
                           2,
                           {0.1, 10000},
                           "The distance at which a word weighs half."};
const Option<int> kWide{
    "knowledge.gloss-topics.window", 300, {1, 10000}, "Tokens on each side of the target."};

constexpr size_t kMostLinked = 48;

/// The cosine between the context's word vectors and those of a sense's extended gloss (Patwardhan
/// and Pedersen 2006; Basile, Caputo and Semeraro 2014).
class GlossCosine {
 public:
  GlossCosine(const Headword& headword, const Options& options, ContextSum sum)
      : vectors_(headword.vectors), sum_(sum) {
    if (vectors_ == nullptr) return;
    glosses_ = Matrix(headword.senses.size(), vectors_->dimensions());
    headword.each_synset([&](size_t sense, uint32_t synset) {
      const Knowledge& knowledge = *headword.knowledge;
      const auto links = knowledge.links[synset];
      for (size_t i = 0; i < links.size(); i += 1 + links.size() / kMostLinked)
        add_gloss(knowledge.glosses[links[i]], *vectors_, 1, glosses_[sense]);
      normalise(glosses_[sense], static_cast<float>(options[kLinkedShare]));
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

}  // namespace

class GlossVectors : public GlossCosine {
 public:
  static constexpr std::string_view kName = "gloss-vectors";
  static constexpr std::string_view kSummary =
      "the likeness of the gloss's word vectors to those of the nearby words";
  static constexpr double kWeight = 8;
  static OptionList options() { return {&kLinkedShare, &kNear}; }

  GlossVectors(const Headword& headword, const Options& options)
      : GlossCosine(headword, options, {12, static_cast<float>(options[kNear]), 100}) {}
};

/// One topic per discourse.
class GlossTopics : public GlossCosine {
 public:
  static constexpr std::string_view kName = "gloss-topics";
  static constexpr std::string_view kSummary = "the same likeness to the whole passage";
  static constexpr double kWeight = 8;
  static OptionList options() { return {&kWide}; }

  GlossTopics(const Headword& headword, const Options& options)
      : GlossCosine(headword, options, {options[kWide], 100, 1000}) {}
};

template Method describe_method<GlossVectors>();
template Method describe_method<GlossTopics>();

}  // namespace sensemble
