#include <cmath>

#include "knowledge/describe.hpp"

namespace sensemble {

/// The log of WordNet's smoothed tag count. On a SemCor file that file's own tags are taken out of
/// the counts, or a combiner would trust them more than any other text bears out.
class FirstSense {
 public:
  static constexpr std::string_view kName = "first-sense";
  static constexpr std::string_view kSummary = "WordNet's commonest sense, by its tag counts";
  static constexpr double kWeight = 0.85;

  FirstSense(const Headword& headword, const Options& /*options*/) : headword_(headword) {}

  void score(const Context& context, std::span<float> scores) const {
    if (headword_.knowledge == nullptr) return;
    const WordNet& wordnet = headword_.knowledge->wordnet;
    const std::vector<std::string_view> own = tags_in_file(context);
    float total = 0;
    for (size_t i = 0; i < scores.size(); ++i) {
      scores[i] = std::log(smoothed_count(0, 100));
      const auto& sense = headword_.senses[i].in_wordnet;
      if (!sense) continue;
      const WordNet::Sense& known = wordnet.senses()[*sense];
      const auto count = static_cast<float>(
          std::max<ptrdiff_t>(0, known.tag_count - std::ranges::count(own, wordnet.key(*sense))));
      scores[i] = std::log(smoothed_count(count, known.number));
      total += count;
    }
    // The order of the senses then comes from this file alone.
    if (total == 0 && !own.empty()) std::ranges::fill(scores, 0);
  }

 private:
  static std::vector<std::string_view> tags_in_file(const Context& context) {
    std::vector<std::string_view> tags;
    if (context.document->kind != TextKind::kSemcor) return tags;
    for (const Target& other : context.document->targets) {
      if (other.lemma == context.target->lemma) tags.append_range(other.senses);
    }
    return tags;
  }

  const Headword& headword_;
};

template Method describe_method<FirstSense>();

}  // namespace sensemble
