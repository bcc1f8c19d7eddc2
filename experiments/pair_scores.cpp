#include "experiments/pair_scores.hpp"

#include "experiments/json.hpp"

namespace sensemble {

Score score_pairs(std::span<const WordPair> gold, std::span<const ScoredPair> scored) {
  Score score;
  for (size_t i = 0; i < gold.size(); ++i) {
    const bool holds = gold[i].holds == true;
    const bool accepted = gold[i].holds && scored[i].is_accepted();
    score.total += holds ? 1 : 0;
    score.attempted += accepted ? 1 : 0;
    score.correct += holds && accepted ? 1 : 0;
  }
  return score;
}

std::string pairs_as_json(std::span<const ScoredPair> scored, std::span<const WordPair> gold) {
  Json json{{"pairs", Json::array()}};
  for (const auto& [word, hypernym, probability] : scored)
    json["pairs"].push_back({{"word", word},
                             {"hypernym", hypernym},
                             {"probability", probability ? Json(*probability) : Json()}});
  if (const Score score = score_pairs(gold, scored); score.total > 0)
    json["scores"] = {
        {"precision", score.precision()}, {"recall", score.recall()}, {"f1", score.f1()}};
  return dump(json);
}

}  // namespace sensemble
