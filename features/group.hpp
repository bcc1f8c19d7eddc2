#pragma once

#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/hash_index.hpp"
#include "core/options.hpp"
#include "features/example.hpp"
#include "features/resources.hpp"
#include "text/context.hpp"

namespace sensemble {

/// Readable names for the features of one context.
struct FeatureNames {
  std::shared_ptr<const HashMap<std::string>> texts;  ///< Of the context's words, lemmas and tags.
  HashMap<std::string> names;                         ///< By feature.
};

/// Collects one example's sparse features. A repeated feature adds to its weight.
class FeatureSink {
 public:
  /// `names` is null unless they are wanted.
  void start(std::vector<Entry>& entries, FeatureNames* names) {
    entries_ = &entries;
    names_ = names;
    seen_.clear();
  }

  void start_group(uint32_t group, Hash salt) {
    group_ = group;
    salt_ = salt;
  }

  /// The feature is the sequence of integers or hashes in `parts`.
  template <class... Parts>
  FeatureSink& add(float weight, Parts... parts) {
    last_ = mix(salt_, parts...);
    const uint32_t at = seen_.insert(last_);
    if (at == entries_->size()) entries_->push_back({last_, group_});
    (*entries_)[at].weight += weight;
    return *this;
  }

  /// Names the last feature. `name()` is called only if names are wanted.
  template <class Name>
  void named(Name name) {
    if (names_ != nullptr) names_->names[last_] = name();
  }

  /// For use in such a name.
  std::string spell(Hash text) const { return names_->texts->get(text, text == 0 ? "#" : "?"); }

 private:
  std::vector<Entry>* entries_ = nullptr;
  FeatureNames* names_ = nullptr;
  HashIndex<> seen_;
  uint32_t group_ = 0;
  Hash salt_ = 0;
  Hash last_ = 0;
};

/// A group set up with its options: sparse, or dense with a width.
struct GroupExtractor {
  std::function<void(const Context&, FeatureSink&)> sparse;
  std::function<void(const Context&, std::span<float>)> dense;
  size_t width = 0;
  bool idle = false;  ///< Then it takes no share of the kernel.
};

/// The defaults of the options that every group has.
struct GroupDefaults {
  double weight = 1;
  double count_weight = 1;
  double smoothing = 1;
  double idf = 0;
  bool topical = false;  ///< Whether it ignores word order, and so suits definitions.
};

struct FeatureGroup {
  std::string_view name;
  std::string_view summary;
  bool topical = false;
  bool dense = false;
  GroupExtractor (*create)(const Options&, const Resources&) = nullptr;
  OptionList own_options;
  Option<double> weight;
  Option<double> count_weight;
  Option<double> smoothing;
  Option<double> idf;

  FeatureGroup(std::string_view group_name, std::string_view text, GroupDefaults defaults);
  OptionList options() const;
};

const std::vector<FeatureGroup>& feature_groups();

/// Defined in features/describe.hpp, and instantiated by each group's own file.
template <class Group>
FeatureGroup describe_group();

extern const Option<Names> kGroups;
inline constexpr std::string_view kEncoderGroup = "encoder";

/// Which of word, lemma and tag a group is built over.
class Layers {
 public:
  static Option<Names> option(std::string name, Names standard);
  static std::string_view name(int layer) {
    return std::array{"word", "lemma", "tag"}[static_cast<size_t>(layer)];
  }
  explicit Layers(const Names& names);

  /// Calls `visit(layer number, pointer to that member of Token)` for each chosen layer.
  template <class Visit>
  void each(Visit visit) const {
    if (word_) visit(0, &Token::word);
    if (lemma_) visit(1, &Token::lemma);
    if (tag_) visit(2, &Token::tag);
  }

 private:
  bool word_;
  bool lemma_;
  bool tag_;
};

}  // namespace sensemble
