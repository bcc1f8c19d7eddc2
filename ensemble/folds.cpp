#include "ensemble/folds.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include "core/hash_index.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {

const Option<bool> kGroupBySource{
    "folds.by_source", false,
    "Whether instances with the same docsrc, or CoNLL-U document id, share a fold."};
const Option<int> kSourceParts{
    "folds.source_parts",
    0,
    {0, 100},
    "How many leading parts of that name count, split at _ . / and -; 0 is all."};

namespace {

/// Text without full stops is one sentence, which each of its targets would read whole.
constexpr size_t kComparedTokens = 1000;

std::string_view leading_parts(std::string_view name, int count) {
  const auto parts = fields(name, "_./-");
  if (count == 0 || count >= std::ssize(parts)) return name;
  return {name.begin(), parts[static_cast<size_t>(count)].begin()};
}

/// The sets of contexts that must share a fold: largest first, then in seeded order.
std::vector<std::vector<uint32_t>> inseparable_sets(std::span<const Context* const> contexts,
                                                    const Options& options) {
  boost::disjoint_sets_with_storage<> sets(contexts.size());
  HashIndex<uint64_t> ties;
  std::vector<size_t> first_with_tie;
  const auto tie = [&](size_t i, uint64_t key) {
    const uint32_t id = ties.insert(key);
    if (id == first_with_tie.size()) first_with_tie.push_back(i);
    sets.union_set(i, first_with_tie[id]);
  };
  std::vector<uint64_t> fingerprints;
  for (size_t i = 0; i < contexts.size(); ++i) {
    const auto sentence = contexts[i]->sentence();
    tie(i, fingerprints.emplace_back(
               fingerprint(sentence.first(std::min(kComparedTokens, sentence.size())))));
    const std::string& group = contexts[i]->document->group;
    if (!group.empty()) tie(i, ~hash64(group));
    const std::string& source = contexts[i]->document->source;
    if (options[kGroupBySource] && !source.empty())
      tie(i, hash64(leading_parts(source, options[kSourceParts])));
  }

  std::vector<std::vector<uint32_t>> members(contexts.size());
  for (uint32_t i = 0; i < contexts.size(); ++i) members[sets.find_set(size_t{i})].push_back(i);
  std::erase_if(members, [](const auto& set) { return set.empty(); });
  const int seed = options[kSeed];
  std::ranges::sort(members, std::greater(), [&](const auto& set) {
    return std::pair(set.size(), mix64(seed, fingerprints[set[0]]));
  });
  return members;
}

}  // namespace

uint64_t fingerprint(std::span<const Token> tokens) {
  uint64_t hash = 0;
  for (const Token& token : tokens) hash = mix64(hash, token.word);
  return hash;
}

std::vector<int> assign_folds(std::span<const Context* const> contexts, int count,
                              const Options& options) {
  // Each context counts in two strata: its lemma, and its lemma's sense.
  HashIndex<uint64_t> strata;
  std::vector<std::pair<uint32_t, uint32_t>> strata_of;
  for (const Context* context : contexts) {
    const Target& target = *context->target;
    const uint64_t lemma = mix64(hash64(target.lemma.word), target.lemma.pos);
    const uint32_t sense = strata.insert(mix64(lemma, hash64(std::ranges::min(target.senses))));
    strata_of.emplace_back(sense, strata.insert(lemma));
  }

  std::vector<int> folds(contexts.size());
  Table<size_t> filled(strata.size(), static_cast<size_t>(count));
  std::vector<size_t> sizes(filled.columns());
  const std::vector<size_t> all_folds = indices<size_t>(sizes.size());
  for (const auto& set : inseparable_sets(contexts, options)) {
    const size_t emptiest = std::ranges::min(all_folds, {}, [&](size_t fold) {
      std::array<size_t, 3> crowding{0, 0, sizes[fold]};
      for (const uint32_t i : set) {
        crowding[0] += filled[strata_of[i].first][fold];
        crowding[1] += filled[strata_of[i].second][fold];
      }
      return crowding;
    });
    for (const uint32_t i : set) {
      folds[i] = static_cast<int>(emptiest);
      ++filled[strata_of[i].first][emptiest];
      ++filled[strata_of[i].second][emptiest];
      ++sizes[emptiest];
    }
  }
  return folds;
}

}  // namespace sensemble
