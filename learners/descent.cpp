#include "learners/descent.hpp"

#include <array>
#include <cmath>
#include <random>

#include "core/parallel.hpp"
#include "core/simd.hpp"

namespace sensemble {
namespace {

constexpr int kMaxPasses = 30;
/// A pass ends a sense's descent if its scores were off by less than this on average.
constexpr float kTolerance = 0.01F;
/// The square of the constant feature. A small one converges faster.
constexpr float kConstant = 0.1F;
/// An example that lies this far on the right side of the margin is looked at less often.
constexpr float kClearMargin = 0.3F;
constexpr int kPassesBetweenFullOnes = 4;

/// Fetching an example costs more than using it, so several senses descend side by side.
constexpr size_t kLanes = 8;
using Lanes = std::array<float, kLanes>;

class Descent {
 public:
  Descent(const TrainingSet& train, size_t first_sense, size_t senses, Loss loss, float cost)
      : train_(train),
        first_sense_(first_sense),
        diagonal_(loss == Loss::kSquared ? 0.5F / cost : 0),
        cap_(loss == Loss::kHinge ? cost : 0),
        unfinished_(indices(senses)),
        sparse_(train.data().features()),
        dense_(senses, train.data().dense_width()),
        states_(train.size()) {
    for (size_t i = 0; i < train.size(); ++i) {
      float& curvature = states_[i].curvature;
      curvature = kConstant + diagonal_ + dot(train[i].dense, train[i].dense);
      for (const Entry& entry : train[i].entries) curvature += entry.value * entry.value;
    }
  }

  void run(int seed, Dual& dual) {
    std::vector<uint32_t> order = indices(train_.size());
    std::mt19937 random(static_cast<uint32_t>(seed));
    for (int pass = 0; pass < kMaxPasses && !unfinished_.empty(); ++pass) {
      std::ranges::shuffle(order, random);
      moved_ = steps_ = {};
      if (pass % kPassesBetweenFullOnes == 1) {
        for (State& state : states_) state.resting = {};
      }
      std::vector<uint32_t> awake = order;
      std::erase_if(awake, [&](uint32_t i) {
        return std::ranges::all_of(unfinished_,
                                   [&](uint32_t lane) { return states_[i].resting[lane]; });
      });
      for (size_t turn = 0; turn < awake.size(); ++turn) {
        prefetch(std::span(awake).subspan(turn + 1));
        visit(train_[awake[turn]], states_[awake[turn]]);
      }
      std::erase_if(unfinished_,
                    [&](uint32_t lane) { return moved_[lane] < kTolerance * (steps_[lane] + 1); });
    }
    for (size_t lane = 0; lane < dense_.rows(); ++lane) {
      dual.bias[first_sense_ + lane] = bias_[lane];
      for (size_t i = 0; i < train_.size(); ++i)
        dual.coefficients[i][first_sense_ + lane] = states_[i].coefficients[lane];
    }
  }

 private:
  struct State {
    Lanes coefficients{};  ///< α y
    std::array<bool, kLanes> resting{};
    float curvature = 0;
  };

  /// Each fetch needs the one before: where an example is, its entries, then their weights.
  /// Unless it is inlined, GCC drops the call as having no effect.
  [[gnu::always_inline]] void prefetch(std::span<const uint32_t> next) const {
    if (next.size() < 3) return;
    __builtin_prefetch(&train_[next[2]]);
    __builtin_prefetch(&states_[next[2]]);
    const std::vector<Entry>& entries = train_[next[1]].entries;
    for (size_t i = 0; i < entries.size(); i += 4) __builtin_prefetch(&entries[i]);
    const Example& example = train_[next[0]];
    for (const Entry& entry : example.entries) __builtin_prefetch(&sparse_[entry.feature]);
    for (size_t i = 0; i < example.dense.size(); i += 16) __builtin_prefetch(&example.dense[i]);
  }

  void visit(const Example& example, State& state) {
    Lanes scores = bias_;
    for (const Entry& entry : example.entries)
      add_lanes(scores, entry.value, sparse_[entry.feature]);

    Lanes changes{};
    for (const uint32_t lane : unfinished_) {
      if (state.resting[lane]) continue;
      const float sign = contains(example.gold, first_sense_ + lane) ? 1 : -1;
      const float alpha = sign * state.coefficients[lane];
      const float score = scores[lane] + dot(dense_[lane], example.dense);
      const float gradient = sign * score - 1 + diagonal_ * alpha;
      float next = alpha - gradient / state.curvature;
      if (cap_ > 0) next = std::clamp(next, 0.0F, cap_);
      if (next == alpha) {
        state.resting[lane] = std::abs(gradient) > kClearMargin;
        continue;
      }
      state.coefficients[lane] = sign * next;
      changes[lane] = sign * (next - alpha);
      add_scaled(dense_[lane], changes[lane], example.dense);
      moved_[lane] += std::abs(changes[lane]) * state.curvature;
      steps_[lane] += 1;
    }
    if (changes == Lanes{}) return;
    add_lanes(bias_, kConstant, changes);
    for (const Entry& entry : example.entries)
      add_lanes(sparse_[entry.feature], entry.value, changes);
  }

  static void add_lanes(Lanes& sum, float factor, const Lanes& values) {
#pragma omp simd
    for (size_t lane = 0; lane < kLanes; ++lane) sum[lane] += factor * values[lane];
  }

  const TrainingSet& train_;
  size_t first_sense_;
  float diagonal_;
  float cap_;  ///< The upper bound on α; 0 if α is free.
  std::vector<uint32_t> unfinished_;
  std::vector<Lanes> sparse_;
  Matrix dense_;
  Lanes bias_{};
  std::vector<State> states_;
  // Of the pass at hand.
  Lanes moved_{};
  Lanes steps_{};
};

}  // namespace

Dual descend(const TrainingSet& train, Loss loss, float cost, int seed) {
  Dual dual(train);
  parallel_blocks(train.senses(), kLanes, [&](size_t begin, size_t end) {
    Descent(train, begin, end - begin, loss, cost).run(seed, dual);
  });
  return dual;
}

}  // namespace sensemble
