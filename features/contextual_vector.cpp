#include "features/describe.hpp"

namespace sensemble {

/// The target's vector from a transformer. A definition counts too: it starts with its word, which
/// the transformer then reads in the light of the rest.
class ContextualVector {
 public:
  static constexpr std::string_view kName = kEncoderGroup;
  static constexpr std::string_view kSummary = "the target's contextual vector, with --encoder";
  static constexpr GroupDefaults kDefaults{.weight = 10, .topical = true};

  ContextualVector(const Options& /*options*/, const Resources& resources)
      : width_(resources.encoder_identity.width) {}

  size_t width() const { return width_; }
  bool idle() const { return width_ == 0; }

  static void extract(const Context& context, std::span<float> values) {
    std::ranges::copy(context.encoded, values.begin());
  }

 private:
  size_t width_;
};

template FeatureGroup describe_group<ContextualVector>();

}  // namespace sensemble
