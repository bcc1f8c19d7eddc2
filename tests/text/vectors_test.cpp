#include <cmath>
#include <random>

#include "core/installation.hpp"
#include "core/simd.hpp"
#include "core/strings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "text/svd.hpp"
#include "text/vector_files.hpp"
#include "text/word_space.hpp"

namespace sensemble::test {

namespace {

std::vector<WordVectors::Neighbour> neighbours(const WordVectors& vectors, std::string_view word,
                                               size_t count) {
  const uint32_t row = vectors.find(hash_of(word), hash_of(word));
  REQUIRE(row != kAbsent);
  return vectors.neighbours(row, count);
}

std::string binary_row(const std::string& word, std::array<float, 2> values) {
  return word + ' ' + std::string(reinterpret_cast<const char*>(values.data()), sizeof values) +
         '\n';
}

}  // namespace

TEST_CASE("positive PMI follows its formula") {
  Cooccurrence counts({.words = 3, .contexts = 3, .window = 1});
  for (const uint32_t partner : {1, 1, 1, 2})
    counts.add(std::vector<Cooccurrence::Item>{{0}, {partner}});
  const SparseRows pmi = std::move(counts).positive_pmi();
  // Word 2 is seen only with context 0; the contexts' counts are 4, 3 and 1.
  REQUIRE(pmi[2].size() == 1);
  CHECK(pmi[2][0].value ==
        Approx(std::log((std::pow(4, 0.75) + std::pow(3, 0.75) + 1) / std::pow(4, 0.75))));
}

TEST_CASE("the SVD keeps the products of a low-rank matrix's rows") {
  std::mt19937 random(5);
  Matrix dense(40, 30);
  SparseRows rows(dense.rows());
  for (size_t i = 0; i < rows.size(); ++i) {
    const std::array<float, 3> mixture{static_cast<float>(random() % 5),
                                       static_cast<float>(random() % 5), 1};
    for (uint32_t j = 0; j < dense.columns(); ++j)
      rows[i].push_back({j, dense[i][j] = mixture[j % 3]});
  }
  const Matrix reduced = reduce_dimensions(rows, dense.columns(), 5, 1, 1);
  for (size_t i = 1; i < rows.size(); ++i)
    CHECK(dot(reduced[i], reduced[i - 1]) == Approx(dot(dense[i], dense[i - 1])).epsilon(1e-3));
}

TEST_CASE("vectors from text bring together the words of a topic") {
  const std::array topics{fields("cat dog cow hen pig"), fields("red blue pink grey green")};
  std::mt19937 random(6);
  std::string text;
  for (size_t paragraph = 0; paragraph < 200; ++paragraph) {
    for (int i = 0; i < 6; ++i) text.append(topics[paragraph % 2][random() % 5]).append(" ");
    text += "\n\n";
  }
  const Scratch scratch;
  vectors_from_files(std::array{scratch.write("text", text)}, "", Pipeline::open("xx"),
                     {.dimensions = 4})
      .save(scratch.path("v"));
  for (const auto& neighbour : neighbours(read_vectors(scratch.path("v"), "", ignore), "cat", 4))
    CHECK(contains(topics[0], neighbour.word));
}

TEST_CASE("the English vectors put a car near an automobile") {
  const auto near = neighbours(WordVectors::load(resource_path("english.vectors")), "car", 10);
  CHECK(std::ranges::count(near, "automobile", &WordVectors::Neighbour::word) == 1);
}

TEST_CASE("word2vec, GloVe and fastText files read alike") {
  const std::string content = GENERATE(as<std::string>(), "Cat 3 4\nsea lion 4.0 3.0\nred -1 0\n",
                                       "3 2\r\ncat 3.0 4.0 \r\nsea lion 4e0 3 \r\nred -1 0 \r\n",
                                       "3 2\n" + binary_row("cat", {3, 4}) +
                                           binary_row("seal", {4, 3}) + binary_row("red", {-1, 0}));
  const Scratch scratch;
  const auto near = neighbours(read_vectors(scratch.write("v", content), "", ignore), "cat", 5);
  REQUIRE(near.size() == 2);
  CHECK(near[0].word.starts_with("sea"));
  CHECK(near[0].cosine == Approx(0.96).margin(0.01));
  CHECK(near[1].cosine == Approx(-0.6).margin(0.01));
}

TEST_CASE("a faulty vector file is refused with its line") {
  const auto [content, message] =
      GENERATE(table<std::string, std::string>({{"a 1 2\nb 1\n", "v:2: 1 value"},
                                                {"a 1 2\nb 1.0 2.0 3.0\n", "v:2: 3 values"},
                                                {"a 1 2\nb 1 nan\n", "v:2: "},
                                                {"3 2\na 1 2\n", "1 of its 3"},
                                                {"", "no vectors"}}));
  const Scratch scratch;
  CHECK_THROWS_WITH(read_vectors(scratch.write("v", content), "", ignore), mentions(message));
}

}  // namespace sensemble::test
