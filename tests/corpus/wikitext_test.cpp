#include "corpus/wikitext.hpp"

#include "core/options.hpp"
#include "tests/support/catch.hpp"

namespace sensemble::test {
namespace {

/// Each paragraph, then its links as "anchor>article".
Names shown(std::string_view wikitext) {
  Names lines;
  for (const auto& [text, links] : linked_paragraphs(wikitext)) {
    lines.push_back(text);
    for (const auto& [anchor, article] : links)
      lines.push_back(fmt::format("{}>{}", anchor.in(text), article));
  }
  return lines;
}

}  // namespace

TEST_CASE("Wikitext: a link's text is its anchor, and its title is normalised") {
  CHECK(shown("Two [[bank]]s, a [[river_bank#Erosion|''bank'']] and [[élan]].") ==
        Names{"Two banks, a bank and élan.", "banks>Bank", "bank>River bank", "élan>Élan"});
  CHECK(shown("[[Alien: Resurrection]] [[#Plot|below]] [[de:Bank]]") ==
        Names{"Alien: Resurrection below ", "Alien: Resurrection>Alien: Resurrection"});
}

TEST_CASE("Wikitext: what is not prose goes, with its links") {
  CHECK(
      shown(
          "{{Box|a={{x|[[No]]}}}}'''A''' [[b]]<ref name=x>[[No]]</ref><ref name=y/><!-- [[No]] -->"
          "[[File:x.png|a [[No]] b]] 1 < 2&amp;[http://example.org site]\nend\n\nNo link.\n== "
          "[[No]] ==\n"
          "{|\n|[[No]]\n|}\n* [[c]]") == Names{"A b 1 < 2&site end", "b>B", "c", "c>C"});
}

TEST_CASE("Wikitext: markup that is cut short anywhere is survived") {
  const std::string text =
      "[[a|b]] {{c}} <ref>d</ref> [http://e f] ''g'' [[File:h|[[i]]]]\n=j=\n* {|\n|}";
  for (size_t size = 7; size <= text.size(); ++size)
    CHECK(shown(text.substr(0, size)).at(1) == "b>A");
}

}  // namespace sensemble::test
