#include "lexicon/wordnet.hpp"

#include <array>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/installation.hpp"
#include "core/strings.hpp"

namespace sensemble {
namespace {

constexpr FileKind kWordNetFile{"wordnet", 1, "sensemble wordnet"};

}  // namespace

std::optional<SenseKey> SenseKey::parse(std::string_view label) {
  using enum Pos;
  const size_t mark = label.find('%');
  if (mark == std::string_view::npos || label.size() < mark + 3 || label[mark + 2] != ':') {
    return std::nullopt;
  }
  const auto type = static_cast<size_t>(label[mark + 1] - '1');
  constexpr std::array kTypes{kNoun, kVerb, kAdjective, kAdverb, kAdjective};
  if (type >= kTypes.size()) return std::nullopt;
  return SenseKey{label.substr(0, mark), kTypes[type]};
}

WordNet WordNet::load(const std::string& path) {
  WordNet wordnet;
  from_bytes(Container(kWordNetFile, path)[0], wordnet);
  return wordnet;
}

const WordNet& WordNet::installed() {
  static const WordNet wordnet = load(resource_path("english.wordnet"));
  return wordnet;
}

void WordNet::save(const std::string& path) const {
  Container::write(kWordNetFile, {to_bytes(*this)}, path);
}

std::string_view WordNet::lemma(uint32_t sense) const {
  return key(sense).substr(0, key(sense).find('%'));
}

uint32_t WordNet::first_key_from(std::string_view prefix) const {
  const auto found = std::ranges::partition_point(senses_, [&](const Sense& sense) {
    return key(static_cast<uint32_t>(&sense - senses_.data())) < prefix;
  });
  return static_cast<uint32_t>(found - senses_.begin());
}

std::optional<uint32_t> WordNet::find(std::string_view wanted) const {
  const uint32_t sense = first_key_from(wanted);
  if (sense < senses_.size() && key(sense) == wanted) return sense;
  return std::nullopt;
}

std::vector<uint32_t> WordNet::senses_of(std::string_view lemma, Pos pos) const {
  const std::string prefix = std::string(lemma) + '%';
  const auto pos_of = [&](uint32_t sense) { return synsets_[senses_[sense].synset].pos; };
  std::vector<uint32_t> found;
  for (uint32_t sense = first_key_from(prefix);
       sense < senses_.size() && key(sense).starts_with(prefix); ++sense) {
    if (pos == Pos::kUnknown || pos == pos_of(sense)) found.push_back(sense);
  }
  std::ranges::sort(
      found, {}, [&](uint32_t sense) { return std::pair(pos_of(sense), senses_[sense].number); });
  return found;
}

std::vector<uint32_t> WordNet::multiword_senses(std::string_view word) const {
  std::vector<uint32_t> found;
  for (const auto& part :
       std::ranges::equal_range(multiwords_, hash_of(word), {}, &MultiwordPart::word)) {
    found.push_back(part.sense);
  }
  return found;
}

std::vector<WordNet::Exception> WordNet::exceptions() const {
  std::vector<Exception> all;
  for (size_t pos = 0; pos < exceptions_.size(); ++pos) {
    for_each_line(exceptions_[pos], [&](std::string_view line, size_t /*number*/) {
      const auto words = fields(line);
      if (words.size() >= 2) all.push_back({words[0], words[1], static_cast<Pos>(pos)});
    });
  }
  return all;
}

}  // namespace sensemble
