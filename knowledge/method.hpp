#pragma once

// A knowledge-based method scores senses without examples. It is a class with kName, kSummary,
// kWeight, optionally options(), a constructor from (Headword, Options), and
//   void score(const Context&, std::span<float> scores) const
// The scores start at zero, and stay equal where the method has no evidence.

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/options.hpp"
#include "knowledge/knowledge.hpp"
#include "text/context.hpp"

namespace sensemble {

/// What is known of one lemma's senses.
struct Headword {
  struct Sense {
    std::optional<uint32_t> in_wordnet;
    std::span<const Hash> gloss;  ///< Its lemmas; empty if no dictionary has it.
  };

  std::vector<Sense> senses;
  const Knowledge* knowledge = nullptr;  ///< Null if no sense is in WordNet.
  const WordVectors* vectors = nullptr;  ///< May be null.

  /// Calls `visit(position, synset)` for each sense that is in WordNet.
  template <class Visit>
  void each_synset(Visit visit) const {
    for (size_t i = 0; i < senses.size(); ++i) {
      if (const auto& sense = senses[i].in_wordnet) visit(i, knowledge->synset_of(*sense));
    }
  }
};

using Scorer = std::function<void(const Context&, std::span<float>)>;

struct Method {
  std::string_view name;
  std::string_view summary;
  OptionList own_options;
  Option<double> weight;
  /// The headword must outlive the scorer.
  Scorer (*prepare)(const Headword&, const Options&) = nullptr;
};

const std::vector<Method>& methods();

/// Defined in knowledge/describe.hpp, and instantiated by each method's own file.
template <class Rule>
Method describe_method();

}  // namespace sensemble
