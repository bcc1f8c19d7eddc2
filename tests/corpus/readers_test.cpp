#include "core/options.hpp"
#include "corpus/conllu.hpp"
#include "corpus/language.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

Document only_document(const std::string& context, const std::string& prologue = "") {
  return parse_corpus(prologue + senseval_xml("w.n", {{"s", context}}), "f").documents.at(0);
}

std::vector<Names> senses_in(const std::string& item, const Names& labels) {
  std::vector<Labelled> instances;
  for (const std::string& label : labels) instances.emplace_back(label, "<head>w</head>");
  std::vector<Names> senses;
  for (const Document& document : parse_corpus(senseval_xml(item, instances), "f").documents)
    senses.push_back(document.targets[0].senses);
  return senses;
}

constexpr std::string_view kConllu =
    "# sent_id = a\n"
    "1-2\tdel\t_\t_\t_\t_\t_\t_\t_\t_\n"
    "1\tde\tde\tADP\t_\t_\t3\tcase\t_\t_\n"
    "2\tel\t_\tDET\t_\t_\t3\tdet\t_\t_\n"
    "2.1\tghost\t_\t_\t_\t_\t_\t_\t_\t_\n"
    "3\tbancos grandes\tbanco\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No|Sense=river%20side|Sense=b\n";

}  // namespace

TEST_CASE("entities resolve whether declared, undeclared or split, and a bare ampersand stays") {
  CHECK(only_document(
            "&bquo;<head>w</head>&equo; caf&eacute; &#x41;&#66; &frac12 ; R&D &odd; &amp;lt;")
            .text == "“w” café AB ½ R&D &odd; &lt;");
  CHECK(
      only_document("&own; <head>w</head>", "<!DOCTYPE corpus [<!ENTITY own \"&#945;\" >]>").text ==
      "α w");
}

TEST_CASE("bracketed markup goes, and other brackets stay") {
  CHECK(only_document("[hi]a[/hi] <head>w</head> [so][/p]b").text == " a  w [so]\n\nb");
}

TEST_CASE("the first head is the target, without its padding") {
  const Document document =
      only_document("<head sats='x'> took </head>it <sat>off</sat>, <head>w</head>");
  CHECK(document.targets[0].span.in(document.text) == "took");
  CHECK(document.targets[0].satellites.at(0).in(document.text) == "off");
}

TEST_CASE("a Latin-1 label means Windows-1252, and --encoding overrides a wrong one") {
  const std::string declaration = "<?xml version='1.0' encoding = 'ISO-8859-1'?>";
  CHECK(only_document("<head>w</head>\x97", declaration).text == "w—");
  const std::string utf8 = declaration + senseval_xml("w", {{"s", "<head>é</head>"}});
  CHECK(parse_corpus(utf8, "f", {.encoding = "UTF-8"}).documents[0].text == "é");
}

TEST_CASE("joined labels split, but opaque ones do not") {
  CHECK(senses_in("w", {"1/3", "1", "24/7"}) == std::vector<Names>{{"1", "3"}, {"1"}, {"24/7"}});
  CHECK(senses_in("w.IZE", {"w.A or w.B", "w.A"})[0] == Names{"w.A", "w.B"});
  CHECK(senses_in("w", {"TCP/IP", "TCP", "IP", "this or that", "this"})[0] == Names{"TCP/IP"});
  CHECK(senses_in("w", {"??????", " ", ""}) == std::vector<Names>(3));
}

TEST_CASE("without a lexelt the id names the item") {
  const Corpus corpus = parse_corpus(
      "<INSTANCE ID = 'art.n.7'><context><head>w</head></context><extra/></INSTANCE>", "f");
  CHECK(corpus.targets().at(0)->lemma == Lemma{"art", Pos::kNoun});
}

TEST_CASE("faults in XML name their line") {
  CHECK_THROWS_WITH(parse_corpus(senseval_xml("w", {{"s", "<head>w</head>"}, {"s", "none"}}), "f"),
                    mentions("f:3: ") && mentions("<head>"));
  CHECK_THROWS_WITH(parse_corpus("<corpus>\n<lexelt item='w'>\n", "f"), mentions("truncated"));
  CHECK_THROWS_WITH(parse_corpus("<a>\n\n<b>1 < 2</b>\n</a>\n", "f"),
                    mentions("f:3: ") && mentions("&lt;"));
}

TEST_CASE("CoNLL-U gives words, trees and senses, without ranges and empty nodes") {
  const Document document = parse_conllu(kConllu, "f").documents.at(0);
  REQUIRE(document.tokens.size() == 3);
  CHECK(document.tokens[0].head == 2);
  CHECK(document.tokens[1].lemma.empty());
  const Target& target = document.targets.at(0);
  CHECK(target.id == "a:3");
  CHECK(target.item == "banco.n");
  CHECK(target.span.in(document.text) == "bancos grandes");
  CHECK(target.senses == Names{"river side", "b"});
}

TEST_CASE("faults in CoNLL-U name their line") {
  CHECK_THROWS_WITH(parse_conllu(kConllu.substr(0, kConllu.find("2.1")), "f"),
                    mentions("f:3: head 3"));
  CHECK_THROWS_WITH(parse_conllu(kConllu.substr(0, kConllu.find("DET")), "f"),
                    mentions("f:4: ") && mentions("10"));
}

TEST_CASE("languages are known by code and by name") {
  const auto [name, code] = GENERATE(table<std::string, std::string>({{"sp", "es"},
                                                                      {"swe", "sv"},
                                                                      {"basque", "eu"},
                                                                      {"Spanish", "es"},
                                                                      {"en-GB", "en"},
                                                                      {"Elvish", "elvish"}}));
  CHECK(language_code(name) == code);
}

}  // namespace sensemble::test
