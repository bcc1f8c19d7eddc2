#include <random>
#include <thread>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "models/exports.hpp"
#include "models/sources.hpp"
#include "tests/support/catch.hpp"

namespace sensemble::test {
namespace {

constexpr FileKind kModelFile{"model", 1, ""};
const std::string kFixture = SENSEMBLE_FIXTURES "/format-1.model";
const Warn kIgnore = [](const std::string& /*warning*/) {};

Corpus questions() {
  return read_questions(Model::load(kFixture), {.corpora = {SENSEMBLE_FIXTURES "/questions.jsonl"}},
                        {}, kIgnore);
}

/// The fixture with one section changed, and all checksums right.
template <class Change>
Model forged(size_t section, Change change) {
  const Container whole(kModelFile, kFixture);
  Names sections;
  for (size_t i = 0; i < whole.size(); ++i) sections.emplace_back(whole[i]);
  const bool packed = section == 1 || section >= 4;
  if (packed) sections[section] = decompress(sections[section]);
  change(sections[section]);
  if (packed) sections[section] = compress(sections[section], 1);
  return Model::from_file_bytes(
      Container::header(kModelFile, {std::from_range, sections}) + join(sections, ""), "forged");
}

}  // namespace

TEST_CASE("A model whose parts disagree is refused, whatever its checksums") {
  const Corpus corpus = questions();
  const auto spoil = GENERATE(
      +[](LemmaModel& lemma) { lemma.members.pop_back(); },
      +[](LemmaModel& lemma) { lemma.space = {}; },
      +[](LemmaModel& lemma) { lemma.inventory = {}; },
      +[](LemmaModel& lemma) { lemma.readable.groups[0] = 99; });
  const Model model = forged(4, [&](std::string& bytes) {
    LemmaModel lemma;
    from_bytes(bytes, lemma);
    spoil(lemma);
    bytes = to_bytes(lemma);
  });
  CHECK_THROWS_AS(model.predict(corpus, kIgnore), Error);
  CHECK_THROWS_AS(forged(3, [](std::string& wordnet) { wordnet.clear(); }), Error);
}

TEST_CASE("Forged bytes in any section give an error or probabilities") {
  const Corpus corpus = questions();
  const auto section = GENERATE(0U, 1U, 2U, 3U, 4U);
  std::mt19937 random(section);
  int refused = 0;
  for (int trial = 0; trial < 100; ++trial) {
    try {
      const Model model = forged(section, [&](std::string& bytes) {
        for (int change = 0; change < 3; ++change)
          bytes[random() % bytes.size()] = static_cast<char>(random());
      });
      for (const Prediction& prediction : model.predict(corpus, kIgnore)) {
        for (const WeightedSense& score : prediction.scores)
          REQUIRE(std::abs(score.weight - 0.5) <= 0.5);
      }
      model_as_json(model, model.select({}), true);
    } catch (const Error&) {
      ++refused;
    }
  }
  CHECK(refused > 0);
}

TEST_CASE("Keys that were chosen to collide are refused") {
  std::vector<Hash> keys(2000);
  for (Hash i = 0; i < keys.size(); ++i) keys[i] = i << 16;
  HashIndex<> index;
  for (const Hash key : keys) index.insert(key);
  CHECK_THROWS_AS(from_bytes(to_bytes(index), index), Error);
}

TEST_CASE("Many threads get the same answers from one model that has just been opened") {
  const Corpus corpus = questions();
  const std::vector<Prediction> expected = Model::load(kFixture).predict(corpus, kIgnore);
  for (int round = 0; round < 20; ++round) {
    const Model model = Model::load(kFixture);
    std::vector<std::vector<Prediction>> answers(8);
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (auto& own : answers) threads.emplace_back([&] { own = model.predict(corpus, kIgnore); });
    for (std::thread& thread : threads) thread.join();
    for (const auto& own : answers) REQUIRE(own == expected);
  }
}

}  // namespace sensemble::test
