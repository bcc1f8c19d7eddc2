#include <map>

#include "ensemble/describe.hpp"

namespace sensemble {

/// Each member votes, and each pair of members votes for the sense that was most often right, on
/// held-out data, when they gave the same two answers (after van Halteren et al. 1998).
class TagPair {
 public:
  static constexpr std::string_view kName = "tag-pair";
  static constexpr std::string_view kSummary = "members and pairs of members vote";

  static std::vector<TagPair> fit(const HeldOut& held_out, const Options& /*options*/) {
    std::vector<TagPair> all;
    all.reserve(held_out.lemmas.size());
    for (const LemmaBallots& lemma : held_out.lemmas) all.push_back(fit_lemma(lemma.ballots));
    return all;
  }

  void tally(const Ballot& ballot, std::span<float> support) const {
    for (size_t m = 0; m < ballot.members(); ++m) support[ballot.choice(m)] += 1;
    each_pair(ballot, [&](uint64_t answers) {
      const auto known = std::ranges::lower_bound(answers_, answers);
      if (known == answers_.end() || *known != answers) return;
      const auto sense = std::ranges::find(ballot.candidates,
                                           senses_[static_cast<size_t>(known - answers_.begin())]);
      if (sense != ballot.candidates.end())
        support[static_cast<size_t>(sense - ballot.candidates.begin())] += 1;
    });
  }

  void to_json(JsonWriter& json) const { json.field("answers", answers_).field("senses", senses_); }

  bool fits(size_t /*members*/) const { return senses_.size() == answers_.size(); }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & answers_ & senses_;
  }

 private:
  /// Visits each pair of members and their two answers, packed into one number.
  template <class Visit>
  static void each_pair(const Ballot& ballot, Visit visit) {
    std::vector<uint32_t> said;
    for (uint32_t m = 0; m < ballot.members(); ++m) {
      const uint32_t latest = m << 16 | ballot.candidates[ballot.choice(m)];
      for (const uint32_t earlier : said) visit(uint64_t{earlier} << 32 | latest);
      said.push_back(latest);
    }
  }

  static TagPair fit_lemma(const std::vector<HeldOutBallot>& ballots) {
    std::map<uint64_t, std::map<Sense, int>> outcomes;
    for (const HeldOutBallot& ballot : ballots) {
      each_pair(ballot, [&](uint64_t answers) {
        for (size_t c = 0; c < ballot.right.size(); ++c) {
          if (ballot.right[c] != 0) ++outcomes[answers][ballot.candidates[c]];
        }
      });
    }
    TagPair pairs;
    for (const auto& [answers, counts] : outcomes) {
      const auto best =
          std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
      if (best->second < kLeastEvidence) continue;
      pairs.answers_.push_back(answers);
      pairs.senses_.push_back(best->first);
    }
    return pairs;
  }

  /// One example would otherwise outvote all members, by way of every pair.
  static constexpr int kLeastEvidence = 2;

  std::vector<uint64_t> answers_;  ///< Ascending.
  std::vector<Sense> senses_;
};

template Combiner describe_combiner<TagPair>();

}  // namespace sensemble
