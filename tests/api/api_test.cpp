#include <sensemble/sensemble.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

TEST_CASE("the public interface trains, saves, predicts and tags") {
  const Scratch scratch;
  SenseModel::train({{"The bank raised its loan rates.", "bank", "money"},
                     {"Reeds grow on the river bank.", "bank", "river"}})
      .save(scratch.path("m"));
  const SenseModel model = SenseModel::load(scratch.path("m"));
  const std::vector<Result> results =
      model.predict({{"é bank by the river bank", "bank", "", {{20, 24}}}, {"A zebra.", "zebra"}});
  CHECK(results.at(0).sense == "river");
  CHECK_FALSE(results.at(1).sense);
  CHECK(model.tag("🙂\r\nA loan from banks.").at(0).start == 15);
  CHECK_THROWS_WITH(model.predict({{"bank bank", "bank"}}), mentions("row 1"));
  CHECK_THROWS_WITH(SenseModel::load(scratch.path("m"), {"folder"}),
                    mentions("without an encoder"));
}

TEST_CASE("the public interface tags from WordNet alone") {
  CHECK(SenseModel::untrained().tag("The bank of the river.").at(0).synset == "bank.n.01");
}

}  // namespace sensemble::test
