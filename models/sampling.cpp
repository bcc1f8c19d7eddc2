#include "models/sampling.hpp"

#include <cmath>
#include <map>

#include "core/tables.hpp"

namespace sensemble {
namespace {

enum Draw : uint8_t { kOrder, kSpoil, kDonor };

}  // namespace

Selection Selection::sample(std::span<const Context* const> contexts, const Sampling& sampling,
                            int seed) {
  const auto draw = [&](Draw purpose, uint32_t i) {
    return mix64(seed, purpose, hash64(contexts[i]->target->id), i);
  };
  std::map<Lemma, std::vector<uint32_t>> by_lemma;
  for (uint32_t i = 0; i < contexts.size(); ++i) by_lemma[contexts[i]->target->lemma].push_back(i);

  Selection selection;
  selection.contexts.resize(contexts.size());
  for (auto& [lemma, own] : by_lemma) {
    auto size = std::max(1L, std::lround(sampling.share * static_cast<double>(own.size())));
    if (sampling.examples > 0) size = std::min<long>(size, sampling.examples);
    if (size < std::ssize(own))
      std::ranges::sort(own, {}, [&](uint32_t i) { return draw(kOrder, i); });
    own.resize(static_cast<size_t>(size));

    std::map<std::vector<std::string>, std::vector<const std::string*>> wrong_senses;
    for (const uint32_t i : own) {
      selection.contexts[i] = contexts[i];
      if (unit_interval(draw(kSpoil, i)) >= sampling.noise) continue;
      const std::vector<std::string>& right = contexts[i]->target->senses;
      const auto [wrong, is_new] = wrong_senses.try_emplace(right);
      for (size_t other = 0; is_new && other < own.size(); ++other) {
        const std::string& sense = contexts[own[other]]->target->senses[0];
        if (!contains(right, sense)) wrong->second.push_back(&sense);
      }
      if (const auto& pool = wrong->second; !pool.empty())
        selection.contexts[i] =
            selection.relabel(*contexts[i], {*pool[(draw(kDonor, i) >> 32) % pool.size()]});
    }
  }
  std::erase(selection.contexts, nullptr);
  return selection;
}

Selection Selection::coarsen(std::span<const Context* const> contexts, const SenseMap& map) {
  Selection selection;
  for (const Context* context : contexts) {
    std::vector<std::string> roots;
    for (const std::string& sense : context->target->senses) {
      if (!contains(roots, map.root(sense))) roots.push_back(map.root(sense));
    }
    selection.contexts.push_back(selection.relabel(*context, std::move(roots)));
  }
  return selection;
}

const Context* Selection::relabel(const Context& context, std::vector<std::string> senses) {
  auto& [target, copy] = copies_.emplace_back(*context.target, context);
  target.senses = std::move(senses);
  copy.target = &target;
  return &copy;
}

}  // namespace sensemble
