#include "experiments/cluster_scores.hpp"

#include <cmath>

#include "ensemble/folds.hpp"
#include "experiments/json.hpp"

namespace sensemble {
namespace {

struct Margins {
  explicit Margins(const Contingency& counts) : clusters(counts.rows()), senses(counts.columns()) {
    for (size_t k = 0; k < counts.rows(); ++k) {
      for (size_t s = 0; s < counts.columns(); ++s) {
        clusters[k] += counts[k][s];
        senses[s] += counts[k][s];
        total += counts[k][s];
      }
    }
  }

  std::vector<double> clusters;
  std::vector<double> senses;
  double total = 0;
};

double entropy(std::span<const double> counts, double total) {
  double sum = 0;
  for (const double count : counts) sum -= count > 0 ? count / total * std::log(count / total) : 0;
  return sum;
}

double pairs(std::span<const double> counts) {
  double sum = 0;
  for (const double count : counts) sum += count * (count - 1) / 2;
  return sum;
}

Json json_of(const ClusterScores& scores) {
  return {{"labelled", scores.labelled},
          {"accuracy", scores.accuracy},
          {"baseline", scores.baseline},
          {"v_measure", scores.v_measure},
          {"adjusted_rand", scores.adjusted_rand}};
}

std::string text_of(const ClusterScores& scores) {
  return fmt::format(
      "against {}: accuracy {:.1f}% (one cluster {:.1f}%), V-measure {:.3f}, adjusted Rand index "
      "{:.3f}\n",
      counted(scores.labelled, "label"), 100 * scores.accuracy, 100 * scores.baseline,
      scores.v_measure, scores.adjusted_rand);
}

/// For each lemma, then their mean, in which each that has labels counts once.
std::vector<ClusterScores> all_scores(const Induction& induction) {
  std::vector<ClusterScores> all;
  for (const InducedLemma& lemma : induction.lemmas())
    all.push_back(score_clusters(lemma, induction.material().plan.options));
  const auto scored = static_cast<double>(std::ranges::count_if(all, &ClusterScores::labelled));
  ClusterScores mean;
  for (const ClusterScores& one : all) {
    mean.labelled += one.labelled;
    for (const auto measure : {&ClusterScores::accuracy, &ClusterScores::baseline,
                               &ClusterScores::v_measure, &ClusterScores::adjusted_rand})
      mean.*measure += one.*measure / std::max(scored, 1.0);
  }
  all.push_back(mean);
  return all;
}

Names typical_sentences(const InducedLemma& lemma, const InducedSense& sense, size_t shown) {
  Names sentences;
  for (size_t i = 0; i < sense.members.size() && sentences.size() < shown; ++i) {
    const Context& context = *lemma.contexts[sense.members[i]];
    std::string sentence = excerpt(*context.document, *context.target);
    if (!contains(sentences, sentence)) sentences.push_back(std::move(sentence));
  }
  return sentences;
}

}  // namespace

double v_measure(const Contingency& counts) {
  const Margins margins(counts);
  const double apart =
      entropy(margins.clusters, margins.total) + entropy(margins.senses, margins.total);
  // This is twice the mutual information over the two entropies.
  return apart > 0 ? std::max(0.0, 2 * (apart - entropy(counts.cells(), margins.total)) / apart)
                   : 1;
}

double adjusted_rand_index(const Contingency& counts) {
  const Margins margins(counts);
  const double by_chance =
      pairs(margins.clusters) * pairs(margins.senses) / std::max(1.0, pairs({&margins.total, 1}));
  const double most = (pairs(margins.clusters) + pairs(margins.senses)) / 2;
  return most > by_chance ? (pairs(counts.cells()) - by_chance) / (most - by_chance) : 1;
}

ClusterScores score_clusters(const InducedLemma& lemma, const Options& options) {
  LemmaContexts contexts;
  std::vector<size_t> clusters;
  Names labels;
  for (size_t i = 0; i < lemma.contexts.size(); ++i) {
    if (lemma.contexts[i]->target->senses.empty()) continue;
    labels.push_back(contexts.emplace_back(lemma.contexts[i])->target->senses[0]);
    clusters.push_back(std::min<size_t>(lemma.memberships[i].cluster, lemma.senses.size()));
  }
  if (contexts.empty()) return {};
  Names senses = labels;
  sort_and_unite(senses);
  Inventory::check_size(senses.size(), *contexts[0]);

  const std::vector<int> folds = assign_folds(contexts, kUsualFolds, options);
  const auto count_without = [&](int fold) {
    Contingency counts(lemma.senses.size() + 1, senses.size());
    for (size_t i = 0; i < contexts.size(); ++i) {
      if (folds[i] != fold)
        ++counts[clusters[i]]
                [static_cast<size_t>(std::ranges::lower_bound(senses, labels[i]) - senses.begin())];
    }
    return counts;
  };
  const Contingency all = count_without(-1);
  ClusterScores scores{.labelled = contexts.size(),
                       .v_measure = v_measure(all),
                       .adjusted_rand = adjusted_rand_index(all)};
  for (int fold = 0; fold < kUsualFolds; ++fold) {
    const Contingency counts = count_without(fold);
    const Margins margins(counts);
    const size_t commonest = arg_max(margins.senses);
    for (size_t i = 0; i < contexts.size(); ++i) {
      if (folds[i] != fold) continue;
      const size_t mapped =
          margins.clusters[clusters[i]] > 0 ? arg_max(counts[clusters[i]]) : commonest;
      scores.accuracy += contains(contexts[i]->target->senses, senses[mapped]) ? 1 : 0;
      scores.baseline += contains(contexts[i]->target->senses, senses[commonest]) ? 1 : 0;
    }
  }
  scores.accuracy /= static_cast<double>(contexts.size());
  scores.baseline /= static_cast<double>(contexts.size());
  return scores;
}

std::string induction_as_json(const Induction& induction, size_t shown) {
  const std::vector<ClusterScores> scores = all_scores(induction);
  Json json{{"lemmas", Json::array()}};
  for (const InducedLemma& lemma : induction.lemmas()) {
    Json own{{"lemma", lemma.lemma.name()},
             {"contexts", lemma.contexts.size()},
             {"clusters", Json::array()}};
    for (const InducedSense& sense : lemma.senses) {
      own["clusters"].push_back({{"sense", sense.label},
                                 {"size", sense.members.size()},
                                 {"words", sense.telling_words},
                                 {"sentences", typical_sentences(lemma, sense, shown)}});
    }
    if (const ClusterScores& score = scores[json["lemmas"].size()]; score.labelled > 0)
      own["scores"] = json_of(score);
    json["lemmas"].push_back(std::move(own));
  }
  if (scores.back().labelled > 0) json["scores"] = json_of(scores.back());
  return dump(json);
}

std::string induction_as_text(const Induction& induction, size_t shown) {
  const std::vector<ClusterScores> scores = all_scores(induction);
  Names parts;
  for (const InducedLemma& lemma : induction.lemmas()) {
    std::string text =
        fmt::format("{}: {} in {}\n", lemma.lemma.name(), counted(lemma.contexts.size(), "context"),
                    counted(lemma.senses.size(), "cluster"));
    for (const InducedSense& sense : lemma.senses) {
      text += fmt::format("  {} ({}): {}\n", sense.label, sense.members.size(),
                          join(sense.telling_words, ", "));
      for (const std::string& sentence : typical_sentences(lemma, sense, shown))
        text += fmt::format("      {}\n", sentence);
    }
    if (scores[parts.size()].labelled > 0) text += "  " + text_of(scores[parts.size()]);
    parts.push_back(std::move(text));
  }
  if (parts.size() > 1 && scores.back().labelled > 0)
    parts.push_back("mean " + text_of(scores.back()));
  return join(parts, "\n");
}

}  // namespace sensemble
