#include "ensemble/describe.hpp"

namespace sensemble {
namespace {

const Option<int> kVoters{
    "ensemble.metavote.combiners", 3, {1, 100}, "How many of the best combiners vote."};

}  // namespace

/// A count vote over the combiners that do best on held-out data; the better one wins a tie.
class Metavote {
 public:
  static constexpr std::string_view kName = "metavote";
  static constexpr std::string_view kSummary = "a count vote over the best other combiners";
  static OptionList options() { return {&kVoters}; }

  static std::vector<Metavote> fit(const HeldOut& held_out, const Options& options) {
    std::vector<std::pair<ptrdiff_t, const Combiner*>> ranked;
    for (const Combiner& combiner : combiners()) {
      if (combiner.name == kName) continue;
      ranked.emplace_back(std::ranges::count_if(combiner.try_out(held_out, options), &Trial::right),
                          &combiner);
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    ranked.resize(std::min(ranked.size(), static_cast<size_t>(options[kVoters])));

    std::vector<Metavote> all(held_out.lemmas.size());
    for (const auto& [hits, combiner] : ranked) {
      auto votes = combiner->fit(held_out, options);
      for (size_t lemma = 0; lemma < all.size(); ++lemma)
        all[lemma].voters_.push_back(std::move(votes[lemma]));
    }
    return all;
  }

  void tally(const Ballot& ballot, std::span<float> support) const {
    float edge = 0.01F;
    for (const Stored<Vote>& voter : voters_) {
      support[arg_max(voter->distribution(ballot))] += 1 + edge;
      edge /= 2;
    }
  }

  void to_json(JsonWriter& json) const { json.field("voters", voters_); }

  bool fits(size_t members) const {
    return std::ranges::all_of(voters_,
                               [&](const Stored<Vote>& voter) { return voter->fits(members); });
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & voters_;
  }

 private:
  std::vector<Stored<Vote>> voters_;  ///< Best first.
};

template Combiner describe_combiner<Metavote>();

}  // namespace sensemble
