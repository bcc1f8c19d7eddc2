#include "learners/tbl_rules.hpp"

#include <queue>

#include "core/hash_index.hpp"

namespace sensemble {
namespace {

/// Keeps each feature's table of (current sense, right sense) counts up to date as rules apply,
/// so that only the features of changed examples are rescored (Ngai and Florian 2001).
class RuleLearner {
 public:
  RuleLearner(const TrainingSet& train, Sense initial, const TblSettings& settings)
      : train_(train), settings_(settings), current_(train.size(), initial) {
    index_features();
    cells_.resize(features_.size());
    best_.resize(features_.size());
    marks_.resize(features_.size());
    by_sense_.resize(train.senses());
    for (uint32_t i = 0; i < train.size(); ++i) count(i, 1);
    rescore();
  }

  std::vector<TblRule> learn() {
    while (!queue_.empty()) {
      const auto [score, feature] = queue_.top();
      queue_.pop();
      if (score == best_[feature].score && score.gain >= settings_.min_gain) apply(feature);
    }
    add_redundant_rules();
    return std::move(rules_);
  }

 private:
  /// Of rules with equal gain, the one that breaks least, then holds most often, is best.
  struct Score {
    int gain = 0;
    int unbroken = 0;
    int support = 0;
    auto operator<=>(const Score&) const = default;
  };
  struct Change {
    Score score;
    Sense from = 0;
    Sense to = 0;
  };
  struct Cell {
    Sense current;
    Sense gold;
    int count;
  };
  struct SenseTally {
    int right = 0;
    int missed = 0;
  };

  Sense gold(uint32_t i) const { return train_[i].gold[0]; }

  /// Numbers the features that occur at least twice; a rule on any other fits noise.
  void index_features() {
    std::vector<uint32_t> having;
    for (uint32_t feature = 0; feature < train_.data().features(); ++feature) {
      having.clear();
      for (const Dataset::Posting& posting : train_.data().postings(feature)) {
        const uint32_t i = train_.position(posting.row);
        if (i != TrainingSet::kHeldOut && posting.weight >= settings_.min_weight)
          having.push_back(i);
      }
      if (having.size() < 2) continue;
      features_.push_back(feature);
      examples_of_.add_row(having);
    }
    features_of_ = Ragged<uint32_t>::gather(train_.size(), [&](auto put) {
      for (uint32_t feature = 0; feature < features_.size(); ++feature) {
        for (const uint32_t i : examples_of_[feature]) put(i, feature);
      }
    });
  }

  void count(uint32_t i, int change) {
    const Sense right = gold(i);
    for (const uint32_t feature : features_of_[i]) {
      auto& cells = cells_[feature];
      const auto cell = std::ranges::find_if(
          cells, [&](const Cell& one) { return one.current == current_[i] && one.gold == right; });
      if (cell == cells.end()) {
        cells.push_back({current_[i], right, change});
      } else {
        cell->count += change;
        if (cell->count == 0) cells.erase(cell);
      }
      if (marks_[feature]++ == 0) marked_.push_back(feature);
    }
  }

  Change best_change(const std::vector<Cell>& cells) {
    int all_right = 0;
    for (const Cell& cell : cells) {
      (cell.current == cell.gold ? by_sense_[cell.gold].right : by_sense_[cell.gold].missed) +=
          cell.count;
      if (cell.current == cell.gold) all_right += cell.count;
    }
    Change best;
    for (const Cell& cell : cells) {
      if (cell.current == cell.gold) continue;
      const SenseTally& to = by_sense_[cell.gold];
      const auto consider = [&](Sense from, int fixed, int broken) {
        const Score score{fixed - broken, -broken, to.right + to.missed};
        if (score > best.score) best = {score, from, cell.gold};
      };
      consider(TblRule::kAnySense, to.missed, all_right - to.right);
      consider(cell.current, cell.count, by_sense_[cell.current].right);
    }
    for (const Cell& cell : cells) by_sense_[cell.gold] = by_sense_[cell.current] = {};
    return best;
  }

