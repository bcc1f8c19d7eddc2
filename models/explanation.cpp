#include "models/explanation.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "encoder/encoder.hpp"
#include "models/tagging.hpp"
#include "text/speller.hpp"
#include "text/vocabularies.hpp"

namespace sensemble {
namespace {

using Json = nlohmann::ordered_json;
using Effects = std::vector<std::pair<std::string, double>>;

constexpr int kWordsEachSide = 150;

/// Weighs each piece of evidence by leaving it out and asking the model again.
class Explainer {
 public:
  Explainer(const Model& model, const LemmaModel& lemma, const Context& context,
            const Candidates& candidates, const Speller& speller)
      : model_(model),
        lemma_(lemma),
        context_(context),
        candidates_(candidates),
        names_{speller.texts_of(context), {}},
        example_(lemma.encode(context, model.extractor(), candidates, &names_)),
        ballot_(lemma.ballot_on(example_)),
        winner_(lemma.jury.choice(ballot_, lemma.inventory)) {}

  void add_to(Json& json, size_t top) const {
    for (size_t m = 0; m < lemma_.members.size(); ++m) {
      const Stored<Classifier>& member = lemma_.members[m];
      std::vector<WeightedSense> scores;
      scores.reserve(ballot_.candidates.size());
      for (size_t c = 0; c < ballot_.candidates.size(); ++c)
        scores.push_back({label(c), ballot_.votes[m][c]});
      json["members"][member->name()] = {{"sense", label(ballot_.choice(m))},
                                         {"scores", Json::parse(json_text(Scores{scores}))}};
      if (const auto rule = member->deciding_rule(example_))
        json["rules"][member->name()] = rule_text(*rule, lemma_.inventory, [&](uint32_t feature) {
          const auto entry = std::ranges::find(example_.entries, feature, &Entry::feature);
          return name_of(
              example_.entries.at(static_cast<size_t>(entry - example_.entries.begin())));
        });
      for (const Neighbour& neighbour : member->neighbours(example_))
        json["neighbours"].push_back(json_of(neighbour));
    }
    if (ballot_.candidates.size() == 1) return;
    json["words"] = strongest(word_effects(), "word", top);
    json["features"] = strongest(feature_effects(), "feature", top);
  }

 private:
  const std::string& label(size_t candidate) const {
    return lemma_.inventory.label(ballot_.candidates[candidate]);
  }
  const std::string& group_name(size_t group) const {
    return model_.basis().options[kGroups][group];
  }
  std::string name_of(const Entry& entry) const {
    return group_name(entry.group) + ": " + names_.names.get(lemma_.space.hashes()[entry.feature]);
  }

  /// The log odds of the answer. A count of votes moves in jumps, so for the voting combiners it is
  /// the members' mean probability that is read.
  double support(const Example& example) const {
    const Ballot ballot = lemma_.ballot_on(example);
    std::vector<float> shares(ballot.candidates.size());
    for (size_t c = 0; c < shares.size(); ++c) {
      for (size_t m = 0; m < ballot.members(); ++m) shares[c] += ballot.votes[m][c];
    }
    if (model_.basis().options[kCombiner] == "stacking") shares = lemma_.jury.distribution(ballot);
    const double own = std::exchange(shares[winner_], 0);
    return std::log(own / std::accumulate(shares.begin(), shares.end(), 1e-30));
  }

  /// The target's vector with each of these tokens blanked out; of no width without an encoder.
  Matrix encoded_without_each(int begin, int end) const {
    const auto count = static_cast<size_t>(end - begin);
    const auto& encoder = model_.basis().resources.encoder;
    if (!encoder) return {count, 0};
    const std::vector<GivenToken> tokens = all_tokens(*context_.document);
    const Span span = encoder->span_of(context_);
    return encoder->encode(count, [&](size_t i) {
      Window window = cut_window(context_, span);
      const Span word = tokens[static_cast<size_t>(begin) + i].span;
      if (word.begin >= span.begin && word.end <= span.end)
        std::fill_n(&window.text[word.begin - span.begin], word.end - word.begin, ' ');
      return window.tidied();
    });
  }

  Effects word_effects() const {
    static const Spelling blank("");
    const double whole = support(example_);
    std::vector<Token> tokens(context_.tokens.begin(), context_.tokens.end());
    Context without = context_;
    without.tokens = tokens;
    const int begin = std::max(0, context_.at - kWordsEachSide);
    const int end = std::min(context_.size(), context_.at + kWordsEachSide + 1);
    const Matrix encoded = encoded_without_each(begin, end);
    Effects effects;
    for (int i = begin; i < end; ++i) {
      if (i == context_.at) continue;
      without.encoded = encoded[static_cast<size_t>(i - begin)];
      Token& token = tokens[static_cast<size_t>(i)];
      token = {.spelling = &blank, .word = blank.hash, .lemma = blank.hash, .tag = blank.hash};
      effects.emplace_back(
          context_[i].spelling->written,
          whole - support(lemma_.encode(without, model_.extractor(), candidates_)));
      token = context_[i];
    }
    return effects;
  }

  Effects feature_effects() const {
    const double whole = support(example_);
    Effects effects;
    for (size_t i = 0; i < example_.entries.size(); ++i) {
      Example without = example_;
      without.entries.erase(without.entries.begin() + static_cast<ptrdiff_t>(i));
      effects.emplace_back(name_of(example_.entries[i]), whole - support(without));
    }
    const auto& groups = model_.extractor().groups();
    for (size_t i = 0; i < groups.size(); ++i) {
      if (groups[i].extract.width == 0) continue;
      Example without = example_;
      std::ranges::fill(
          std::span(without.dense).subspan(groups[i].dense_begin, groups[i].extract.width), 0);
      effects.emplace_back(group_name(i), whole - support(without));
    }
    return effects;
  }

