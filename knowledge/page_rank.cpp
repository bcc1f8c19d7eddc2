#include <cmath>
#include <queue>

#include "knowledge/describe.hpp"
#include "knowledge/signatures.hpp"

namespace sensemble {
namespace {

const Option<int> kPageRankWindow{
    "knowledge.pagerank.window", 200, {1, 10000}, "Tokens on each side of the target."};
const Option<double> kTolerance{"knowledge.pagerank.tolerance",
                                1e-3,
                                {1e-7, 1},
                                "A synset passes on no less mass than this along each link."};

constexpr float kHalfDistance = 3;
/// The rank that counts as one unit of evidence.
constexpr float kUnitRank = 1e-4F;
constexpr float kDamping = 0.85F;
constexpr size_t kMostWords = 400;
constexpr size_t kUsualReach = 1000;

/// PageRank personalised to one synset, by local pushes (Andersen, Chung and Lang 2006).
class Walk {
 public:
  Walk(const Ragged<uint32_t>& links, uint32_t start, float tolerance) {
    reached_.reserve(kUsualReach);
    std::queue<uint32_t> queue;
    const auto give = [&](uint32_t synset, float mass) {
      const uint32_t id = reached_.insert(synset);
      if (id == nodes_.size())
        nodes_.push_back({.limit = tolerance * static_cast<float>(links[synset].size())});
      Node& node = nodes_[id];
      if (node.waiting <= node.limit && node.waiting + mass > node.limit) queue.push(id);
      node.waiting += mass;
      node.received += mass;
    };
    give(start, 1);
    for (; !queue.empty(); queue.pop()) {
      const auto next = links[reached_.keys()[queue.front()]];
      const float mass = std::exchange(nodes_[queue.front()].waiting, 0);
      for (const uint32_t synset : next)
        give(synset, kDamping * mass / static_cast<float>(next.size()));
    }
  }

  /// Calls `visit(synset, rank)`.
  template <class Visit>
  void each(Visit visit) const {
    for (size_t id = 0; id < nodes_.size(); ++id)
      visit(reached_.keys()[id], (1 - kDamping) * nodes_[id].received);
  }

 private:
  struct Node {
    float limit = 0;
    float waiting = 0;
    float received = 0;
  };

  HashIndex<> reached_;
  std::vector<Node> nodes_;
};

}  // namespace

/// The sense's PageRank when walks start from the context's other words, each by its senses'
/// frequencies (Agirre, López de Lacalle and Soroa 2014). The links go both ways, so a walk from t
/// reaches s degree(s)/degree(t) times as often as one from s reaches t. One walk from each
/// candidate therefore serves every context. Each word adds the root of its rank, so that no one
/// word decides.
class PageRank {
 public:
  static constexpr std::string_view kName = "pagerank";
  static constexpr std::string_view kSummary = "personalised PageRank from the context's words";
  static constexpr double kWeight = 0.45;
  static OptionList options() { return {&kPageRankWindow, &kTolerance}; }

  PageRank(const Headword& headword, const Options& options)
      : window_(options[kPageRankWindow]),
        ranks_(ranks_by_word(headword, static_cast<float>(options[kTolerance]))) {}

  void score(const Context& context, std::span<float> scores) const {
    context.each_content_word(window_, [&](const Token& token, int distance) {
      const float weight = 1 / (1 + static_cast<float>(distance) / kHalfDistance);
      for (const Signatures::Sign& sign : ranks_[token.lemma])
        scores[sign.sense] += weight * std::sqrt(sign.strength / kUnitRank);
    });
    for (float& score : scores) score = std::log1p(score);
  }

 private:
  static Signatures ranks_by_word(const Headword& headword, float tolerance) {
    std::vector<Signatures::Sign> signs;
    headword.each_synset([&](size_t sense, uint32_t synset) {
      const Knowledge& knowledge = *headword.knowledge;
      const auto degree = [&](uint32_t node) {
        return std::max(1.0F, static_cast<float>(knowledge.links[node].size()));
      };
      HashIndex<> words;
      words.reserve(kUsualReach);
      std::vector<Signatures::Sign> own;
      Walk(knowledge.links, synset, tolerance).each([&](uint32_t other, float rank) {
        for (const auto [word, share] : knowledge.members[other]) {
          const uint32_t id = words.insert(word);
          if (id == own.size()) own.push_back({word, static_cast<uint32_t>(sense), 0});
          own[id].strength += share * rank * degree(synset) / degree(other);
        }
      });
      const auto last = own.begin() + static_cast<ptrdiff_t>(std::min(kMostWords, own.size()));
      std::ranges::nth_element(own, last, std::greater(), [](const auto& sign) {
        return std::pair(sign.strength, sign.word);
      });
      signs.insert(signs.end(), own.begin(), last);
    });
    return Signatures(signs);
  }

  int window_;

  Signatures ranks_;
};

template Method describe_method<PageRank>();

}  // namespace sensemble
