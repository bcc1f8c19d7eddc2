#include "models/label_checks.hpp"

#include <map>
#include <set>

#include "core/hash_index.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "ensemble/folds.hpp"

namespace sensemble {
namespace {

std::string where(const Context& context) {
  const Document& document = *context.document;
  return document.row != 0 ? fmt::format("row {}", document.row) : context.target->id;
}

void check_conflicts(std::span<const Context* const> contexts, const Warn& warn) {
  HashIndex<uint64_t> seen;
  std::vector<const Context*> firsts;
  Names conflicts;
  for (const Context* context : contexts) {
    const Target& target = *context->target;
    const uint64_t key =
        mix64(fingerprint(context->sentence()), context->at - context->sentence_begin,
              hash64(target.lemma.word), target.lemma.pos);
    const uint32_t id = seen.insert(key);
    if (id == firsts.size()) firsts.push_back(context);
    const Names& earlier = firsts[id]->target->senses;
    if (std::ranges::find_first_of(target.senses, earlier) != target.senses.end()) continue;
    conflicts.push_back(fmt::format("{} ({}) against {} ({})", where(*context),
                                    join(target.senses, ", "), where(*firsts[id]),
                                    join(earlier, ", ")));
  }
  if (!conflicts.empty())
    warn(fmt::format("{} again under a conflicting label, all kept: {}",
                     counted(conflicts.size(), "sentence"), first_few(conflicts)));
}

void report_look_alikes(const std::set<std::string_view>& names, const std::string& what,
                        const Warn& warn) {
  std::map<std::string, Names> by_letters;
  for (const std::string_view name : names) {
    std::string letters = fold(name);
    std::erase_if(letters, [](char c) { return contains(kBlanks, c) || c == '_'; });
    by_letters[letters].push_back(fmt::format("'{}'", name));
  }
  for (const auto& [letters, alike] : by_letters) {
    if (alike.size() > 1)
      warn(fmt::format("{} differ only in case or spacing, and are kept apart: {}", what,
                       first_few(alike)));
  }
}

}  // namespace

void check_labels(std::span<const Context* const> contexts, const Warn& warn) {
  check_conflicts(contexts, warn);
  std::map<std::string_view, std::set<std::string_view>> labels;
  for (const Context* context : contexts)
    labels[context->target->lemma.word].insert(context->target->senses.begin(),
                                               context->target->senses.end());
  std::set<std::string_view> lemmas;
  for (const auto& [lemma, own] : labels) {
    lemmas.insert(lemma);
    report_look_alikes(own, fmt::format("these labels of '{}'", lemma), warn);
  }
  report_look_alikes(lemmas, "these lemmas", warn);
}

}  // namespace sensemble