  static Json strongest(Effects effects, const char* kind, size_t top) {
    std::ranges::stable_sort(effects, std::greater(),
                             [](const auto& effect) { return std::abs(effect.second); });
    Json list = Json::array();
    for (const auto& [name, effect] : effects) {
      if (list.size() < top && effect != 0)
        list.push_back({{kind, name}, {"weight", std::round(effect * 1e4) / 1e4}});
    }
    return list;
  }

  Json json_of(const Neighbour& neighbour) const {
    Json json{{"example", neighbour.row + 1},
              {"similarity", std::round(neighbour.similarity * 1e4) / 1e4}};
    for (const Sense sense : neighbour.senses)
      json["senses"].push_back(lemma_.inventory.label(sense));
    if (!lemma_.readable.examples.empty())
      json["text"] = lemma_.readable.examples.at(neighbour.row);
    return json;
  }

  const Model& model_;
  const LemmaModel& lemma_;
  const Context& context_;
  const Candidates& candidates_;
  FeatureNames names_;
  Example example_;
  Ballot ballot_;
  size_t winner_;
};

}  // namespace

std::vector<Json> explain(const Model& model, const Corpus& corpus, size_t top) {
  const AnnotatedText text = model.annotate(corpus);
  const Speller speller(model.basis().pipeline);
  std::vector<Json> all(text.contexts.size());
  parallel_each(all.size(), [&](size_t i) {
    const Context& context = text.contexts[i];
    Json& json = all[i] = Json::parse(json_row(*context.target, model.predict(context)));
    json["excerpt"] = excerpt(*context.document, *context.target);
    json["members"] = json["rules"] = Json::object();
    json["words"] = json["features"] = json["neighbours"] = Json::array();
    const auto lemma = model.find(context.target->lemma);
    if (!lemma && model.knows(context.target->lemma)) {
      for (const std::string& name : model.basis().options[kKnowledgeMembers]) {
        const auto scores = model.fallback()->predict(context, {name}).scores;
        json["members"][name] = {{"sense", scores[0].sense},
                                 {"scores", Json::parse(json_text(Scores{scores}))}};
      }
    }
    if (!lemma) return;
    const LemmaModel& own = model.lemma_model(*lemma);
    const Candidates candidates = own.inventory.candidates(context);
    if (!candidates.senses.empty())
      Explainer(model, own, context, candidates, speller).add_to(json, top);
  });
  return all;
}

std::string explanation_as_text(const Json& explanation) {
  const auto text_at = [](const Json& json, const char* name) {
    return json[name].get<std::string>();
  };
  std::string text =
      fmt::format("{}\n{}: ", text_at(explanation, "excerpt"), text_at(explanation, "item"));
  if (explanation["sense"].is_null()) return text + text_at(explanation, "reason") + '\n';
  text += fmt::format("{}, with confidence {:.3f}, from the {}\n", text_at(explanation, "sense"),
                      explanation["confidence"].get<double>(), text_at(explanation, "source"));
  const auto section = [&](const char* name, const char* title, auto line) {
    if (!explanation[name].empty()) text += fmt::format("\n{}\n", title);
    for (const auto& entry : explanation[name].items())
      text += "  " + line(entry.key(), entry.value()) + '\n';
  };
  section("members", "Members", [&](const std::string& name, const Json& vote) {
    return fmt::format("{:<24}{:.3f}  {}", name,
                       vote["scores"][text_at(vote, "sense")].get<double>(),
                       text_at(vote, "sense"));
  });
  const auto effect = [&](const char* kind) {
    return [=](const std::string& /*number*/, const Json& one) {
      return fmt::format("{:+6.2f}  {}", one["weight"].get<double>(), text_at(one, kind));
    };
  };
  section("words", "Words, by the log odds that they add to this sense", effect("word"));
  section("features", "Features, likewise", effect("feature"));
  section("rules", "Rules that fired", [](const std::string& name, const Json& rule) {
    return fmt::format("{:<24}{}", name, rule.get<std::string>());
  });
  section("neighbours", "Nearest training examples",
          [](const std::string& /*number*/, const Json& one) {
            return fmt::format("{:.3f}  {}  {}", one["similarity"].get<double>(),
                               join(one["senses"].get<Names>(), ", "),
                               one.value("text", "example " + one["example"].dump()));
          });
  return text;
}

Corpus corpus_of_text(const Model& model, std::string text) {
  Corpus corpus{.documents = {{.text = std::move(text), .place = {"text"}}}};
  Vocabularies vocabularies(model.basis().pipeline);
  find_targets(model, corpus.documents, vocabularies);
  return corpus;
}

std::string rule_text(const Rule& rule, const Inventory& inventory,
                      const std::function<std::string(uint32_t)>& name_of) {
  Names conditions;
  if (rule.from) conditions.push_back("the sense is " + inventory.label(*rule.from));
  for (const uint32_t feature : rule.features) conditions.push_back('[' + name_of(feature) + ']');
  return fmt::format(
      "{} {}{}", conditions.empty() ? "by default" : "if " + join(conditions, " and ") + " then",
      inventory.label(rule.to), rule.strength ? fmt::format(" ({:.2f})", *rule.strength) : "");
}

}  // namespace sensemble
