#include "features/describe.hpp"
#include "features/nearest.hpp"
#include "features/scope.hpp"

namespace sensemble {
namespace {

const Option<int> kDepth{
    "features.hypernyms.depth", 6, {0, 20}, "Steps up the hierarchy from each sense."};
/// Of the nearest noun on each side.
constexpr float kNearestWeight = 0.5F;

}  // namespace

/// The WordNet classes of the target's syntactic neighbours: for their first two senses, the
/// synset, those above it and its lexicographer file.
class Hypernyms {
 public:
  static constexpr std::string_view kName = "hypernyms";
  static constexpr std::string_view kSummary =
      "WordNet classes of the syntactic neighbours (English)";
  static constexpr GroupDefaults kDefaults{.weight = 0.3, .count_weight = 0.2};
  static OptionList options() { return {&kDepth}; }

  Hypernyms(const Options& options, const Resources& resources)
      : classes_(resources.classes.get()), depth_(options[kDepth]) {}

  void extract(const Context& context, FeatureSink& sink) const {
    if (classes_ == nullptr) return;
    for (const auto [role, token] : context.relations)
      add_classes(context[token], static_cast<int>(role), 1, sink);
    for (const int step : {-1, 1}) {
      const int at = nearest(context, Upos::kNoun, step);
      if (at >= 0) add_classes(context[at], kNearestSlot + step, kNearestWeight, sink);
    }
  }

 private:
  static constexpr int kNearestSlot = 100;  // clear of any Role

  static std::string name(const Token& token, int slot, std::string_view what,
                          const FeatureSink& sink) {
    const std::string place = slot < kNearestSlot - 1 ? role_name(static_cast<Role>(slot))
                              : slot < kNearestSlot   ? "nearest left noun"
                                                      : "nearest right noun";
    return fmt::format("{} in {} {}", place, what, sink.spell(token.lemma));
  }
  void add_classes(const Token& token, int slot, float weight, FeatureSink& sink) const {
    // Personal pronouns and names mostly stand for people.
    static const Hash person = hash_of("person");
    static const Hash pronoun_tag = hash_of("PRP");
    static const Hash it = hash_of("it");
    const bool unlisted_name =
        token.upos == Upos::kPropn && classes_->synset(token.lemma, Pos::kNoun, 1) == kAbsent;
    const bool is_person = unlisted_name || (token.tag == pronoun_tag && token.lemma != it);
    const uint16_t senses = is_person ? 1 : WordClasses::kSenses;
    for (uint16_t number = 1; number <= senses; ++number) {
      uint32_t synset = is_person ? classes_->synset(person, Pos::kNoun, 1)
                                  : classes_->synset(token.lemma, pos_of(token.upos), number);
      if (synset == kAbsent) return;
      const float share = weight / static_cast<float>(number);
      sink.add(share, slot, -1, classes_->lexicographer_file(synset)).named([&] {
        return name(token, slot, "the broad class of", sink);
      });
      for (int step = 0; step <= depth_ && synset != kAbsent;
           ++step, synset = classes_->parent(synset)) {
        sink.add(share, slot, synset).named([&] {
          return name(token, slot, fmt::format("the class {} up from", step), sink);
        });
      }
    }
  }

  const WordClasses* classes_;
  int depth_;
};

template FeatureGroup describe_group<Hypernyms>();

}  // namespace sensemble
