#include "text/tags.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace sensemble {

Upos parse_upos(std::string_view name) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"NOUN", "VERB", "ADJ", "ADV", "PROPN", "ADP", "AUX", "CCONJ", "DET", "INTJ", "NUM", "PART",
       "PRON", "PUNCT", "SCONJ", "SYM", "X"});
  return static_cast<Upos>(std::ranges::find(kNames, name) - kNames.begin());
}

TagSet TagSet::from_treebank(const std::vector<Document>& treebank) {
  using Pair = std::pair<Upos, Hash>;
  std::map<Pair, int> counts;
  std::map<Hash, std::string_view> names;
  std::set<Upos> uncovered;
  for (const Document& document : treebank) {
    for (const GivenToken& token : document.tokens) {
      const Upos upos = parse_upos(token.upos);
      if (upos == Upos::kNone) {
        document.place.fail("'{}', in the text that starts here, has no universal tag; fill UPOS",
                            token.span.in(document.text));
      }
      ++counts[{upos, fine_tag(token)}];
      names[fine_tag(token)] = fine_name(token);
      uncovered.insert(upos);
    }
  }
  std::vector<std::pair<Pair, int>> ranked(std::from_range, counts);
  std::ranges::stable_sort(ranked, std::greater(), &std::pair<Pair, int>::second);

  TagSet tags;
  for (const auto& [pair, count] : ranked) {
    // Room is kept for one tag of each universal class.
    if (uncovered.erase(pair.first) == 0 && tags.size() + uncovered.size() >= kMaxTags) continue;
    tags.upos_.push_back(pair.first);
    tags.fine_.push_back(pair.second);
    tags.names_.emplace_back(names[pair.second]);
  }
  return tags;
}

Tag TagSet::nearest(const GivenToken& token) const {
  return nearest(parse_upos(token.upos), fine_tag(token));
}

Tag TagSet::nearest(Upos upos, Hash fine) const {
  auto best = static_cast<Tag>(size());
  int best_agreement = 0;
  for (size_t tag = 0; tag < size(); ++tag) {
    const int agreement = (upos_[tag] == upos ? 2 : 0) + (fine_[tag] == fine ? 1 : 0);
    if (agreement > best_agreement) std::tie(best, best_agreement) = std::pair(tag, agreement);
  }
  return best;
}

}  // namespace sensemble
