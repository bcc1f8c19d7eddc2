#include <map>
#include <optional>

#include "core/strings.hpp"
#include "text/relations.hpp"

namespace sensemble {
namespace {

using enum Role;

/// What the dependent of an arc is to its head, and the head to the dependent.
struct Arc {
  std::optional<Role> down;
  std::optional<Role> up;
};

Arc arc_of(const GivenToken& token) {
  // clang-format off
  static const std::map<std::string, Arc> kArcs{
      {"nsubj", {kSubject, kSubjectOf}},      {"nsubj:pass", {kObject, kObjectOf}},
      {"nsubjpass", {kObject, kObjectOf}},    {"obj", {kObject, kObjectOf}},
      {"dobj", {kObject, kObjectOf}},         {"iobj", {kObject, kObjectOf}},
      {"attr", {kObject, kObjectOf}},         {"compound:prt", {kParticle, {}}},
      {"prt", {kParticle, {}}},               {"amod", {kModifier, kModifies}},
      {"compound", {kModifier, kModifies}},   {"nummod", {kModifier, kModifies}},
      {"advmod", {kModifier, kModifies}},     {"nmod:poss", {kDeterminer, kModifies}},
      {"poss", {kDeterminer, kModifies}},     {"det", {kDeterminer, {}}},
      {"conj", {kConjunct, kConjunct}},       {"xcomp", {kComplement, kModifies}},
      {"ccomp", {kComplement, kModifies}},    {"acomp", {kComplement, kObjectOf}},
      {"acl", {kComplement, kModifies}},      {"cop", {kObjectOf, {}}},
      {"case", {kGovernedBy, {}}},            {"obl", {kPrepositionObject, kAttachedTo}},
      {"nmod", {kPrepositionObject, kAttachedTo}},
      {"prep", {kPreposition, {}}},           {"pobj", {{}, kGovernedBy}}};
  // clang-format on
  const std::string label = ascii_lower(token.relation);
  auto found = kArcs.find(label);
  if (found == kArcs.end()) found = kArcs.find(label.substr(0, label.find(':')));
  return found == kArcs.end() ? Arc{} : found->second;
}

}  // namespace

std::vector<Relation> relations_from_tree(const Context& context,
                                          std::span<const GivenToken> tree) {
  const auto node = [&](int i) -> const GivenToken& { return tree[static_cast<size_t>(i)]; };
  std::vector<Relation> found;
  const auto add = [&](std::optional<Role> role, int i) {
    if (role && i >= 0) found.push_back({*role, i});
  };

  const int head = node(context.at).head;
  const Arc own = arc_of(node(context.at));
  add(own.up, head);
  if (own.up == kGovernedBy && head >= 0) add(kAttachedTo, node(head).head);

  for (int i = context.sentence_begin; i < context.sentence_end; ++i) {
    const int parent = node(i).head;
    if (parent == context.at) add(arc_of(node(i)).down, i);
    if (parent < 0 || node(parent).head != context.at) continue;
    // Universal Dependencies hangs the preposition under its object, spaCy the other way round.
    const auto parent_role = arc_of(node(parent)).down;
    if (parent_role == kPrepositionObject && arc_of(node(i)).down == kGovernedBy)
      add(kPreposition, i);
    if (parent_role == kPreposition && arc_of(node(i)).up == kGovernedBy)
      add(kPrepositionObject, i);
  }
  return found;
}

}  // namespace sensemble
