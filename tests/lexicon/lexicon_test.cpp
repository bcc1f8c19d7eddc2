#include "core/options.hpp"
#include "lexicon/dictionary.hpp"
#include "lexicon/word_classes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

TEST_CASE("WordNet finds senses by key and in order of frequency") {
  const WordNet& wordnet = WordNet::installed();
  CHECK(wordnet.synsets().size() == 117659);
  const auto senses = wordnet.senses_of("bank", Pos::kNoun);
  REQUIRE(senses.size() == 10);
  CHECK(wordnet.key(senses[0]) == "bank%1:17:01::");
  CHECK(wordnet.find("bank%1:17:01::") == senses[0]);
  CHECK_FALSE(wordnet.find("bank%1:17:99::"));
  CHECK(contains(wordnet.multiword_senses("gallery"), wordnet.find("art_gallery%1:06:00::")));
}

TEST_CASE("word classes lead from a dog up to the animals") {
  const WordClasses classes(WordNet::installed());
  std::vector<uint32_t> above;
  for (uint32_t synset = classes.synset(hash_of("dog"), Pos::kNoun, 1); synset != kAbsent;
       synset = classes.parent(synset))
    above.push_back(synset);
  CHECK(contains(above, classes.synset(hash_of("animal"), Pos::kNoun, 1)));
  CHECK_FALSE(contains(above, classes.synset(hash_of("vehicle"), Pos::kNoun, 1)));
}

TEST_CASE("each dictionary format gives label, definition and examples") {
  const std::string text = GENERATE(
      as<std::string>(),
      "<lexelt item=\"mole.n\">\n<sense id=\"7\" synset=\"mole spy\" gloss=\"an agent \"a mole "
      "leaked it\"\"/>\n</lexelt>",
      "# entries\n\nmole#N#7#an agent: a mole leaked it#SIN:spy#?#\n",
      "7\tan agent \"a mole leaked it\"\n",
      "My senses\nLemma;Sense;Definition\n\nmole;7;\"an agent \"\"a mole leaked it\"\"\"\n");
  CAPTURE(text);
  const std::vector<Gloss> glosses = parse_dictionary(text, "f");
  REQUIRE(glosses.size() == 1);
  CHECK(glosses[0].label == "7");
  CHECK(glosses[0].definition.starts_with("an agent"));
  CHECK(glosses[0].examples.at(0).ends_with("a mole leaked it"));
}

TEST_CASE("a dictionary row of the wrong width is refused") {
  CHECK_THROWS_WITH(parse_dictionary("a,one\nb,two, or three\n", "f"),
                    mentions("f:2: ") && mentions("quote"));
  CHECK_THROWS_WITH(parse_dictionary("a,one\nb\n", "f"), mentions("f:2: "));
}

}  // namespace sensemble::test
