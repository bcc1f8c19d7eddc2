#include "knowledge/method.hpp"

#include <array>

namespace sensemble {

// clang-format off
constexpr std::array kAllMethods{
    &describe_method<class FirstSense>,
    &describe_method<class Lesk>,
    &describe_method<class AdaptedLesk>,
    &describe_method<class GlossVectors>,
    &describe_method<class DomainVectors>,
    &describe_method<class ConceptualDensity>,
    &describe_method<class Degree>,
    &describe_method<class PageRank>,
};
// clang-format on

const std::vector<Method>& methods() {
  static const auto all = describe_all(kAllMethods);
  return all;
}

}  // namespace sensemble
