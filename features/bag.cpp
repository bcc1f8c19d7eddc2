#include <cmath>

#include "features/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kBagWindow{
    "features.bag.window", 150, {1, 10000}, "Tokens on each side of the target."};
const Option<Names> kBagLayers = Layers::option("features.bag.layers", {"lemma"});
const Option<bool> kByDistance{"features.bag.by_distance", true, "Whether near words weigh more."};

}  // namespace

/// The content words around the target. At distance d a word weighs 1 / (1 + ⌊√d / 2⌋), doubled
/// within three tokens (Florian, Cucerzan, Schafer and Yarowsky 2002).
class Bag {
 public:
  static constexpr std::string_view kName = "bag";
  static constexpr std::string_view kSummary = "content words of the context, weighted by distance";
  static constexpr GroupDefaults kDefaults{
      .weight = 1.3, .smoothing = 1, .idf = 1, .topical = true};
  static OptionList options() { return {&kBagWindow, &kBagLayers, &kByDistance}; }

  Bag(const Options& options, const Resources& /*resources*/)
      : window_(options[kBagWindow]),
        layers_(options[kBagLayers]),
        by_distance_(options[kByDistance]) {}

  void extract(const Context& context, FeatureSink& sink) const {
    const int end = std::min(context.size(), context.at + window_ + 1);
    for (int i = std::max(0, context.at - window_); i < end; ++i) {
      if (i == context.at || !context[i].content) continue;
      const float weight = by_distance_ ? weight_at(std::abs(i - context.at)) : 1;

      layers_.each([&](int layer, auto field) {
        sink.add(weight, layer, context[i].*field).named([&] {
          return fmt::format("{} {}", Layers::name(layer), sink.spell(context[i].*field));
        });
      });
    }
  }

 private:
  static float weight_at(int distance) {
    const int steps = static_cast<int>(std::sqrt(static_cast<float>(distance))) / 2;
    return (distance <= 3 ? 2.0F : 1.0F) / static_cast<float>(1 + steps);
  }

  int window_;
  Layers layers_;
  bool by_distance_;
};

template FeatureGroup describe_group<Bag>();

}  // namespace sensemble
