#include "features/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kAffixWindow{
    "features.affixes.window", 1, {0, 10}, "Tokens on each side of the target."};

}  // namespace

/// The first and last letters of the target and its neighbours, which show inflection where
/// there is no tagger.
class Affixes {
 public:
  static constexpr std::string_view kName = "affixes";
  static constexpr std::string_view kSummary =
      "prefixes and suffixes of the target and its neighbours";
  static constexpr GroupDefaults kDefaults{.weight = 0.4, .count_weight = 0.3, .smoothing = 1};
  static OptionList options() { return {&kAffixWindow}; }

  Affixes(const Options& options, const Resources& /*resources*/)
      : window_(options[kAffixWindow]) {}

  void extract(const Context& context, FeatureSink& sink) const {
    for (int offset = -window_; offset <= window_; ++offset) {
      const Spelling* word = context.near(offset).spelling;
      if (word == nullptr || !word->has_letter) continue;
      const float weight = 1 / static_cast<float>(std::max(1, std::abs(offset)));
      for (size_t i = 0; i < 4; ++i)
        sink.add(weight, offset, 0, word->suffixes[i]).named([&] {
          return fmt::format("{:+} ends in {}", offset, suffix(word->folded, i + 1));
        });
      for (size_t i = 2; i < 5; ++i)
        sink.add(weight, offset, 1, word->prefixes[i]).named([&] {
          return fmt::format("{:+} starts with {}", offset, prefix(word->folded, i + 1));
        });
    }
  }

 private:
  int window_;
};

template FeatureGroup describe_group<Affixes>();

}  // namespace sensemble