  void rescore() {
    for (const uint32_t feature : marked_) {
      marks_[feature] = 0;
      best_[feature] = best_change(cells_[feature]);
      if (best_[feature].score.gain >= settings_.min_gain)
        queue_.emplace(best_[feature].score, feature);
    }
    marked_.clear();
  }

  int gain_on(uint32_t i, Sense to) const {
    return (gold(i) == to ? 1 : 0) - (gold(i) == current_[i] ? 1 : 0);
  }

  /// The further condition that most raises a rule's gain above `gain`, or kAbsent.
  uint32_t best_condition(const std::vector<uint32_t>& changed, Sense to, int& gain) {
    for (const uint32_t i : changed) {
      for (const uint32_t feature : features_of_[i]) marks_[feature] += gain_on(i, to);
    }
    uint32_t best = kAbsent;
    for (const uint32_t i : changed) {
      for (const uint32_t feature : features_of_[i]) {
        if (marks_[feature] > gain) std::tie(best, gain) = std::pair(feature, marks_[feature]);
        marks_[feature] = 0;
      }
    }
    return best;
  }

  void apply(uint32_t feature) {
    const auto [score, from, to] = best_[feature];
    std::vector<uint32_t> changed;
    for (const uint32_t i : examples_of_[feature]) {
      if (current_[i] != to && (from == TblRule::kAnySense || from == current_[i]))
        changed.push_back(i);
    }
    TblRule rule{{features_[feature], features_[feature], features_[feature]}, from, to};
    int gain = score.gain;
    for (size_t slot = 1; slot < rule.features.size() && score.unbroken < 0; ++slot) {
      const uint32_t condition = best_condition(changed, to, gain);
      if (condition == kAbsent) break;
      rule.features[slot] = features_[condition];
      std::erase_if(changed, [&](uint32_t i) {
        return !std::ranges::binary_search(features_of_[i], condition);
      });
    }
    rules_.push_back(rule);
    for (const uint32_t i : changed) {
      count(i, -1);
      current_[i] = to;
      count(i, 1);
    }
    rescore();
  }

  /// Rules that change nothing in training still help where the learned ones do not match. The
  /// best supported come last, so that they win.
  void add_redundant_rules() {
    std::vector<std::pair<size_t, uint32_t>> pure;
    for (uint32_t feature = 0; feature < features_.size(); ++feature) {
      const auto examples = examples_of_[feature];
      const auto agrees = [&](uint32_t i) { return gold(i) == gold(examples[0]); };
      if (std::ssize(examples) >= settings_.redundant_support &&
          std::ranges::all_of(examples, agrees)) {
        pure.emplace_back(examples.size(), feature);
      }
    }
    std::ranges::sort(pure);
    for (const auto& [support, feature] : pure) {
      const uint32_t id = features_[feature];
      rules_.push_back({{id, id, id}, TblRule::kAnySense, gold(examples_of_[feature][0])});
    }
  }

  const TrainingSet& train_;
  TblSettings settings_;
  std::vector<Sense> current_;
  std::vector<uint32_t> features_;  ///< The dataset's numbers of the features used here.
  Ragged<uint32_t> examples_of_;
  Ragged<uint32_t> features_of_;
  std::vector<std::vector<Cell>> cells_;
  std::vector<Change> best_;
  std::priority_queue<std::pair<Score, uint32_t>> queue_;  ///< Outdated entries are skipped.
  std::vector<TblRule> rules_;
  // Scratch space, all zero between uses.
  std::vector<int> marks_;
  std::vector<uint32_t> marked_;
  std::vector<SenseTally> by_sense_;
};

}  // namespace

std::vector<TblRule> learn_tbl_rules(const TrainingSet& train, Sense initial,
                                     const TblSettings& settings) {
  return RuleLearner(train, initial, settings).learn();
}

}  // namespace sensemble
