#include "features/inventory.hpp"

#include <map>

#include "core/parallel.hpp"

namespace sensemble {

const Option<bool> kEveryWord{
    "senses.all_words", false,
    "Whether WordNet answers for the lemmas that training lacks, and `tag` takes every word."};
const Option<bool> kMultiwords{
    "senses.multiwords", true,
    "Whether a sense key that names a multiword applies only where its words stand."};
const Option<Names> kSecondaryLabels{
    "senses.secondary",
    {"P"},
    "Labels that training ignores on an instance that also has another."};

namespace {

std::vector<std::string> taught_labels(const Target& target, const Options& options) {
  std::vector<std::string> labels = target.senses;
  std::erase_if(
      labels, [&](const std::string& label) { return contains(options[kSecondaryLabels], label); });
  return labels.empty() ? target.senses : labels;
}

}  // namespace

std::vector<Inventory> Inventory::build(std::span<const LemmaContexts> lemmas, bool english,
                                        const Options& options) {
  std::vector<Inventory> all(lemmas.size());
  parallel_each(all.size(), [&](size_t i) { all[i].collect_senses(lemmas[i], options); });
  if (std::ranges::all_of(all, [](const Inventory& one) { return one.multiwords_.empty(); }))
    return all;
  if (english) {
    const WordNet& wordnet = WordNet::installed();
    parallel_each(all.size(),
                  [&](size_t i) { all[i].add_unseen(wordnet, lemmas[i][0]->target->lemma); });
  }
  rate_multiwords(all, lemmas);
  return all;
}

bool Inventory::is_sound() const {
  const auto is_whole = [&](const Multiword& multiword) {
    return all_below(multiword.senses, size()) &&
           multiword.senses.size() + multiword.unseen.size() > 0 &&
           multiword.reliability.size() == Phrase::kEvidenceKinds;
  };
  return size() <= kMaxSenses && counts_.size() == size() && !plain_.empty() &&
         plain_.size() <= size() && all_below(plain_, size()) &&
         std::ranges::all_of(multiwords_, is_whole);
}

void Inventory::check_size(size_t senses, const Context& context) {
  if (senses <= kMaxSenses) return;
  context.document->place.fail("'{}' has over {} senses; check that the labels are senses, not ids",
                               context.target->lemma.name(), kMaxSenses);
}

void Inventory::collect_senses(const LemmaContexts& contexts, const Options& options) {
  const Lemma& lemma = contexts[0]->target->lemma;
  std::map<std::string, int> counts;
  for (const Context* context : contexts) {
    for (const std::string& label : taught_labels(*context->target, options))
      counts[label] += context->target->origin == Origin::kCorpus ? 1 : 0;
    check_size(counts.size(), *context);
  }
  for (const auto& [label, count] : counts) labels_.push_back(label);
  std::ranges::stable_sort(labels_, std::greater(),
                           [&](const std::string& label) { return counts[label]; });

  for (const std::string& label : labels_) counts_.push_back(static_cast<uint32_t>(counts[label]));

  Tally novel;
  for (size_t i = 0; i < labels_.size(); ++i) {
    if (Multiword* multiword = options[kMultiwords] ? multiword_for(labels_[i], lemma) : nullptr) {
      multiword->senses.push_back(static_cast<Sense>(i));
      continue;
    }
    plain_.push_back(static_cast<Sense>(i));
    novel.hits += counts[labels_[i]] == 1 ? 1.0F : 0.0F;
    novel.trials += static_cast<float>(counts[labels_[i]]);
  }
  // Good-Turing: senses seen once show how often a new one turns up.
  plain_coverage_ = options[kEveryWord] ? 1 : 1 - novel.rate(0.25F, 4);
  if (plain_.empty()) plain_ = indices<Sense>(labels_.size());
}

Inventory::Multiword* Inventory::multiword_for(std::string_view key, const Lemma& lemma) {
  const auto parsed = SenseKey::parse(key);
  const auto phrase = parsed ? Phrase::parse(parsed->lemma, fold(lemma.word)) : std::nullopt;
  if (!phrase) return nullptr;
  const auto known = std::ranges::find(multiwords_, *phrase, &Multiword::phrase);
  return known != multiwords_.end() ? &*known : &multiwords_.emplace_back(Multiword{*phrase});
}

void Inventory::add_unseen(const WordNet& wordnet, const Lemma& lemma) {
  if (std::ranges::none_of(labels_,
                           [](const auto& label) { return SenseKey::parse(label).has_value(); }))
    return;
  std::vector<uint32_t> senses = wordnet.multiword_senses(fold(lemma.word));
  std::ranges::stable_sort(senses, {},
                           [&](uint32_t sense) { return wordnet.senses()[sense].number; });
  for (const uint32_t sense : senses) {
    const Pos pos = wordnet.synsets()[wordnet.senses()[sense].synset].pos;
    // An adjective's multiwords are mostly nouns: blind_date, free_kick.
    const bool fits = pos == lemma.pos || (pos == Pos::kNoun && lemma.pos != Pos::kVerb);
    Multiword* multiword = fits ? multiword_for(wordnet.key(sense), lemma) : nullptr;
    if (multiword != nullptr && multiword->senses.empty())
      multiword->unseen.emplace_back(wordnet.key(sense));
  }
}

Inventory::Tallies Inventory::tally(const LemmaContexts& contexts) const {
  Tallies tallies(multiwords_.size());
  for (const Context* context : contexts) {
    if (context->target->origin != Origin::kCorpus) continue;
    for (size_t i = 0; i < multiwords_.size(); ++i) {
      const auto evidence = multiwords_[i].phrase.find_in(*context);
      if (!evidence) continue;
      const auto is_gold = [&](Sense sense) {
        return contains(context->target->senses, labels_[sense]);
      };
      tallies[i][*evidence].hits +=
          std::ranges::any_of(multiwords_[i].senses, is_gold) ? 1.0F : 0.0F;
      tallies[i][*evidence].trials += 1;
    }
  }
  return tallies;
}

void Inventory::rate_multiwords(std::span<Inventory> inventories,
                                std::span<const LemmaContexts> lemmas) {
  std::vector<Tallies> tallies(lemmas.size());
  parallel_each(lemmas.size(), [&](size_t i) { tallies[i] = inventories[i].tally(lemmas[i]); });
  const auto each_tally = [&](auto visit) {
    for (size_t i = 0; i < lemmas.size(); ++i) {
      const auto pos = static_cast<size_t>(lemmas[i][0]->target->lemma.pos);
      for (size_t m = 0; m < tallies[i].size(); ++m) {
        for (size_t kind = 0; kind < Phrase::kEvidenceKinds; ++kind) {
          visit(tallies[i][m][kind], pos * Phrase::kEvidenceKinds + kind,
                inventories[i].multiwords_[m].reliability[kind]);
        }
      }
    }
  };
  // Each multiword counts once toward its kind's habit, as unseen ones behave like rare ones.
  std::array<Tally, kPosCount * Phrase::kEvidenceKinds> habits;
  each_tally([&](const Tally& own, size_t kind, float& /*reliability*/) {
    if (own.trials == 0) return;
    habits[kind].hits += own.hits / own.trials;
    habits[kind].trials += 1;
  });
  each_tally([&](const Tally& own, size_t kind, float& reliability) {
    reliability = own.rate(habits[kind].rate(0.75F, 1), 1);
  });
}

std::vector<Sense> Inventory::gold(const Target& target, const Options& options) const {
  std::vector<Sense> senses;
  for (const std::string& label : taught_labels(target, options)) {
    senses.push_back(static_cast<Sense>(std::ranges::find(labels_, label) - labels_.begin()));
  }
  std::ranges::sort(senses);
  return senses;
}

Candidates Inventory::candidates(const Context& context) const {
  Candidates found;
  size_t longest = 0;
  for (const Multiword& multiword : multiwords_) {
    const auto evidence = multiword.phrase.find_in(context);
    if (!evidence || multiword.reliability[*evidence] <= 0.5F ||
        multiword.phrase.length() < longest)
      continue;
    if (multiword.phrase.length() > longest) {
      found = {.unseen = multiword.unseen, .coverage = multiword.reliability[*evidence]};
      longest = multiword.phrase.length();
    }
    found.senses.append_range(multiword.senses);
  }
  if (longest == 0) return {.senses = plain_, .coverage = plain_coverage_};
  std::ranges::sort(found.senses);
  return found;
}

}  // namespace sensemble
