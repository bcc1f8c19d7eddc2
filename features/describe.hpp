#pragma once

// A feature group is a class with kName, kSummary, kDefaults, optionally options(), a constructor
// from (Options, Resources), and either
//   void extract(const Context&, FeatureSink&) const                        (sparse), or
//   void extract(const Context&, std::span<float>) const  and  width()      (dense).

#include "features/group.hpp"

namespace sensemble {

template <class Group>
FeatureGroup describe_group() {
  constexpr bool kDense = requires(Group group) { group.width(); };
  FeatureGroup entry(Group::kName, Group::kSummary, Group::kDefaults);
  entry.dense = kDense;
  entry.own_options = options_of<Group>();
  entry.create = [](const Options& options, const Resources& resources) -> GroupExtractor {
    const Group group(options, resources);
    const auto extract = [group](const Context& context, auto&& out) {
      group.extract(context, out);
    };
    GroupExtractor extractor;
    if constexpr (kDense) {
      extractor = {.dense = extract, .width = group.width()};
    } else {
      extractor = {.sparse = extract};
    }
    if constexpr (requires { group.idle(); }) extractor.idle = group.idle();
    return extractor;
  };
  return entry;
}

}  // namespace sensemble
