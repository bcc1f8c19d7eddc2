#include "corpus/answers.hpp"

#include <random>

#include "corpus/key.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

TEST_CASE("any id and label survive each answer format") {
  const auto format =
      GENERATE(AnswerFormat::kSenseval, AnswerFormat::kJsonLines, AnswerFormat::kCsv);
  std::mt19937 random(3);
  const auto awkward = [&] {
    constexpr std::string_view kPieces = "a1 /%20F!,;\"'=-\t\n|";
    std::string text;
    for (size_t n = 1 + random() % 6; n > 0; --n) text += kPieces[random() % kPieces.size()];
    return text;
  };
  for (int i = 0; i < 500; ++i) {
    const Target target{.id = awkward(), .item = awkward()};
    const Prediction prediction{.sense = awkward()};
    const std::string text = format_answers(std::array{&target}, {&prediction, 1}, format);
    CAPTURE(text);
    const Answer answer = parse_answers(text, "f").at(0);
    REQUIRE(answer.id == target.id);
    REQUIRE(answer.item == target.item);
    REQUIRE(answer.senses == std::vector<WeightedSense>{{prediction.sense.value_or(""), 1}});
  }
}

TEST_CASE("sense keys need no escapes") {
  CHECK(escape_field("call_for%2:32:04::") == "call_for%2:32:04::");
}

TEST_CASE("a spreadsheet cannot run a label as a formula") {
  const Target target{.id = "=1+1", .item = "w"};
  const Prediction prediction{.sense = "@x"};
  CHECK_THAT(format_answers(std::array{&target}, {&prediction, 1}, AnswerFormat::kCsv),
             mentions("\n'=1+1,w,,'@x,"));
}

TEST_CASE("a key overrides inline answers, and unshared ids are reported") {
  Corpus corpus = parse_corpus(
      senseval_xml("w.n", {{"old", "<head>w</head>"}, {"kept", "<head>w</head>"}}), "f");
  std::string warnings;
  apply_key({"k", "", {{"w", "w.n.0", {"new"}}, {"w", "stray", {"x"}}}}, corpus,
            [&](const std::string& text) { warnings += text; });
  CHECK(corpus.targets()[0]->senses[0] == "new");
  CHECK(corpus.targets()[0]->item == "w");
  CHECK(corpus.targets()[1]->senses[0] == "kept");
  CHECK_THAT(warnings, mentions("w.n.1") && mentions("stray"));
}

TEST_CASE("repeats of an id take its entries in turn, whatever their items") {
  const Key key{"k", "", {{"b", "1", {"x"}}, {"a", "1", {"y"}}, {"b", "1", {"z"}}}};
  KeyMatcher matcher(key);
  for (const KeyEntry& entry : key.entries) CHECK(matcher.take("", "1").entry == &entry);
  CHECK(matcher.take("", "1").repeat);
}

TEST_CASE("ids that each item numbers anew match by item") {
  const Key key{"k", "", {{"a", "1", {"x"}}, {"b", "1", {"y"}}, {"b", "2", {"z"}}}};
  KeyMatcher matcher(key);
  CHECK(matcher.take("b.n", "1").entry == &key.entries[1]);
  CHECK(matcher.take("a", "2").entry == nullptr);
  CHECK_FALSE(matcher.take("a", "1").repeat);
  CHECK(matcher.take("a", "1").repeat);
}

}  // namespace sensemble::test
