#include <random>

#include "core/strings.hpp"
#include "corpus/conllu.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"
#include "text/tokenizer.hpp"

namespace sensemble::test {

namespace {

/// Tokens joined by spaces, with "| " before each later sentence.
std::string tokens_of(std::string_view text, const std::vector<Span>& fixed = {}) {
  std::vector<std::string> words;
  for (const RawToken& token : tokenize(text, fixed)) {
    if (token.starts_sentence && !words.empty()) words.emplace_back("|");
    words.emplace_back(token.span.in(text));
  }
  return join(words, " ");
}

std::string related(const Context& context, Role role) {
  std::vector<std::string> words;
  for (const Relation& relation : context.relations) {
    if (relation.role == role) words.push_back(context[relation.token].spelling->folded);
  }
  return join(words, " ");
}

/// From rows of "form lemma upos head relation misc".
std::string conllu(const std::vector<std::string>& rows) {
  std::string text;
  for (size_t i = 0; i < rows.size(); ++i) {
    const auto f = fields(rows[i]);
    text += fmt::format("{}\t{}\t{}\t{}\t_\t_\t{}\t{}\t_\t{}\n", i + 1, f[0], f[1], f[2], f[3],
                        f[4], f[5]);
  }
  return text + "\n";
}

}  // namespace

TEST_CASE("the tokeniser splits clitics and keeps numbers and abbreviations") {
  CHECK(tokens_of("It's 3.5, isn't it... they’re U.S. well-off") ==
        "It 's 3.5 , is n't it ... they ’re U.S. well - off");
  CHECK(tokens_of("do n't a_cambio_de niño") == "do n't a_cambio_de niño");
  CHECK(tokens_of("Artyou can", {{0, 3}}) == "Art you can");
}

TEST_CASE("sentences end at stops and empty lines, not at abbreviations or wrapped lines") {
  CHECK(tokens_of("Dr. No left. \"Why?\" He\nran\n\naway") ==
        "Dr. No left . | \" Why ? \" | He ran | away");
}

TEST_CASE("scripts without spaces are split into words") {
  CHECK(tokens_of("我们去银行。今天") == "我们 去 银行 。 | 今天");
  CHECK(tokens_of("ฉันไปธนาคาร") == "ฉัน ไป ธนาคาร");
}

TEST_CASE("tokens cover all but white space, in order") {
  std::mt19937 random(4);
  const auto pieces = split("a|n|'|t|s|.|,|7| |\n|é|’|语|-|Mr|U", "|");
  for (int i = 0; i < 2000; ++i) {
    std::string text;
    for (int n = 0; n < 12; ++n) text += pieces[random() % pieces.size()];
    std::string covered;
    for (const RawToken& token : tokenize(text)) covered += token.span.in(text);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    REQUIRE(covered == text);
  }
}

TEST_CASE("the English annotator reads a word by its context") {
  const Sample sample("x", {{"s", "We <head>saw</head> the geese."},
                            {"s", "He sharpened the <head>saw</head> again."}});
  CHECK(sample[0].near(0).upos == Upos::kVerb);
  CHECK(sample[0].near(0).lemma == hash_of("see"));
  CHECK(sample[0].near(2).lemma == hash_of("goose"));
  CHECK(sample[1].near(0).upos == Upos::kNoun);
  CHECK(sample[1].near(0).lemma == hash_of("saw"));
}

TEST_CASE("tags in the file override the annotator") {
  const Sample sample("x", {{"s", "We <head><wf pos='NN'>saw</wf></head> the geese."}});
  CHECK(sample[0].near(0).tag == hash_of("NN"));
  CHECK(sample[0].near(0).upos == Upos::kNoun);
}

TEST_CASE("without an annotator, inflections share a stem") {
  const Sample sample("x", {{"s", "<head>cantaban</head> cantamos"}}, Pipeline::open("es"));
  CHECK(sample[0].near(0).lemma == sample[0].near(1).lemma);
  CHECK(sample[0].near(0).word != sample[0].near(1).word);
}

TEST_CASE("patterns find the relations of verbs, nouns and adjectives") {
  using enum Role;
  const Sample verb("train.v",
                    {{"s", "They try to <head>train</head> their young dogs until the age of 2."},
                     {"s", "The new recruits were <head>trained</head> by experts."}});
  CHECK(related(verb[0], kObject) == "dogs");
  CHECK(related(verb[0], kPreposition) == "until");
  CHECK(related(verb[0], kPrepositionObject) == "age");
  CHECK(related(verb[1], kObject) == "recruits");

  const Sample noun("bank.n", {{"s", "The central <head>bank</head> has raised its rates."},
                               {"s", "They robbed a <head>bank</head> and two shops."},
                               {"s", "She opened a <head>bank</head> account."}});
  CHECK(related(noun[0], kModifier) == "central");
  CHECK(related(noun[0], kSubjectOf) == "raised");
  CHECK(related(noun[1], kObjectOf) == "robbed");
  CHECK(related(noun[1], kConjunct) == "shops");
  CHECK(related(noun[2], kModifies) == "account");

  const Sample adjective("hot.a", {{"s", "We had a <head>hot</head> summer day."},
                                   {"s", "The soup was very <head>hot</head>."}});
  CHECK(related(adjective[0], kModifies) == "day");
  CHECK(related(adjective[1], kModifies) == "soup");
}

TEST_CASE("a tree gives the same relations in either labelling") {
  const bool universal = GENERATE(true, false);
  const Sample sample(
      conllu({"Fish fish NOUN 3 obj _", "we we PRON 3 nsubj _", "ate eat VERB 0 root Sense=s",
              universal ? "at at ADP 5 case _" : "at at ADP 3 prep _",
              universal ? "home home NOUN 3 obl _" : "home home NOUN 4 pobj _"}));
  CHECK(related(sample[0], Role::kObject) == "fish");
  CHECK(related(sample[0], Role::kSubject) == "we");
  CHECK(related(sample[0], Role::kPreposition) == "at");
  CHECK(related(sample[0], Role::kPrepositionObject) == "home");
}

TEST_CASE("an annotator learns a new language, and applies it to unknown words") {
  std::string treebank;
  for (const std::string_view stem : fields("bal cor dun fem gor hul jat kip lom nur pes ril")) {
    treebank += conllu({"ta ta DET 2 det _", fmt::format("{0}ok {0} NOUN 3 nsubj _", stem),
                        fmt::format("{0}imi {0}a VERB 0 root _", stem)});
  }
  const Annotator trained =
      Annotator::train(parse_conllu(treebank, "f").documents, "xx", nullptr, 1);
  const Sample sample("x", {{"s", "ta <head>zuvok</head> weximi"}},
                      {"xx", std::make_shared<Annotator>(Annotator::unpack(trained.packed()))});
  CHECK(sample[0].near(0).upos == Upos::kNoun);
  CHECK(sample[0].near(0).lemma == hash_of("zuv"));
  CHECK(sample[0].near(1).upos == Upos::kVerb);
  CHECK(sample[0].near(1).lemma == hash_of("wexa"));
}

}  // namespace sensemble::test
