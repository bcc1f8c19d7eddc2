#include <cmath>

#include "knowledge/describe.hpp"
#include "knowledge/signatures.hpp"

namespace sensemble {
namespace {

const Option<int> kLeskWindow{"knowledge.lesk.window",
                              25,
                              {1, 10000},
                              "Tokens on each side of the target, in both forms of Lesk."};

/// log(1 + Σ n²) over the distinct runs of n words that the context shares with a sense's glosses.
/// A run starts and ends with a content word.
class Overlap {
 public:
  static OptionList options() { return {&kLeskWindow}; }

  Overlap(const Headword& headword, const Options& options, bool extended, size_t longest_run)
      : window_(options[kLeskWindow]),
        longest_run_(longest_run),
        runs_(runs_of(headword, extended)) {}

  void score(const Context& context, std::span<float> scores) const {
    std::vector<int> next_free(scores.size());
    HashIndex<> counted;
    context.each_content_word(window_, [&](const Token& first, int /*distance*/) {
      const auto at = static_cast<int>(&first - context.tokens.data());
      const auto rest = context.tokens.subspan(static_cast<size_t>(at));
      for (size_t length = std::min(longest_run_, rest.size()); length > 0; --length) {
        if (!rest[length - 1].content) continue;
        Hash run = 0;
        for (const Token& token : rest.first(length)) run = mix(run, token.lemma);
        const auto signs = runs_[run];
        if (signs.empty()) continue;
        const uint32_t known = counted.size();
        const bool is_new = counted.insert(run) == known;
        for (const Signatures::Sign& sign : signs) {
          if (at < next_free[sign.sense]) continue;
          next_free[sign.sense] = at + static_cast<int>(length);
          if (is_new) scores[sign.sense] += sign.strength;
        }
      }
    });
    for (float& score : scores) score = std::log1p(score);
  }

 private:
  Signatures runs_of(const Headword& headword, bool extended) const {
    std::vector<Signatures::Sign> signs;
    const auto add = [&](size_t sense, std::span<const Hash> gloss) {
      for (; !gloss.empty(); gloss = gloss.subspan(1)) {
        Hash run = 0;
        for (size_t n = 1; n <= std::min(longest_run_, gloss.size()); ++n) {
          run = mix(run, gloss[n - 1]);
          signs.push_back({run, static_cast<uint32_t>(sense), static_cast<float>(n * n)});
        }
      }
    };
    for (size_t sense = 0; sense < headword.senses.size(); ++sense)
      add(sense, headword.senses[sense].gloss);
    if (!extended) return Signatures(signs);
    headword.each_synset([&](size_t sense, uint32_t synset) {
      for (const WordNet::Pointer pointer : headword.knowledge->wordnet.pointers(synset))
        add(sense, headword.knowledge->glosses[pointer.synset]);
    });
    return Signatures(signs);
  }

  int window_;
  size_t longest_run_;
  Signatures runs_;
};

}  // namespace

/// Lesk (1986), in the simplified form of Kilgarriff and Rosenzweig (2000).
class Lesk : public Overlap {
 public:
  static constexpr std::string_view kName = "lesk";
  static constexpr std::string_view kSummary = "the words that the context shares with the gloss";
  static constexpr double kWeight = 0.7;

  Lesk(const Headword& headword, const Options& options) : Overlap(headword, options, false, 1) {}
};

/// The extended glosses and the scoring of runs are those of Banerjee and Pedersen (2002).
class AdaptedLesk : public Overlap {
 public:
  static constexpr std::string_view kName = "adapted-lesk";
  static constexpr std::string_view kSummary =
      "the phrases that it shares with the glosses of related synsets too";
  static constexpr double kWeight = 0.25;

  AdaptedLesk(const Headword& headword, const Options& options)
      : Overlap(headword, options, true, 4) {}
};

template Method describe_method<Lesk>();
template Method describe_method<AdaptedLesk>();

}  // namespace sensemble
