#include <cmath>

#include "knowledge/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kDomainWindow{
    "knowledge.domains.window", 300, {1, 10000}, "Tokens on each side of the target."};
const Option<double> kThreshold{
    "knowledge.domains.threshold",
    2,
    {0, 100},
    "By how many standard deviations a domain must be commoner than usual to count."};

}  // namespace

/// The dot product of the text's domains, standardised against a balanced corpus, and the sense's,
/// scaled by its frequency (Magnini, Strapparava, Pezzulo and Gliozzo 2002).
class DomainVectors {
 public:
  static constexpr std::string_view kName = "domains";
  static constexpr std::string_view kSummary =
      "the subject fields that the sense shares with the passage";
  static constexpr double kWeight = 1.3;
  static OptionList options() { return {&kDomainWindow, &kThreshold}; }

  DomainVectors(const Headword& headword, const Options& options)
      : headword_(headword),
        window_(options[kDomainWindow]),
        threshold_(static_cast<float>(options[kThreshold])) {}

  void score(const Context& context, std::span<float> scores) const {
    if (headword_.knowledge == nullptr) return;
    const Knowledge& knowledge = *headword_.knowledge;
    const Domains& domains = knowledge.domains;
    std::vector<float> counts(domains.usual_share.size());
    float words = 0;
    context.each_content_word(window_, [&](const Token& token, int /*distance*/) {
      words += 1;
      for (const uint32_t sense : knowledge.senses_of(token.lemma)) {
        for (const uint32_t domain : domains.of_synset[knowledge.synset_of(sense)])
          counts[domain] += knowledge.shares[sense];
      }
    });
    for (size_t i = 0; i < scores.size(); ++i) {
      const auto& sense = headword_.senses[i].in_wordnet;
      if (!sense) continue;
      float relevance = 0;
      for (const uint32_t domain : domains.of_synset[knowledge.synset_of(*sense)]) {
        const float usual = words * domains.usual_share[domain];
        const float deviations = (counts[domain] - usual) / std::sqrt(usual + kLeastVariance);
        if (deviations > threshold_) relevance += deviations;
      }
      scores[i] = std::log1p(relevance * knowledge.shares[*sense]);
    }
  }

 private:
  /// Keeps one stray word from proving a rare domain.
  static constexpr float kLeastVariance = 0.25F;

  const Headword& headword_;
  int window_;
  float threshold_;
};

template Method describe_method<DomainVectors>();

}  // namespace sensemble
