#include "core/files.hpp"
#include "ensemble/held_out.hpp"
#include "models/configuration.hpp"
#include "models/option_listing.hpp"
#include "models/resource_choice.hpp"
#include "models/training.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

Model train_on(const Sample& sample, const Names& assignments = {},
               std::vector<Gloss> dictionary = {}) {
  const Options options = configure("", "", assignments);
  return train_model(
      sample.contexts,
      {options, english(), load_resources("en", "", options, ignore), std::move(dictionary)},
      ignore);
}

Prediction ask(const Model& model, const std::string& context, const std::string& item = "bank.n") {
  return model.predict(Sample(item, {{"", context}})[0]);
}

const std::vector<Labelled> kBanks{
    {"money", "The <head>bank</head> raised its interest rates."},
    {"money", "She asked the <head>bank</head> for a loan."},
    {"money", "He paid the cheque into the <head>bank</head>."},
    {"river", "Reeds grow along the muddy <head>bank</head>."},
    {"river", "We rowed to the far <head>bank</head> of the stream."}};

}  // namespace

TEST_CASE("a saved model answers exactly as before, with every learner and each combiner") {
  const Combiner combiner = GENERATE(from_range(combiners()));
  const Sample sample("bank.n", kBanks);
  const Model model = train_on(sample, {"ensemble.members=" + to_text(names_of(learners())),
                                        fmt::format("ensemble.combiner={}", combiner.name)});
  const Scratch scratch;
  model.save(scratch.path("model"));
  const Model loaded = Model::load(scratch.path("model"));
  CHECK(loaded.predict(sample.corpus, ignore) == model.predict(sample.corpus, ignore));
  CHECK(ask(loaded, "Otters swam to the <head>bank</head>.") ==
        ask(model, "Otters swam to the <head>bank</head>."));
}

TEST_CASE("confidence is modest with little data, even for a lone sense") {
  const Prediction lone =
      ask(train_on(Sample("bank.n", {kBanks[0], kBanks[1]})), "A <head>bank</head>.");
  CHECK(lone.scores == std::vector<WeightedSense>{{"money", 1}});
  CHECK(lone.confidence > 0.6);
  CHECK(lone.confidence < 0.9);
  const Prediction split =
      ask(train_on(Sample("bank.n", {kBanks[0], kBanks[3]})), "A <head>bank</head>.");
  CHECK(split.confidence > 0.1);
  CHECK(split.confidence < 0.6);
}

TEST_CASE("a lemma matches with or without its part of speech, but not with another") {
  const Model model = train_on(Sample("bank.n", kBanks));
  CHECK(ask(model, "A <head>bank</head>.", "bank").sense);
  CHECK(ask(model, "We <head>bank</head>.", "bank.v").reason == "unknown lemma");
}

TEST_CASE("a gloss lets a sense win that training lacks") {
  const std::string turn = "The aircraft went into a steep <head>bank</head> as the pilot turned.";
  const Sample sample("bank.n", kBanks);
  const auto dictionary = parse_dictionary(
      "tilt\tthe sideways tilt of an aircraft in a turn \"the pilot held the plane in a steep "
      "bank\"",
      "f");
  CHECK(ask(train_on(sample, {}, dictionary), turn).sense == "tilt");
  CHECK(ask(train_on(sample, {"senses.glosses=seen"}, dictionary), turn).scores.size() == 2);
}

TEST_CASE("boosting rare senses raises their scores") {
  const Sample sample("bank.n", kBanks);
  const auto odds = [&](const std::string& boost) {
    auto scores =
        ask(train_on(sample, {"senses.rare_boost=" + boost}), "A <head>bank</head>.").scores;
    std::ranges::sort(scores, {}, &WeightedSense::sense);
    return scores[1].weight / scores[0].weight;
  };
  CHECK(odds("1") == Approx(odds("0") * (3 + 1) / (2 + 1)));
}

TEST_CASE("YAML keys may be nested or dotted, and --set wins") {
  const Scratch scratch;
  const Options options = configure(
      "jhu2002", scratch.write("c", "seed: 5\nensemble:\n  members:\n    - tbl\n  folds: 7\n"),
      Names{"seed=6"});
  CHECK(options[kSeed] == 6);
  CHECK(options[kInnerFolds] == 7);
  CHECK(options[kMembers] == Names{"tbl"});
  CHECK(options[kCombiner] == "rank-vote");
}

TEST_CASE("faults in YAML name the line and the remedy") {
  const auto [yaml, message] = GENERATE(table<std::string, std::string>({
      {"seed: 1\nfeatures:\n  bag:\n    windw: 3\n",
       "c:4: unknown option 'features.bag.windw'; did you mean features.bag.window?"},
      {"\nseed: -1\n", "c:2: seed cannot be '-1'; give a whole number"},
      {"ensemble: {members: [svn]}\n", "c:1: ensemble.members cannot be"},
      {"seed: 1\nseed: 2\n", "c:2: seed is set twice"},
      {"seed:\n", "c:1: seed needs a value"},
      {"seed: [1\n", "not valid YAML"},
      {"just text", "c:1: settings are expected"},
  }));
  Options options;
  CHECK_THROWS_WITH(apply_yaml(yaml, "c", options), mentions(message));
}

TEST_CASE("the printed options read back unchanged") {
  const std::string yaml = options_as_yaml(configure("jhu2002", "", {}));
  Options options;
  apply_yaml(yaml, "c", options);
  CHECK(options_as_yaml(options) == yaml);
}

}  // namespace sensemble::test
