#include "core/simd.hpp"
#include "features/inventory.hpp"
#include "features/space.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

struct Extraction {
  explicit Extraction(const Names& assignments)
      : options(configure("", "", assignments)),
        resources(load_resources("en", "", options, {})),
        extractor(options, resources) {}

  /// The kernel between the sample's contexts.
  Matrix kernel(const Sample& sample) const {
    std::vector<Example> examples;
    examples.reserve(sample.contexts.size());
    for (const Context* context : sample.contexts) examples.push_back(extractor.extract(*context));
    const FeatureSpace space(examples, extractor);
    return Dataset(std::move(examples), space.size(), 1).kernel();
  }

  Options options;
  Resources resources;
  Extractor extractor;
};

Names candidates_in(const Inventory& inventory, const std::string& item,
                    const std::string& context) {
  const Sample sample(item, {{"", context}});
  const Candidates candidates = inventory.candidates(sample[0]);
  Names labels;
  for (const Sense sense : candidates.senses) labels.push_back(inventory.label(sense));
  return labels.empty() ? Names(candidates.unseen.begin(), candidates.unseen.end()) : labels;
}

Inventory inventory_of(const Sample& sample) {
  return Inventory::build({&sample.contexts, 1}, true, {}).at(0);
}

}  // namespace

TEST_CASE("the bag weighs content words by distance and leaves out stop words") {
  const Sample sample(
      "bank.n", {{"s", "<head>bank</head> loans , of the money , , , , , , , , , , river loan"}});
  const Example example =
      Extraction({"features.groups=bag", "features.bag.layers=lemma"}).extractor.extract(sample[0]);
  REQUIRE(example.entries.size() == 3);
  CHECK(example.entries[0].weight == Approx(2 + 1.0 / 3));  // loan, at 1 and 17
  CHECK(example.entries[1].weight == Approx(0.5));          // money, at 5
  CHECK(example.entries[2].weight == Approx(1.0 / 3));      // river, at 16
}

TEST_CASE("collocations keep their position and stay within the sentence") {
  const Sample sample("bank.n", {{"s", "Rain fell. River <head>bank</head>"},
                                 {"s", "Prices rose. River <head>bank</head>"},
                                 {"s", "<head>bank</head> river"}});
  const Matrix kernel = Extraction({"features.groups=collocations"}).kernel(sample);
  CHECK(kernel[0][1] == Approx(1));
  CHECK(kernel[0][2] < 0.5);
}

TEST_CASE("groups that know about meaning find related words alike") {
  const std::string group =
      GENERATE("hypernyms", "context-vector", "neighbour-vectors", "relation-vectors");
  const Sample sample("serve.v", {{"s", "They <head>served</head> beer."},
                                  {"s", "They <head>served</head> wine."},
                                  {"s", "They <head>served</head> soldiers."},
                                  {"s", "They <head>served</head> officers."}});
  const Matrix kernel = Extraction({"features.groups=" + group}).kernel(sample);
  CAPTURE(group);
  CHECK(kernel[0][1] > kernel[0][2] + 0.1);
  CHECK(kernel[2][3] > kernel[1][3] + 0.1);
  CHECK(kernel[0][0] == Approx(1));
}

TEST_CASE("encoding a training context again gives the same example") {
  const Sample sample("bank.n", {{"s", "The <head>bank</head> lends money."},
                                 {"s", "We fished from the <head>bank</head>."}});
  const Extraction setup({});
  std::vector examples{setup.extractor.extract(sample[0]), setup.extractor.extract(sample[1])};
  Example again = examples[1];
  FeatureSpace(examples, setup.extractor).encode(again, setup.extractor);
  CHECK(again.dense == examples[1].dense);
  CHECK(std::ranges::equal(again.entries, examples[1].entries, {}, &Entry::value, &Entry::value));
}

TEST_CASE("a multiword sense applies only where its words stand, and WordNet adds unseen ones") {
  const Inventory inventory = inventory_of(
      Sample("art.n", {{"art%1:06:00::", "Modern <head>art</head> sells."},
                       {"art_gallery%1:06:00::", "An <head>art</head> gallery opened."}}));
  CHECK(candidates_in(inventory, "art.n", "The gallery shows <head>art</head>.") ==
        Names{"art%1:06:00::"});
  CHECK(candidates_in(inventory, "art.n", "Two <head>art</head> galleries shut.") ==
        Names{"art_gallery%1:06:00::"});
  CHECK(candidates_in(inventory, "art.n", "A work of <head>art</head>.") ==
        Names{"work_of_art%1:06:00::"});
}

TEST_CASE("satellites and possessives count toward a multiword") {
  const Inventory inventory = inventory_of(
      Sample("keep.v", {{"keep%2:42:00::", "<head>Keep</head> it."},
                        {"keep_up%2:33:00::", "<head>Keep</head> <sat>up</sat>."},
                        {"keep_one-s_distance%2:42:00::", "<head>Keep</head> your distance."}}));
  CHECK(candidates_in(inventory, "keep.v", "<head>Keep</head> the good work <sat>up</sat>.") ==
        Names{"keep_up%2:33:00::"});
  CHECK(candidates_in(inventory, "keep.v", "She <head>kept</head> her distance.") ==
        Names{"keep_one-s_distance%2:42:00::"});
}

TEST_CASE("a corpus that labels multiwords with plain senses is followed") {
  const Inventory plain =
      inventory_of(Sample("art.n", {{"art%1:06:00::", "Modern <head>art</head>."}}));
  CHECK(candidates_in(plain, "art.n", "An <head>art</head> gallery.") == Names{"art%1:06:00::"});
  const Inventory opaque =
      inventory_of(Sample("art.n", {{"art_gallery", "An <head>art</head> gallery."},
                                    {"skill", "The <head>art</head> of war."}}));
  CHECK(candidates_in(opaque, "art.n", "Modern <head>art</head>.") ==
        Names{"art_gallery", "skill"});
}

TEST_CASE("senses are ordered by frequency, then by label, and P yields to another sense") {
  const Sample sample("w", {{"b", "<head>w</head>"},
                            {"z", "<head>w</head>"},
                            {R"(z"/><answer senseid="P)", "<head>w</head>"},
                            {"a", "<head>w</head>"}});
  CHECK(candidates_in(inventory_of(sample), "w", "<head>w</head>") == Names{"z", "a", "b"});
}

}  // namespace sensemble::test
