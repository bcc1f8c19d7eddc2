// The patterns assume subject, verb, object order and prepositions.

#include "text/relations.hpp"

namespace sensemble {
namespace {

using enum Upos;

constexpr int kNowhere = -1;
constexpr int kReach = 12;

class PatternMatcher {
 public:
  explicit PatternMatcher(const Context& context)
      : context_(context),
        at_(context.at),
        begin_(std::max(context.sentence_begin, at_ - kReach)),
        end_(std::min(context.sentence_end, at_ + kReach + 1)) {}

  std::vector<Relation> match() {
    const Pos stated = context_.target->lemma.pos;
    const Pos pos = stated != Pos::kUnknown ? stated : pos_of(context_[at_].upos);
    if (pos == Pos::kNoun) match_noun();
    if (pos == Pos::kVerb) match_verb();
    if (pos == Pos::kAdjective) match_adjective();
    if (pos == Pos::kAdverb) match_adverb();
    return std::move(found_);
  }

 private:
  template <class... Classes>
  bool is(int i, Classes... classes) const {
    return i >= begin_ && i < end_ && ((context_[i].upos == classes) || ...);
  }
  bool spells(int i, std::string_view word) const {
    return i >= begin_ && i < end_ && context_[i].spelling->folded == word;
  }
  bool has_tag(int i, std::string_view tag) const {
    return i >= begin_ && i < end_ && context_[i].tag == hash_of(tag);
  }
  bool is_noun(int i) const { return is(i, kNoun, kPropn); }
  bool is_possessive(int i) const { return has_tag(i, "POS") || has_tag(i, "PRP$"); }
  bool is_hyphen(int i) const { return spells(i, "-"); }
  bool is_quote(int i) const { return spells(i, "\""); }

  /// Whether the token can stand in a noun chunk before its head.
  bool in_chunk(int i) const {
    const bool participle =
        is(i, kVerb) && (is(i - 1, kDet, kAdj) || is_hyphen(i - 1)) && is(i + 1, kNoun, kAdj);
    return is(i, kAdj, kNum, kNoun, kPropn, kSym) || is_hyphen(i) || is_quote(i) || participle ||
           (is(i, kAdv) && is(i + 1, kAdj));
  }

  /// The head of the noun chunk that starts at `i`.
  int chunk_head(int i) const {
    if (is(i, kPron) && !is_possessive(i)) return i;
    int head = kNowhere;
    for (bool opened = false; true; ++i) {
      if (is_possessive(i) && (head == kNowhere || is(i, kPart))) {
        head = kNowhere;
      } else if (is(i, kDet) && !opened) {
        continue;
      } else if (!in_chunk(i) || (is_noun(head) && is(i, kAdj, kAdv, kNum) && !is_hyphen(i - 1))) {
        return head;
      } else if (is_noun(i) || (is(i, kNum) && head == kNowhere)) {
        head = i;
      }
      opened = !is_quote(i);
    }
  }

  /// The first token of the noun chunk that holds `i`.
  int chunk_start(int i) const {
    if (is(i, kPron)) return i;
    while (in_chunk(i - 1) || has_tag(i - 1, "POS")) --i;
    while (is(i - 1, kDet) || is_possessive(i - 1)) --i;
    return i;
  }

  template <class... Classes>
  int skip(int i, int step, Classes... classes) const {
    while (is(i, classes...)) i += step;
    return i;
  }

  void add(Role role, int i) {
    if (i >= begin_ && i < end_ && i != at_) found_.push_back({role, i});
  }

  void add_preposition(int i) {
    if (!is(i, kAdp, kSconj)) return;
    add(Role::kPreposition, i);
    add(Role::kPrepositionObject, is(i + 1, kVerb) ? i + 1 : chunk_head(i + 1));
  }

  /// The noun or pronoun that heads the phrase ending at `i`, looking through "of the …" and
  /// "which".
  int phrase_head_before(int i) const {
    if (has_tag(i, "WDT") || has_tag(i, "WP")) i -= spells(i - 1, ",") ? 2 : 1;
    if (!is_noun(i) && !is(i, kPron, kNum)) return kNowhere;
    const int start = chunk_start(i);
    return is(start - 1, kAdp) && is_noun(start - 2) ? phrase_head_before(start - 2) : i;
  }

  bool is_passive(int verb) const {
    const int before = skip(verb - 1, -1, kAdv, kPart);
    const bool perfect = is(before, kAux) && context_[before].lemma == hash_of("have");
    return has_tag(verb, "VBN") && !perfect;
  }

