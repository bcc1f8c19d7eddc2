#include "ensemble/member_weights.hpp"

#include <array>
#include <cmath>

#include "core/parallel.hpp"

namespace sensemble {
namespace {

using Ballots = std::vector<const HeldOutBallot*>;
using Weights = std::vector<double>;

constexpr int kRounds = 40;

Weights normalised(Weights weights) {
  const double total = std::reduce(weights.begin(), weights.end());
  for (double& weight : weights)
    weight = total > 0 ? weight / total : 1 / static_cast<double>(weights.size());
  return weights;
}

/// Ballot × member: the probability given to the right candidates.
Table<double> mass_on_right(const Ballots& ballots, size_t members) {
  Table<double> mass(ballots.size(), members);
  for (size_t i = 0; i < ballots.size(); ++i) {
    const auto& right = ballots[i]->right;
    for (size_t m = 0; m < members; ++m) {
      mass[i][m] =
          std::inner_product(right.begin(), right.end(), ballots[i]->votes[m].begin(), 0.0);
    }
  }
  return mass;
}

Weights uniform(const Ballots& /*ballots*/, size_t members) { return normalised(Weights(members)); }

Weights by_accuracy(const Ballots& ballots, size_t members) {
  Weights hits(members);
  for (const HeldOutBallot* ballot : ballots) {
    for (size_t m = 0; m < members; ++m) hits[m] += ballot->right[ballot->choice(m)];
  }
  return normalised(hits);
}

/// Minimises Σ (Σₘ λₘ Pₘ(s) − [s is right])² over λ ≥ 0, by coordinate descent.
Weights by_least_squares(const Ballots& ballots, size_t members) {
  Table<double> products(members, members);
  Weights targets(members);
  const Table<double> mass = mass_on_right(ballots, members);
  for (size_t i = 0; i < ballots.size(); ++i) {
    const Matrix& votes = ballots[i]->votes;
    for (size_t m = 0; m < members; ++m) {
      targets[m] += mass[i][m];
      for (size_t k = 0; k < members; ++k) {
        products[m][k] +=
            std::inner_product(votes[m].begin(), votes[m].end(), votes[k].begin(), 0.0);
      }
    }
  }
  Weights weights = uniform(ballots, members);
  for (int round = 0; round < 10 * kRounds && !ballots.empty(); ++round) {
    for (size_t m = 0; m < members; ++m) {
      const double fitted =
          std::inner_product(weights.begin(), weights.end(), products[m].begin(), 0.0);
      weights[m] = std::max(0.0, weights[m] + (targets[m] - fitted) / products[m][m]);
    }
  }
  return normalised(weights);
}

/// Maximises Σ log Σₘ λₘ Pₘ(right).
Weights by_em(const Ballots& ballots, size_t members) {
  const Table<double> mass = mass_on_right(ballots, members);
  Weights weights = uniform(ballots, members);
  for (int round = 0; round < kRounds; ++round) {
    Weights expected(members);
    for (size_t i = 0; i < mass.rows(); ++i) {
      const double mixed = std::inner_product(weights.begin(), weights.end(), mass[i].begin(), 0.0);
      for (size_t m = 0; m < members; ++m) expected[m] += weights[m] * mass[i][m] / mixed;
    }
    weights = normalised(expected);
  }
  return weights;
}

struct Method {
  std::string_view name;
  Weights (*fit)(const Ballots&, size_t);
};
const std::vector<Method> kMethods{{"uniform", uniform},
                                   {"accuracy", by_accuracy},
                                   {"least-squares", by_least_squares},
                                   {"em", by_em}};

/// The shares of the weights fitted on the word, on its part of speech and on everything.
struct Scope {
  std::string_view name;
  double word, pos, global;
};
const std::vector<Scope> kScopes{{"word", 1, 0, 0},
                                 {"pos", 0, 1, 0},
                                 {"global", 0, 0, 1},
                                 {"interpolated", 1.0 / 3, 1.0 / 3, 1.0 / 3}};

}  // namespace

const Option<std::string> kWeighting{"ensemble.weights", "em", [] { return names_of(kMethods); },
                                     "How the voting combiners weight the members."};
const Option<std::string> kWeightScope{
    "ensemble.weight_scope", "interpolated", [] { return names_of(kScopes); },
    "What those weights are fitted on; interpolated is the mean of the three."};

Matrix fit_member_weights(const HeldOut& held_out, const Options& options) {
  // One set of ballots for each lemma, then one for each part of speech, then one of all.
  const size_t lemmas = held_out.lemmas.size();
  const auto pos_set = [&](size_t lemma) {
    return lemmas + static_cast<size_t>(held_out.lemmas[lemma].pos);
  };
  std::vector<Ballots> sets(lemmas + kPosCount + 1);
  for (size_t lemma = 0; lemma < lemmas; ++lemma) {
    for (const HeldOutBallot& ballot : held_out.lemmas[lemma].ballots) {
      for (const size_t set : {lemma, pos_set(lemma), sets.size() - 1})
        sets[set].push_back(&ballot);
    }
  }
  const Method& method = find_named(kMethods, options[kWeighting]);
  std::vector<Weights> fitted(sets.size());
  parallel_each(sets.size(),
                [&](size_t set) { fitted[set] = method.fit(sets[set], held_out.members); });

  const Scope& scope = find_named(kScopes, options[kWeightScope]);
  Matrix weights(lemmas, held_out.members);
  for (size_t lemma = 0; lemma < lemmas; ++lemma) {
    for (size_t m = 0; m < held_out.members; ++m) {
      weights[lemma][m] =
          static_cast<float>(scope.word * fitted[lemma][m] + scope.pos * fitted[pos_set(lemma)][m] +
                             scope.global * fitted.back()[m]);
    }
  }
  return weights;
}

}  // namespace sensemble
