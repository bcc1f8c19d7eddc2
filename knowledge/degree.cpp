#include <cmath>

#include "knowledge/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kDegreeWindow{
    "knowledge.degree.window", 20, {1, 10000}, "Tokens on each side of the target."};

}  // namespace

/// The sense's degree in the graph of all paths of up to three links that lead from it to a sense
/// of another word (Navigli and Lapata 2010).
class Degree {
 public:
  static constexpr std::string_view kName = "degree";
  static constexpr std::string_view kSummary =
      "the sense's links that lead on to the context's senses";
  static constexpr double kWeight = 0.2;
  static OptionList options() { return {&kDegreeWindow}; }

  Degree(const Headword& headword, const Options& options)
      : headword_(headword), window_(options[kDegreeWindow]) {}

  void score(const Context& context, std::span<float> scores) const {
    if (headword_.knowledge == nullptr) return;
    const Knowledge& knowledge = *headword_.knowledge;
    std::vector<bool> near(knowledge.links.rows());  // a context sense, or one link from one
    context.each_content_word(window_, [&](const Token& token, int /*distance*/) {
      for (const uint32_t sense : knowledge.senses_of(token.lemma)) {
        const uint32_t synset = knowledge.synset_of(sense);
        if (knowledge.wordnet.synsets()[synset].pos != pos_of(token.upos)) continue;
        near[synset] = true;
        for (const uint32_t next : knowledge.links[synset]) near[next] = true;
      }
    });
    headword_.each_synset([&](size_t sense, uint32_t synset) {
      const auto is_near = [&](uint32_t other) { return other != synset && near[other]; };
      const auto degree = std::ranges::count_if(knowledge.links[synset], [&](uint32_t next) {
        return is_near(next) || std::ranges::any_of(knowledge.links[next], is_near);
      });
      scores[sense] = std::log1p(static_cast<float>(degree));
    });
  }

 private:
  const Headword& headword_;
  int window_;
};

template Method describe_method<Degree>();

}  // namespace sensemble
