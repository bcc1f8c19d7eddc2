#include "features/describe.hpp"
#include "features/vector_group.hpp"

namespace sensemble {

/// The vectors of the target's syntactic neighbours, in two parts by role.
class RelationVectors : public VectorGroup {
 public:
  static constexpr std::string_view kName = "relation-vectors";
  static constexpr std::string_view kSummary = "the vectors of the syntactic neighbours";
  static constexpr GroupDefaults kDefaults{.weight = 0.3};

  RelationVectors(const Options& /*options*/, const Resources& resources)
      : VectorGroup(resources, 2) {}

  void extract(const Context& context, std::span<float> values) const {
    using enum Role;
    for (const auto [role, token] : context.relations) {
      if (!context[token].content) continue;
      const bool governs =
          role == kSubject || role == kSubjectOf || role == kObjectOf || role == kAttachedTo;
      add(context[token], 1, governs ? 0 : 1, values);
    }
  }
};

template FeatureGroup describe_group<RelationVectors>();

}  // namespace sensemble
