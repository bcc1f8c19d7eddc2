#include "induction/hyperlex.hpp"

#include <queue>
#include <tuple>
#include <utility>

#include "core/parallel.hpp"

namespace sensemble {
namespace {

const Option<int> kMinCount{
    "min_count", 3, {1, 1e9}, "HyperLex: the contexts that a word must occur in"};
const Option<int> kMinShared{
    "min_shared", 2, {1, 1e9}, "HyperLex: the contexts that two words must share"};
const Option<double> kMinChiSquare{
    "min_chi_square", 8, {-1e9, 1e9}, "HyperLex: how far above chance that must be"};
const Option<double> kMaxDistance{
    "max_distance", 0.9, {0, 1}, "HyperLex: the longest edge, 1 − max(P(a|b), P(b|a))"};
const Option<int> kHubNeighbours{
    "hub_neighbours", 2, {1, 1000}, "HyperLex: the neighbours that a hub must have to itself"};
const Option<double> kHubDistance{
    "hub_distance", 0.8, {0, 1}, "HyperLex: the most that they may lie from it, on average"};

struct Edge {
  float distance = 0;
  uint32_t word = 0;

  auto operator<=>(const Edge&) const = default;
};
/// For each word, shortest first.
using Graph = std::vector<std::vector<Edge>>;

Graph graph_of(const NearbyWords& words, const Options& settings) {
  const auto min_count = static_cast<uint32_t>(settings[kMinCount]);
  const auto min_shared = static_cast<uint32_t>(settings[kMinShared]);
  const double max_distance = settings[kMaxDistance];
  const double min_chi_square = settings[kMinChiSquare];
  const auto contexts = static_cast<double>(words.by_context.rows());
  // Verbs and adverbs serve too many topics.
  std::vector<bool> is_node(words.counts.size());
  for (size_t word = 0; word < is_node.size(); ++word) {
    const Upos upos = words.tokens[word]->upos;
    is_node[word] = words.counts[word] >= min_count && upos != Upos::kVerb && upos != Upos::kAdv;
  }
  const auto contexts_of = Ragged<uint32_t>::gather(is_node.size(), [&](auto put) {
    for (uint32_t context = 0; context < words.by_context.rows(); ++context) {
      for (const uint32_t word : words.by_context[context]) {
        if (is_node[word]) put(word, context);
      }
    }
  });

  Graph graph(is_node.size());
  parallel_blocks(graph.size(), 256, [&](size_t begin, size_t end) {
    std::vector<uint32_t> shared(graph.size());
    std::vector<uint32_t> met;
    for (size_t word = begin; word < end; ++word) {
      for (const uint32_t context : contexts_of[word]) {
        for (const uint32_t other : words.by_context[context]) {
          if (shared[other]++ == 0) met.push_back(other);
        }
      }
      for (const uint32_t other : std::exchange(met, {})) {
        const uint32_t both = std::exchange(shared[other], 0);
        const float distance =
            1 - static_cast<float>(both) /
                    static_cast<float>(std::min(words.counts[word], words.counts[other]));
        if (other == word || !is_node[other] || both < min_shared || distance > max_distance)
          continue;
        if (signed_chi_square(both, words.counts[word], words.counts[other], contexts) >=
            min_chi_square)
          graph[word].push_back({distance, other});
      }
      std::ranges::sort(graph[word]);
    }
  });
  return graph;
}

/// Commonest first. A hub takes its neighbours out of the running.
std::vector<uint32_t> hubs_of(const Graph& graph, const NearbyWords& words, size_t most,
                              const Options& settings) {
  const int needed = settings[kHubNeighbours];
  std::vector<uint32_t> order = indices(graph.size());
  std::ranges::stable_sort(order, std::greater(),
                           [&](uint32_t word) { return words.counts[word]; });
  std::vector<bool> taken(graph.size());
  std::vector<uint32_t> hubs;
  for (const uint32_t word : order) {
    if (taken[word] || hubs.size() == most) continue;
    int free = 0;
    double distances = 0;
    for (const Edge& edge : graph[word]) {
      if (taken[edge.word]) continue;
      distances += edge.distance;
      if (++free == needed) break;
    }
    if (free < needed || distances > needed * settings[kHubDistance]) continue;
    hubs.push_back(word);
    taken[word] = true;
    for (const Edge& edge : graph[word]) taken[edge.word] = true;
  }
  return hubs;
}

struct Branch {
  uint32_t hub = kAbsent;
  float depth = 0;
};

/// Prim's algorithm, from all the hubs at once.
std::vector<Branch> spanning_tree(const Graph& graph, std::span<const uint32_t> hubs) {
  using Step = std::tuple<float, float, uint32_t, uint32_t>;  // length, depth, hub, word
  std::priority_queue<Step, std::vector<Step>, std::greater<>> steps;
  for (uint32_t hub = 0; hub < hubs.size(); ++hub) steps.emplace(-1, 0, hub, hubs[hub]);
  std::vector<Branch> tree(graph.size());
  while (!steps.empty()) {
    const auto [length, depth, hub, word] = steps.top();
    steps.pop();
    if (tree[word].hub != kAbsent) continue;
    tree[word] = {hub, depth};
    for (const Edge& edge : graph[word]) {
      if (tree[edge.word].hub == kAbsent)
        steps.emplace(edge.distance, depth + edge.distance, hub, edge.word);
    }
  }
  return tree;
}

}  // namespace

OptionList hyperlex_options() {
  return {&kMinCount, &kMinShared, &kMinChiSquare, &kMaxDistance, &kHubNeighbours, &kHubDistance};
}

std::vector<Membership> hyperlex(const NearbyWords& words, size_t most_hubs,
                                 const Options& settings) {
  const Graph graph = graph_of(words, settings);
  const std::vector<uint32_t> hubs = hubs_of(graph, words, most_hubs, settings);
  const std::vector<Branch> tree = spanning_tree(graph, hubs);
  std::vector<Membership> all(words.by_context.rows());
  for (size_t context = 0; context < all.size() && !hubs.empty(); ++context) {
    std::vector<float> votes(hubs.size());
    for (const uint32_t word : words.by_context[context]) {
      if (tree[word].hub != kAbsent) votes[tree[word].hub] += 1 / (1 + tree[word].depth);
    }
    const size_t best = arg_max(votes);
    const float lead = std::exchange(votes[best], 0);
    // The paper's reliability, from the gap to the runner-up.
    if (lead > 0)
      all[context] = {static_cast<uint32_t>(best), 1 - 1 / (1 + lead - std::ranges::max(votes))};
  }
  return all;
}

}  // namespace sensemble
