#include "features/scope.hpp"

#include "features/extractor.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

TEST_CASE("no group sees past the reach") {
  const Sample sample("run.v", {{"s", "The old farmers will <head>run</head> a small shop."},
                                {"s", "Two young lawyers will <head>run</head> a big risk."}});
  const auto look_alike = [&](int reach) {
    const Options options = configure("", "", Names{fmt::format("features.reach={}", reach)});
    const Resources resources = load_resources("en", "", options, {});
    const Extractor extractor(options, resources);
    const Example a = extractor.extract(sample[0]);
    const Example b = extractor.extract(sample[1]);
    return a.dense == b.dense &&
           std::ranges::equal(a.entries, b.entries, {}, &Entry::feature, &Entry::feature);
  };
  CHECK(look_alike(1));
  CHECK_FALSE(look_alike(2));
}

TEST_CASE("relations are kept by name") {
  const Sample sample("run.v", {{"s", "Last year the farmers <head>ran</head> a shop."}});
  const auto [name, word] =
      GENERATE(table<std::string, std::string>({{"subject", "farmers"}, {"object", "shop"}}));
  const Context narrowed =
      Scope(configure("", "", Names{"features.relations=" + name, "features.reach=2"}))
          .narrow(sample[0]);
  REQUIRE(narrowed.relations.size() == 1);
  CHECK(narrowed[narrowed.relations[0].token].spelling->folded == word);
}

}  // namespace sensemble::test
