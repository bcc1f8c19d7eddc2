#include <set>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "corpus/key.hpp"
#include "knowledge/knowledge.hpp"

namespace sensemble {
namespace {

/// Pairs of a synset and the hash of a domain.
using Labels = std::set<std::pair<uint32_t, Hash>>;

/// The tag counts stand in for the balanced corpus.
Domains tabulate(const Labels& labels, const WordNet& wordnet) {
  HashIndex<> numbers;
  Domains domains{Ragged<uint32_t>::gather(wordnet.synsets().size(), [&](auto put) {
    for (const auto& [synset, domain] : labels) put(synset, numbers.insert(domain));
  })};
  domains.usual_share.assign(numbers.size(), 1);
  float total = 0;
  for (const WordNet::Sense& sense : wordnet.senses()) {
    const auto count = static_cast<float>(sense.tag_count);
    total += count;
    for (const uint32_t domain : domains.of_synset[sense.synset])
      domains.usual_share[domain] += count;
  }
  for (float& share : domains.usual_share) share /= total;
  return domains;
}

/// Of "bank#n#2". Nothing if the field has another shape; kAbsent if WordNet has no such sense.
std::optional<uint32_t> synset_named(std::string_view field, const WordNet& wordnet) {
  const auto parts = split(field, "#");
  if (parts.size() != 3) return std::nullopt;
  const auto pos = parse_pos(parts[1]);
  const auto number = parse_number<int>(parts[2]);
  if (!pos || !number) return std::nullopt;
  for (const uint32_t sense : wordnet.senses_of(ascii_lower(parts[0]), *pos)) {
    if (wordnet.senses()[sense].number == *number) return wordnet.senses()[sense].synset;
  }
  return kAbsent;
}

}  // namespace

Domains Domains::from_topics(const WordNet& wordnet) {
  Labels labels;
  for (uint32_t synset = 0; synset < wordnet.synsets().size(); ++synset) {
    const auto add = [&](uint32_t topic) {
      if (wordnet.synsets()[topic].is_topic != 0) labels.emplace(synset, mix(topic));
    };
    add(synset);
    for (const auto [other, symbol] : wordnet.pointers(synset)) {
      if (symbol == '+' || symbol == '\\') add(other);
    }
    for (const auto& [above, steps] : wordnet.ancestors(synset)) {
      for (const auto [other, symbol] : wordnet.pointers(above)) {
        if (symbol == ';' && steps <= 2) add(other);
      }
    }
  }
  return tabulate(labels, wordnet);
}

Domains Domains::read(const std::string& path, const WordNet& wordnet, const Warn& warn) {
  Labels labels;
  std::vector<std::string> unknown;
  for_each_line(read_line_file(path, {}), [&](std::string_view line, size_t number) {
    const auto words = fields(line);
    if (words.empty()) return;
    const size_t column = words[0].contains('#') ? 0 : 1;
    const auto synset =
        column + 1 < words.size() ? synset_named(words[column], wordnet) : std::nullopt;
    if (!synset) {
      Place{display_name(path), number}.fail(
          "this line names no sense and domain; write `bank#n#2 economy`, after the offset if "
          "there is one");
    }
    if (*synset == kAbsent) unknown.emplace_back(words[column]);
    for (const std::string_view word : std::span(words).subspan(column + 1)) {
      const std::string domain = ascii_lower(word);
      if (*synset != kAbsent && domain != "factotum") labels.emplace(*synset, hash_of(domain));
    }
  });
  if (labels.empty())
    Place{display_name(path)}.fail(
        "no sense of WordNet 3.0 has a domain here; pass WordNet Domains");
  if (!unknown.empty())
    warn(fmt::format("{} of {} not in WordNet 3.0: {}", counted(unknown.size(), "sense"),
                     display_name(path), first_few(unknown)));
  return tabulate(labels, wordnet);
}

}  // namespace sensemble
