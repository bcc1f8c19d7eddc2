#include "features/scope.hpp"

#include "core/tables.hpp"

namespace sensemble {
namespace {

/// In the order of Role.
Names role_names() {
  return {"subject",    "object",     "particle",    "preposition", "preposition-object",
          "complement", "subject-of", "object-of",   "modifier",    "modifies",
          "conjunct",   "determiner", "governed-by", "attached-to"};
}

}  // namespace

const Option<int> kReach{
    "features.reach", 10000, {0, 10000}, "No group sees tokens that lie further from the target."};
const Option<Names> kRelations{"features.relations", role_names(), role_names,
                               "The syntactic relations that the groups see."};

std::string role_name(Role role) { return role_names()[static_cast<size_t>(role)]; }

Scope::Scope(const Options& options) : reach_(options[kReach]) {
  const Names names = role_names();
  for (size_t role = 0; role < names.size(); ++role) {
    if (!contains(options[kRelations], names[role])) hidden_.push_back(static_cast<Role>(role));
  }
}

bool Scope::narrows(const Context& context) const {
  return !hidden_.empty() || context.size() > reach_;
}

Context Scope::narrow(const Context& context) const {
  const int begin = std::max(0, context.at - reach_);
  const int end = std::min(context.size(), context.at + reach_ + 1);
  Context narrowed{.target = context.target,
                   .document = context.document,
                   .tokens = {context.tokens.begin() + begin, context.tokens.begin() + end},
                   .at = context.at - begin,
                   .sentence_begin = std::max(context.sentence_begin, begin) - begin,
                   .sentence_end = std::min(context.sentence_end, end) - begin,
                   .encoded = context.encoded};
  const auto in_reach = [&](int token) { return token >= begin && token < end; };
  for (const int satellite : context.satellites) {
    if (in_reach(satellite)) narrowed.satellites.push_back(satellite - begin);
  }
  for (const auto [role, token] : context.relations) {
    if (in_reach(token) && !contains(hidden_, role))
      narrowed.relations.push_back({role, token - begin});
  }
  return narrowed;
}

}  // namespace sensemble
