#include "text/lemmatizer.hpp"

#include <map>
#include <set>

#include "core/encoding.hpp"

namespace sensemble {
namespace {

constexpr size_t kRulesPerEnding = 6;
constexpr int kWordsPerInflection = 5;

using Votes = std::map<Hash, std::map<uint32_t, int>>;

std::vector<uint32_t> by_votes(const std::map<uint32_t, int>& votes, size_t most) {
  std::vector<uint32_t> rules;
  rules.reserve(votes.size());
  for (const auto& [rule, count] : votes) rules.push_back(rule);
  std::ranges::stable_sort(rules, std::greater(), [&](uint32_t rule) { return votes.at(rule); });
  rules.resize(std::min(rules.size(), most));
  return rules;
}

}  // namespace

Lemmatizer::Rule Lemmatizer::Rule::between(const Spelling& word, std::string_view lemma, Pos pos) {
  Rule best;
  size_t best_kept = 0;
  for (const Casing casing : {Casing::kLower, Casing::kAsWritten, Casing::kFirstUpper}) {
    const std::string form = Rule{.casing = casing}.apply(word);
    auto kept = static_cast<size_t>(std::ranges::mismatch(form, lemma).in1 - form.begin());
    while (kept > 0 && (form[kept] & 0xC0) == 0x80) --kept;  // whole characters only
    if (casing != Casing::kLower && kept <= best_kept) continue;
    best = {form.substr(kept), std::string(lemma.substr(kept)), casing, pos};
    best_kept = kept;
  }
  return best;
}

bool Lemmatizer::Rule::fits(const Spelling& word) const {
  const std::string& form = casing == Casing::kAsWritten ? word.written : word.folded;
  return form.ends_with(strip) && form.size() + append.size() > strip.size();
}

std::string Lemmatizer::Rule::apply(const Spelling& word) const {
  std::string form = casing == Casing::kAsWritten    ? word.written
                     : casing == Casing::kFirstUpper ? first_upper(word.folded)
                                                     : word.folded;
  form.resize(form.size() - std::min(strip.size(), form.size()));
  return form += append;
}

std::array<Hash, 3> Lemmatizer::word_keys(const Spelling& word, Tag tag, Upos upos) {
  return {mix(0, word.hash, word.shape, tag), mix(1, word.hash, tag), mix(2, word.hash, upos)};
}

Hash Lemmatizer::ending_key(const Spelling& word, size_t length, Tag tag) {
  return mix(length == 0 ? 0 : word.suffixes[length - 1], tag, word.capitalised);
}

Lemmatizer Lemmatizer::train(std::span<const Example> examples, const TagSet& tags,
                             const WordNet* wordnet) {
  Lemmatizer result;
  std::map<Rule, uint32_t> rule_ids;
  Votes word_votes;
  Votes ending_votes;
  std::map<uint32_t, int> words_per_rule;
  std::set<std::tuple<Hash, Tag, uint32_t>> types;
  for (const auto& [word, tag, lemma] : examples) {
    const Pos pos = pos_of(tags.upos(tag));
    const auto [known, added] = rule_ids.emplace(Rule::between(*word, lemma, pos), rule_ids.size());
    if (added) result.rules_.push_back(known->first);
    const uint32_t rule = known->second;
    for (const Hash key : word_keys(*word, tag, tags.upos(tag))) ++word_votes[key][rule];
    // Endings count each word once, as unknown words behave like rare ones.
    if (!types.emplace(word->hash, tag, rule).second) continue;
    result.lemma_classes_[hash_of(fold(lemma))] |= seen_bit(pos);
    ++words_per_rule[rule];
    for (size_t length = 0; length <= Spelling::kAffixes; ++length) {
      ++ending_votes[ending_key(*word, length, tag)][rule];
    }
  }

  for (const auto& [key, votes] : word_votes) result.word_rules_[key] = by_votes(votes, 1)[0];
  for (const auto& [key, votes] : ending_votes) {
    result.endings_.insert(key);
    result.ending_rules_.add_row(by_votes(votes, kRulesPerEnding));
  }
  if (wordnet == nullptr) return result;
  for (const auto& [id, words] : words_per_rule) {
    const Rule& rule = result.rules_[id];
    if (words >= kWordsPerInflection && !rule.strip.empty() && rule.casing == Casing::kLower) {
      result.inflections_.push_back(id);
    }
  }
  result.add_wordnet(*wordnet);
  return result;
}

void Lemmatizer::add_wordnet(const WordNet& wordnet) {
  for (uint32_t sense = 0; sense < wordnet.senses().size(); ++sense) {
    const std::string_view lemma = wordnet.lemma(sense);
    if (lemma.contains('_')) continue;
    const Pos pos = wordnet.synsets()[wordnet.senses()[sense].synset].pos;
    lemma_classes_[hash_of(lemma)] |= listed_bit(pos);
  }
  for (const auto& [form, lemma, pos] : wordnet.exceptions()) {
    const Spelling word(form);
    const Hash key = word_keys(word, 0, static_cast<Upos>(pos)).back();
    const bool is_lemma = (lemma_classes_.get(word.hash) & listed_bit(pos)) != 0;
    if (is_lemma || word_rules_.find(key) != nullptr) continue;
    const Rule rule = Rule::between(word, lemma, pos);
    const auto id = static_cast<uint32_t>(std::ranges::find(rules_, rule) - rules_.begin());
    if (id == rules_.size()) rules_.push_back(rule);
    word_rules_[key] = id;
  }
}

std::string Lemmatizer::lemma(const Spelling& word, Tag tag, Upos upos) const {
  for (const Hash key : word_keys(word, tag, upos)) {
    const uint32_t* id = word_rules_.find(key);
    if (id != nullptr && rules_[*id].fits(word)) return rules_[*id].apply(word);
  }
  const Rule* likeliest = nullptr;
  for (size_t length = Spelling::kAffixes + 1; length-- > 0;) {
    const uint32_t ending = endings_.find(ending_key(word, length, tag));
    if (ending == kAbsent) continue;
    for (const uint32_t id : ending_rules_[ending]) {
      const Rule& rule = rules_[id];
      if (!rule.fits(word)) continue;
      if (likeliest == nullptr) likeliest = &rule;
      std::string lemma = rule.apply(word);
      const int classes = lemma_classes_.get(hash_of(lemma));
      if (upos != Upos::kPropn && (classes & (listed_bit(rule.pos) | seen_bit(rule.pos))) != 0)
        return lemma;
    }
  }
  return likeliest != nullptr ? likeliest->apply(word) : word.folded;
}

uint32_t Lemmatizer::listed_classes(const Spelling& word) const {
  uint32_t classes = lemma_classes_.get(word.hash) & 15U;
  for (const uint32_t id : inflections_) {
    const Rule& rule = rules_[id];
    if (!rule.fits(word)) continue;
    classes |= (lemma_classes_.get(hash_of(rule.apply(word))) & listed_bit(rule.pos)) << 4U;
  }
  return classes;
}

}  // namespace sensemble
