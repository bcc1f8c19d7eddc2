#include <cmath>

#include "knowledge/counsel.hpp"
#include "knowledge/word_finder.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {
namespace {

const Names kBankSenses{"bank%1:17:01::", "bank%1:14:00::"};  // the slope, the firm

std::vector<float> scores_of(std::string_view method, const Context& context, const Names& labels,
                             const Ragged<Hash>& glosses = {}, const Names& settings = {}) {
  static const auto vectors = load_resources("en", "", {}, {}).vectors;
  const Counsel counsel(
      std::make_shared<Shelf>(Shelf{configure("", "", settings), nullptr, vectors}), labels,
      glosses);
  std::vector<float> scores(labels.size());
  counsel.score(static_cast<size_t>(&find_named(methods(), method) - methods().data()), context,
                scores);
  return scores;
}

Sample bank_in(const std::string& text) { return {"bank.n", {{"any", text}}}; }

Names words_in(const std::string& text) {
  Vocabulary vocabulary(english().annotator.get(), "en");
  Names found;
  for (const auto& [span, lemma] :
       find_words(text, WordNet::installed(), *english().annotator, vocabulary))
    found.push_back(fmt::format("{}={}", span.in(text), lemma.name()));
  return found;
}

}  // namespace

TEST_CASE("Each method that reads glosses or links follows the context") {
  const std::string method =
      GENERATE("lesk", "adapted-lesk", "gloss-vectors", "degree", "pagerank");
  CAPTURE(method);
  const auto slope = scores_of(
      method, bank_in("The river water ran past the sloping <head>bank</head>.")[0], kBankSenses);
  const auto firm = scores_of(
      method, bank_in("The <head>bank</head> lends money on a mortgage.")[0], kBankSenses);
  // Degree favours the firm's many links in any context.
  CHECK(slope[0] - slope[1] > (method == "degree" ? firm[0] - firm[1] : 0));
  CHECK(firm[0] < firm[1]);
}

TEST_CASE("Without any context only the tag counts prefer a sense") {
  const Method method = GENERATE(from_range(methods()));
  CAPTURE(method.name);
  const auto scores = scores_of(method.name, bank_in("<head>bank</head>")[0], kBankSenses);
  CHECK((scores[0] == scores[1]) == (method.name != "first-sense"));
  CHECK(scores_of(method.name, bank_in("A river <head>bank</head>.")[0], {"x", "y"}) ==
        std::vector<float>(2));
}

TEST_CASE("Lesk counts a shared word once, and adapted Lesk a run of n words n² times") {
  Ragged<Hash> glosses;
  glosses.add_row(std::vector{hash_of("cold"), hash_of("water"), hash_of("of"), hash_of("mud")});
  glosses.add_row(std::vector{hash_of("mud"), hash_of("the"), hash_of("cold")});
  const Sample sample = bank_in("The <head>bank</head> had cold water, then mud and more mud.");
  const auto plain = scores_of("lesk", sample[0], {"a", "b"}, glosses);
  const auto adapted = scores_of("adapted-lesk", sample[0], {"a", "b"}, glosses);
  CHECK(std::expm1(plain[0]) == Approx(3));
  CHECK(std::expm1(plain[1]) == Approx(2));
  CHECK(std::expm1(adapted[0]) == Approx(4 + 1));
  CHECK(std::expm1(adapted[1]) == Approx(2));
}

TEST_CASE("A domain counts once the passage has more of it than usual") {
  const Names cells{"cell%1:06:01::", "cell%1:03:00::"};  // of a prison, of biology
  const Sample sample(
      "cell.n",
      {{"any", "Each <head>cell</head> of the phylum, taxon, genus and clade in biology."}});
  const auto scores = scores_of("domains", sample[0], cells);
  CHECK(scores[0] == 0);
  CHECK(scores[1] > 0);
  CHECK(scores_of("domains", sample[0], cells, {}, {"knowledge.domains.threshold=100"})[1] == 0);
}

TEST_CASE("Conceptual density picks the subtree that the other nouns crowd") {
  const Names cranes{"crane%1:06:00::", "crane%1:05:00::"};  // the machine, the bird
  const Sample sample("crane.n", {{"any", "We saw a heron, a stork and a <head>crane</head>."},
                                  {"any", "We saw a winch, a hoist and a <head>crane</head>."}});
  CHECK(arg_max(scores_of("conceptual-density", sample[0], cranes)) == 1);
  const auto machines = scores_of("conceptual-density", sample[1], cranes);
  CHECK(machines[0] > machines[1]);
}

TEST_CASE("The local walk comes close to PageRank by power iteration") {
  const Knowledge& knowledge = *Knowledge::installed();
  std::vector<float> start(knowledge.links.rows());
  for (const uint32_t sense : knowledge.senses_of(hash_of("riverbank")))
    start[knowledge.synset_of(sense)] = 1;
  std::vector<float> ranks = start;
  for (int step = 0; step < 20; ++step) {
    std::vector<float> next(ranks.size());
    for (size_t from = 0; from < ranks.size(); ++from) {
      next[from] += 0.15F * start[from];
      const auto links = knowledge.links[from];
      for (const uint32_t to : links)
        next[to] += 0.85F * ranks[from] / static_cast<float>(links.size());
    }
    ranks = std::move(next);
  }
  const float exact =
      ranks[knowledge.synset_of(knowledge.wordnet.senses_of("bank", Pos::kNoun)[0])];
  const float score = scores_of("pagerank", bank_in("riverbank <head>bank</head>")[0], kBankSenses,
                                {}, {"knowledge.pagerank.tolerance=1e-5"})[0];
  // The score is log(1 + ¾ √(rank / 10⁻⁴)) for one word at distance 1.
  CHECK(std::pow(std::expm1(score) / 0.75, 2) * 1e-4 == Approx(exact).epsilon(0.03));
}

TEST_CASE("A SemCor file's own tags are taken out of WordNet's counts") {
  const Sample sample(
      "<contextfile><context filename=a><s><wf lemma=bank wnsn=1 "
      "lexsn=1:17:01::>bank</wf></s></context></contextfile>");
  CHECK(std::exp(scores_of("first-sense", bank_in("<head>bank</head>")[0], kBankSenses)[0]) ==
        Approx(25 + 1));
  CHECK(std::exp(scores_of("first-sense", sample[0], kBankSenses)[0]) == Approx(24 + 1));
}

TEST_CASE("Running text yields WordNet's lemmas, multiwords first") {
  CHECK(words_in("Mary has given up the interest rates of New York.") ==
        Names{"given up=give_up.v", "interest rates=interest_rate.n", "New York=new_york.n"});
  CHECK(words_in("The geese were sitting by the city, of course. Qwzx!") ==
        Names{"geese=goose.n", "sitting=sit.v", "city=city.n", "of course=of_course.r"});
}

}  // namespace sensemble::test
