#include "features/describe.hpp"
#include "features/nearest.hpp"

namespace sensemble {
namespace {

const Option<Names> kLayers = Layers::option("features.syntax.layers", {"word", "lemma", "tag"});
const Option<double> kNearest{
    "features.syntax.nearest",
    0.7,
    {0, 10},
    "The weight of the nearest noun, verb, adjective and preposition on each side."};

}  // namespace

/// The target's syntactic neighbours, each with its role.
class Syntax {
 public:
  static constexpr std::string_view kName = "syntax";
  static constexpr std::string_view kSummary = "subject, object, modifiers and other related words";
  static constexpr GroupDefaults kDefaults{.weight = 0.5, .smoothing = 1};
  static OptionList options() { return {&kLayers, &kNearest}; }

  Syntax(const Options& options, const Resources& /*resources*/)
      : layers_(options[kLayers]), nearest_weight_(static_cast<float>(options[kNearest])) {}

  void extract(const Context& context, FeatureSink& sink) const {
    uint32_t frame = 0;
    for (const Relation& relation : context.relations) {
      frame |= 1U << static_cast<int>(relation.role);
      sink.add(1, relation.role);
      layers_.each([&](int layer, auto field) {
        sink.add(1, relation.role, layer, context[relation.token].*field);
      });
    }
    if (context.near(0).upos != Upos::kNone) sink.add(1, kFrame, frame);
    for (const int satellite : context.satellites)
      sink.add(1, kSatellite, context[satellite].lemma);

    if (nearest_weight_ == 0) return;
    for (const Upos upos : {Upos::kNoun, Upos::kVerb, Upos::kAdj, Upos::kAdp}) {
      for (const int step : {-1, 1}) {
        const int at = nearest(context, upos, step);
        if (at >= 0) sink.add(nearest_weight_, kNearestWord, upos, step, context[at].lemma);
      }
    }
  }

 private:
  enum Kind : uint8_t { kFrame = 100, kSatellite, kNearestWord };  // clear of any Role

  Layers layers_;
  float nearest_weight_;
};

template FeatureGroup describe_group<Syntax>();

}  // namespace sensemble
