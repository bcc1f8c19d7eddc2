#include <cmath>

#include "features/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kCollocationWindow{
    "features.collocations.window", 3, {0, 10}, "Tokens on each side of the target."};
const Option<int> kLength{
    "features.collocations.length", 3, {1, 10}, "Tokens in the longest n-gram."};
const Option<double> kDecay{
    "features.collocations.decay",
    0.6,
    {0.01, 1},
    "The factor on an n-gram's weight for each step that it reaches past the target's neighbours."};
const Option<Names> kCollocationLayers =
    Layers::option("features.collocations.layers", {"word", "lemma", "tag"});

}  // namespace

/// The n-grams near the target, each with its position. The target is a unigram of its own and a
/// gap in longer n-grams, so that its inflection does not split them.
class Collocations {
 public:
  static constexpr std::string_view kName = "collocations";
  static constexpr std::string_view kSummary = "n-grams at fixed positions around the target";
  static constexpr GroupDefaults kDefaults{.weight = 0.8, .count_weight = 0.5, .smoothing = 1};
  static OptionList options() {
    return {&kCollocationWindow, &kLength, &kDecay, &kCollocationLayers};
  }

  Collocations(const Options& options, const Resources& /*resources*/)
      : window_(options[kCollocationWindow]),
        length_(options[kLength]),
        layers_(options[kCollocationLayers]) {
    for (int reach = 0; reach <= window_; ++reach) {
      weight_by_reach_.push_back(
          static_cast<float>(std::pow(options[kDecay], std::max(0, reach - 1))));
    }
  }

  void extract(const Context& context, FeatureSink& sink) const {
    const Token& target = context.near(0);
    sink.add(1, target.spelling->shape, target.starts_sentence).named([&] {
      return fmt::format("target is {}{}",
                         target.spelling->capitalised ? "capitalised" : "not capitalised",
                         target.starts_sentence ? ", first in its sentence" : "");
    });
    layers_.each([&](int layer, auto field) {
      if (target.*field == 0) return;  // no tags in this language
      if (field != &Token::lemma)
        sink.add(1, layer, 0, target.*field).named([&] {
          return name(context, sink, layer, field, 0, 0);
        });
      for (int first = -window_; first <= window_; ++first) {
        if (first == 0) continue;
        Hash gram = 0;
        for (int last = first; last <= window_ && last - first < length_; ++last) {
          if (last == 0) continue;
          gram = mix(gram, context.near(last).*field);
          sink.add(weight_by_reach_[static_cast<size_t>(std::max(-first, last))], layer, first,
                   gram)
              .named([&] { return name(context, sink, layer, field, first, last); });
        }
      }
    });
  }

 private:
  /// "word -1..+1: the _ of"
  static std::string name(const Context& context, const FeatureSink& sink, int layer,
                          Hash Token::* field, int first, int last) {
    std::string text = fmt::format("{} {:+}{}:", Layers::name(layer), first,
                                   first == last ? "" : fmt::format("..{:+}", last));
    for (int at = first; at <= last; ++at)
      text += ' ' + (at == 0 && first != 0 ? "_" : sink.spell(context.near(at).*field));
    return text;
  }
  int window_;
  int length_;
  Layers layers_;
  std::vector<float> weight_by_reach_;
};

template FeatureGroup describe_group<Collocations>();

}  // namespace sensemble
