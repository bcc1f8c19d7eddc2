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

WordNet WordNet::load(const std::string& path) {
  WordNet wordnet;
  from_bytes(Container(kWordNetFile, path)[0], wordnet);
  return wordnet;
}

const WordNet& WordNet::installed() {
  static const WordNet wordnet = load(resource_path("english.wordnet"));
  return wordnet;
}

bool WordNet::is_sound() const {
  const size_t count = synsets_.size();
  if (keys_.rows() != senses_.size() || members_.rows() != count || pointers_.rows() != count ||
      glosses_.rows() != count)
    return false;
  for (size_t synset = 0; synset < count; ++synset) {
    if (members_[synset].empty() || synsets_[synset].pos >= Pos::kUnknown) return false;
  }
  return all_below(senses_, count, &Sense::synset) &&
         all_below(pointers_.items(), count, &Pointer::synset) &&
         all_below(members_.items(), senses_.size()) &&
         all_below(multiwords_, senses_.size(), &MultiwordPart::sense);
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

bool WordNet::has_prefix(std::string_view prefix) const {
  const uint32_t sense = first_key_from(prefix);
  return sense < senses_.size() && key(sense).starts_with(prefix);
}

std::vector<std::pair<uint32_t, int>> WordNet::ancestors(uint32_t synset) const {
  std::vector<std::pair<uint32_t, int>> found{{synset, 0}};
  for (size_t i = 0; i < found.size(); ++i) {
    for (const auto [above, symbol] : pointers(found[i].first)) {
      if (symbol == '@' && std::ranges::count(found, above, &std::pair<uint32_t, int>::first) == 0)
        found.emplace_back(above, found[i].second + 1);
    }
  }
  return found;
}

std::string_view WordNet::definition(uint32_t synset) const {
  const std::string_view text = gloss(synset).substr(0, gloss(synset).find('"', 1));
  return text.substr(0, text.find_last_not_of(" ;:,") + 1);
}

std::string WordNet::name(uint32_t synset) const {
  const uint32_t first = members(synset)[0];

  return fmt::format("{}.{}.{:02}", lemma(first),
                     is_satellite(first) ? "s" : pos_letter(synsets_[synset].pos),
                     senses_[first].number);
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
