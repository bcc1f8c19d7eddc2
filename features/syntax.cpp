#include "features/describe.hpp"
#include "features/nearest.hpp"
#include "features/scope.hpp"

namespace sensemble {
namespace {

const Option<Names> kSyntaxLayers =
    Layers::option("features.syntax.layers", {"word", "lemma", "tag"});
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
  static OptionList options() { return {&kSyntaxLayers, &kNearest}; }

  Syntax(const Options& options, const Resources& /*resources*/)
      : layers_(options[kSyntaxLayers]), nearest_weight_(static_cast<float>(options[kNearest])) {}

  void extract(const Context& context, FeatureSink& sink) const {
    uint32_t frame = 0;
    for (const Relation& relation : context.relations) {
      frame |= 1U << static_cast<int>(relation.role);
      sink.add(1, relation.role).named([&] { return "has " + role_name(relation.role); });
      layers_.each([&](int layer, auto field) {
        sink.add(1, relation.role, layer, context[relation.token].*field).named([&] {
          return fmt::format("{} {} {}", role_name(relation.role), Layers::name(layer),
                             sink.spell(context[relation.token].*field));
        });
      });
    }
    if (context.near(0).upos != Upos::kNone)
      sink.add(1, kFrame, frame).named([&] { return frame_name(frame); });
    for (const int satellite : context.satellites)
      sink.add(1, kSatellite, context[satellite].lemma).named([&] {
        return "satellite " + sink.spell(context[satellite].lemma);
      });

    if (nearest_weight_ == 0) return;
    for (const Upos upos : {Upos::kNoun, Upos::kVerb, Upos::kAdj, Upos::kAdp}) {
      for (const int step : {-1, 1}) {
        const int at = nearest(context, upos, step);
        if (at >= 0)
          sink.add(nearest_weight_, kNearestWord, upos, step, context[at].lemma).named([&] {
            return fmt::format("nearest {} {} {}", step < 0 ? "left" : "right",
                               upos == Upos::kAdp ? "preposition" : pos_name(pos_of(upos)),
                               sink.spell(context[at].lemma));
          });
      }
    }
  }

 private:
  enum Kind : uint8_t { kFrame = 100, kSatellite, kNearestWord };  // clear of any Role

  static std::string frame_name(uint32_t frame) {
    std::string text = "frame";
    for (int role = 0; frame >> role != 0; ++role) {
      if ((frame >> role & 1) != 0) text += ' ' + role_name(static_cast<Role>(role));
    }
    return text;
  }

  Layers layers_;
  float nearest_weight_;
};

template FeatureGroup describe_group<Syntax>();

}  // namespace sensemble
