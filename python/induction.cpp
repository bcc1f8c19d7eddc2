#include "experiments/cluster_scores.hpp"
#include "experiments/pair_scores.hpp"
#include "induction/polarity.hpp"
#include "models/conversion.hpp"
#include "python/binding.hpp"

namespace sensemble {
namespace {

using Text = const std::string&;
using Settings = const std::map<std::string, std::string>&;
using Pair = std::tuple<std::string, std::string, std::optional<bool>>;

Options parse_settings(const OptionList& known, Settings given) {
  Options settings;
  for (const auto& [name, value] : given) {
    const auto option = std::ranges::find(known, name, &OptionSpec::name);
    if (option == known.end())
      throw nb::type_error(fmt::format("unexpected keyword argument '{}'", name).c_str());
    settings.set(**option, value);
  }
  return settings;
}

std::vector<WordPair> word_pairs(const std::vector<Pair>& pairs) {
  std::vector<WordPair> all;
  all.reserve(pairs.size());
  for (const auto& [word, hypernym, holds] : pairs) all.push_back({word, hypernym, holds});
  return all;
}

void bind_senses(nb::module_& module) {
  nb::class_<Induction>(module, "Induction")
      .def("summary",
           [](const Induction& induction, size_t shown) {
             return released(0, [&](auto&) { return induction_as_json(induction, shown); });
           })
      .def("rows",
           [](const Induction& induction) {
             return released(0, [&](const Warn& warn) {
               return format_corpus(induction.corpus(), "jsonl", warn);
             });
           })
      .def("model", [](const Induction& induction) {
        return released(0, [&](const Warn& warn) { return induction.model(warn); });
      });

  module.def("induce", [](const Sources& sources, const Names& background, const Options& options,
                          Settings given, int threads) {
    const Options settings = parse_settings(Induction::settings(), given);
    return released(threads,
                    [&](const Warn& warn) {
                      return std::make_unique<Induction>(sources, background, options, settings,
                                                         warn);
                    })
        .release();
  });
}

void bind_lexicons(nb::module_& module) {
  module.def("read_word_list", &read_word_list);
  module.def("read_word_pairs", [](Text path, Text encoding) {
    std::vector<Pair> pairs;
    for (const auto& [word, hypernym, holds] : read_word_pairs(path, encoding))
      pairs.emplace_back(word, hypernym, holds);
    return pairs;
  });

  module.def("polarity", [](const Names& positive, const Names& negative, const Sources& sources,
                            Settings given, int threads) {
    const Options settings = parse_settings(polarity_settings(), given);
    const PolarityJob job{
        positive,         negative,         sources.corpora,   sources.harvest.paragraphs,
        sources.encoding, sources.language, sources.annotator, sources.vectors};
    return released(threads, [&](const Warn& warn) {
      std::vector<std::pair<std::string, float>> lexicon;
      for (auto& [word, score] : polarity_lexicon(job, settings, warn))
        lexicon.emplace_back(std::move(word), score);
      return lexicon;
    });
  });

  module.def("hypernyms", [](const std::optional<std::vector<Pair>>& known, const Names& excluded,
                             Text language, Text vectors, Settings given, int threads) {
    const Options settings = parse_settings(HypernymFinder::settings(), given);
    const HypernymJob job{known ? std::optional(word_pairs(*known)) : std::nullopt, excluded,
                          language, vectors};
    return released(threads,
                    [&](const Warn& warn) {
                      return std::make_unique<HypernymFinder>(job, settings, warn);
                    })
        .release();
  });

  nb::class_<HypernymFinder>(module, "HypernymFinder")
      .def("score",
           [](const HypernymFinder& finder, const std::vector<Pair>& pairs) {
             const std::vector<WordPair> gold = word_pairs(pairs);
             return released(0, [&](const Warn& warn) {
               return pairs_as_json(finder.score(gold, warn), gold);
             });
           })
      .def("propose",
           [](const HypernymFinder& finder, const Names& words, size_t count) {
             return released(0, [&](const Warn& warn) {
               return pairs_as_json(finder.propose(words, count, warn), {});
             });
           })
      .def("hierarchy", [](const HypernymFinder& finder, const Names& words) {
        return released(
            0, [&](const Warn& warn) { return pairs_as_json(finder.hierarchy(words, warn), {}); });
      });
}

}  // namespace

void bind_induction(nb::module_& module) {
  bind_senses(module);
  bind_lexicons(module);
}

}  // namespace sensemble
