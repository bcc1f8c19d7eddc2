#include "experiments/overlap.hpp"

#include "core/hash_index.hpp"
#include "ensemble/folds.hpp"

namespace sensemble {
namespace {

/// Shorter sentences recur by chance.
constexpr size_t kFewestTokens = 6;

uint64_t instance_key(const Context& context) {
  return mix64(fingerprint(context.sentence()), hash64(context.target->lemma.word));
}

}  // namespace

SharedText& SharedText::operator+=(const SharedText& other) {
  same_instance += other.same_instance;
  in_context += other.in_context;
  return *this;
}

SharedText shared_text(std::span<const Context* const> training,
                       std::span<const Context* const> tested, std::span<const uint32_t> asked) {
  HashIndex<uint64_t> instances;
  HashIndex<uint64_t> sentences;
  const Token* last_read = nullptr;
  for (const Context* context : training) {
    instances.insert(instance_key(*context));
    const std::span<const Token> tokens = context->tokens;
    if (std::exchange(last_read, tokens.data()) == tokens.data()) continue;
    for (auto begin = tokens.begin(); begin != tokens.end();) {
      const auto end = std::ranges::find_if(begin + 1, tokens.end(), &Token::starts_sentence);
      sentences.insert(fingerprint({begin, end}));
      begin = end;
    }
  }
  SharedText shared;
  for (const uint32_t i : asked) {
    const auto sentence = tested[i]->sentence();
    const bool same = instances.find(instance_key(*tested[i])) != kAbsent;
    if (same) ++shared.same_instance;
    if (same ||
        (sentence.size() >= kFewestTokens && sentences.find(fingerprint(sentence)) != kAbsent))
      ++shared.in_context;
  }
  return shared;
}

}  // namespace sensemble
