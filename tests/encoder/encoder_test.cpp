#include <nlohmann/json.hpp>

#include "encoder/subwords.hpp"
#include "encoder/window.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {
namespace {

using Ids = std::vector<int32_t>;

std::vector<Piece> split_with(const char* method, std::string_view text) {
  auto tables = nlohmann::json::parse(
      R"({"rewrites": {"É": "e"}, "dropped": [[126, 126]], "spaces": [[32, 32]], "loners": [[33, 33]]})");
  tables.update(nlohmann::json::parse(method));
  for (int byte = 0; byte < 256; ++byte) tables["byte_ids"].push_back(byte);
  return Subwords::parse(tables.dump())->split(text);
}

Ids ids_of(const std::vector<Piece>& pieces) {
  Ids ids(pieces.size());
  std::ranges::transform(pieces, ids.begin(), &Piece::id);
  return ids;
}

std::string window_in(const std::string& context, size_t characters) {
  const Sample sample("bank.n", {{"river", context}});
  Window window = cut_window(sample[0], window_span(sample[0], characters)).tidied();
  return window.text.insert(window.target.end, "}").insert(window.target.begin, "{");
}

}  // namespace

TEST_CASE("WordPiece takes the longest piece, and gives up on a whole word") {
  constexpr auto kMethod = R"({"method": "WordPiece", "unknown": 0, "continuation": "##",
      "longest_word": 9, "pieces": ["?", "b", "be", "##e", "##t", "##ts", "!"]})";
  const auto pieces = split_with(kMethod, "bÉ~ts! betx");
  CHECK(ids_of(pieces) == Ids{2, 5, 6, 0});
  CHECK(pieces[0].span == Span{0, 3});
  CHECK(pieces[1].span == Span{4, 6});
}

TEST_CASE("Byte pairs merge by rank, and not across kinds of character") {
  constexpr auto kMethod = R"({"method": "BPE",
      "merges": [[98, 99, 300], [97, 98, 301], [32, 97, 302], [300, 49, 303]]})";
  CHECK(ids_of(split_with(kMethod, "abc1 cab")) == Ids{302, 300, '1', ' ', 'c', 301});
}

TEST_CASE("The unigram split has the best sum, and joins unknown characters") {
  constexpr auto kMethod = R"({"method": "Unigram", "unknown": 0, "unknown_score": -20,
      "pieces": ["", "▁ab", "c", "▁a", "bc", "▁"], "scores": [0, -1, -9, -3, -3, -2]})";
  CHECK(ids_of(split_with(kMethod, "abc xyc")) == Ids{3, 4, 5, 0, 2});
}

TEST_CASE("A window is the sentence, filled up with whole words from both sides") {
  const std::string text = "One two three. The <head>bank</head> fell. Four five six.";
  CHECK(window_in(text, 0) == "The {bank} fell.");
  CHECK(window_in(text, 30) == "three. The {bank} fell. Four");
  CHECK(window_in("The <head>bank</head> fell. Four five six.", 26) ==
        "The {bank} fell. Four five");
}

TEST_CASE("A window reads like print, whatever the corpus's spacing") {
  CHECK(window_in("( The\n <head>bank</head> 's  wall ) did n't , no .", 0) ==
        "(The {bank}'s wall) didn't, no.");
  CHECK(window_in("A <head>bank</head>note", 0) == "A {bank} note");
}

}  // namespace sensemble::test