  void match_verb() {
    const int before = skip(at_ - 1, -1, kAdv, kAux, kPart);
    if (is(before, kVerb, kAdj)) add(Role::kModifies, before);
    add(is_passive(at_) ? Role::kObject : Role::kSubject, phrase_head_before(before));
    if (is(at_ - 1, kCconj) && is(at_ - 2, kVerb)) add(Role::kConjunct, at_ - 2);
    if (is(at_ - 1, kAdv)) add(Role::kModifier, at_ - 1);

    int next = take_adverbs(at_ + 1);
    if (const int object = chunk_head(next); object != kNowhere) {
      add(Role::kObject, object);
      next = take_adverbs(object + 1);
    }
    add_preposition(next);
    if (is(next, kAdj, kVerb)) add(Role::kComplement, next);
    if (is(next, kPart)) add(Role::kComplement, skip(next, 1, kPart, kAdv));
    if (is(next, kCconj) && is(next + 1, kVerb)) add(Role::kConjunct, next + 1);
  }

  /// Adds the particles and adverbs from `i` on, and returns what follows them.
  int take_adverbs(int i) {
    for (; has_tag(i, "RP") || (is(i, kAdv) && !is(i + 1, kAdj)); ++i) {
      add(has_tag(i, "RP") ? Role::kParticle : Role::kModifier, i);
    }
    return i;
  }

  void match_noun() {
    const int start = chunk_start(at_);
    const int left = is_hyphen(at_ - 1) ? at_ - 2 : at_ - 1;
    for (int i = left; i >= start && i > left - 2 && is(i, kAdj, kNoun, kPropn, kVerb, kNum); --i) {
      add(Role::kModifier, i);
    }
    if (is(start, kDet, kPron)) add(Role::kDeterminer, start);

    int head = at_;
    while (is_noun(head + 1) || (is_hyphen(head + 1) && is_noun(head + 2)))
      head += is_noun(head + 1) ? 1 : 2;
    if (has_tag(head + 1, "POS")) head = std::max(head, chunk_head(head + 1));
    if (head != at_) {
      add(Role::kModifies, head);
      return;
    }
    match_before_noun(start - 1);
    match_after_noun(start - 1);
  }

  void match_before_noun(int before) {
    if (is(before, kAdp) && !has_tag(before, "RP")) {
      add(Role::kGovernedBy, before);
      const int host = skip(before - 1, -1, kAdv);
      if (is(host, kNoun, kPropn, kVerb, kAdj)) add(Role::kAttachedTo, host);
    } else if (is(before, kCconj) || spells(before, ",")) {
      if (is_noun(before - 1)) add(Role::kConjunct, before - 1);
    } else if (const int verb = skip(before, -1, kAdv, kAdp, kPron, kPart); is(verb, kVerb, kAux)) {
      add(Role::kObjectOf, verb);
    }
  }

  void match_after_noun(int before) {
    int next = at_ + 1;
    add_preposition(next);
    if (is(next, kCconj) || (spells(next, ",") && is(next + 1, kNoun))) {
      add(Role::kConjunct, chunk_head(next + 1));
    }
    if (is(next, kPart) && is(next + 1, kVerb)) {
      add(Role::kComplement, next + 1);
      return;
    }
    if (is(next, kAdp) && !is(before, kAdp, kVerb)) next = chunk_head(next + 1) + 1;
    if (has_tag(next, "WDT") || has_tag(next, "WP")) ++next;
    if (next <= at_) return;
    const int verb = skip(next, 1, kAux, kAdv, kPart);
    if (is(verb, kVerb)) add(is_passive(verb) ? Role::kObjectOf : Role::kSubjectOf, verb);
    if (is(verb, kAdj) && verb > next) add(Role::kModifier, verb);
  }

  void match_adjective() {
    if (is(at_ - 1, kAdv)) add(Role::kModifier, at_ - 1);
    const auto joins = [&](int i) { return is(i, kCconj) || spells(i, ","); };
    if (joins(at_ - 1) && is(at_ - 2, kAdj)) add(Role::kConjunct, at_ - 2);
    const bool joined = joins(at_ + 1) && is(at_ + 2, kAdj);
    if (joined) add(Role::kConjunct, at_ + 2);

    const int next = joined ? at_ + 2 : at_ + 1;
    if (const int noun = in_chunk(next) ? chunk_head(next) : kNowhere; noun != kNowhere) {
      add(Role::kModifies, noun);
    } else if (const int verb = skip(at_ - 1, -1, kAdv, kPart); is(verb, kAux, kVerb)) {
      add(Role::kObjectOf, verb);
      add(Role::kModifies, phrase_head_before(skip(verb - 1, -1, kAux, kAdv, kPart)));
    }
    add_preposition(at_ + 1);
  }

  void match_adverb() {
    if (is(at_ + 1, kVerb, kAdj, kAdv)) {
      add(Role::kModifies, at_ + 1);
    } else if (is(at_ - 1, kVerb)) {
      add(Role::kModifies, at_ - 1);
    }
  }

  const Context& context_;
  int at_;
  int begin_;
  int end_;
  std::vector<Relation> found_;
};

}  // namespace

std::vector<Relation> relations_from_tags(const Context& context) {
  return PatternMatcher(context).match();
}

}  // namespace sensemble
