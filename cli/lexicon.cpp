#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "corpus/csv.hpp"
#include "experiments/pair_scores.hpp"
#include "induction/polarity.hpp"

namespace sensemble::cli {
namespace {

class Polarity : public Command {
 public:
  Arguments arguments() override {
    return Arguments{
               {.names = "TEXT",
                .value = &job_.texts,
                .help = "Your own text, in files or folders; with none, general English",
                .optional = true},
               {"--positive", &positive_, "A file of positive seed words", true},
               {"--negative", &negative_, "A file of negative seed words", true},
               output_argument(output_),
               {"--paragraphs", &job_.paragraphs, "Let context span lines, up to an empty one"},
               {"--lang", &job_.language, "The text's language; English by default"},
               {"--annotator", &job_.annotator, "A tagger and lemmatiser from `annotator train`"},
               {"--vectors", &job_.vectors, "Word vectors; by default the English ones"},
               encoding_argument(job_.encoding)} +
           settings_.arguments();
  }

  void run() override {
    Names files = files_below(job_.texts);
    files.insert(files.end(), {positive_, negative_, job_.annotator, job_.vectors});
    if (!output_.empty()) check_output(output_, files);
    job_.positive = read_word_list(positive_, job_.encoding);
    job_.negative = read_word_list(negative_, job_.encoding);
    std::string lines;
    for (const auto& [word, score] : polarity_lexicon(job_, settings_.read(), warn))
      lines += fmt::format("{}\t{:+.4g}\n", csv_cell(word), score);
    emit(lines, output_);
  }

 private:
  PolarityJob job_;
  OptionFlags settings_{polarity_settings()};
  std::string positive_;
  std::string negative_;
  std::string output_;
};

class Hypernyms : public Command {
 public:
  Arguments arguments() override {
    return Arguments{
               {.names = "WORD",
                .value = &words_,
                .help = "Propose hypernyms for these",
                .optional = true},
               {"--score", &asked_, "Score the pairs in this table instead"},
               {"--hierarchy", &arranged_, "Arrange the words in this file instead"},
               {"--pairs", &known_, "A table of known pairs to learn from; by default WordNet's"},
               {"--exclude", &excluded_,
                "Words to keep out of the known pairs; WordNet's vectors then use no links"},
               {"--lang", &job_.language, "The words' language; English by default"},
               {"--vectors", &job_.vectors, "Word vectors; by default the English ones"},
               {.names = "-n,--count",
                .value = &count_,
                .help = "How many to propose for each word",
                .low = 1,
                .high = 1e6},
               output_argument(output_),
               json_argument(json_),
               encoding_argument(encoding_)} +
           settings_.arguments();
  }

  void run() override {
    if (std::ranges::count(std::array{words_.empty(), asked_.empty(), arranged_.empty()}, false) !=
        1)
      throw UsageError("give one of: words, --score FILE or --hierarchy FILE");
    if (!output_.empty())
      check_output(output_, Names{asked_, arranged_, known_, excluded_, job_.vectors});
    if (!known_.empty()) job_.known = read_word_pairs(known_, encoding_);
    if (!excluded_.empty()) job_.excluded = read_word_list(excluded_, encoding_);
    if (!arranged_.empty()) words_ = read_word_list(arranged_, encoding_);
    const auto gold = asked_.empty() ? std::vector<WordPair>() : read_word_pairs(asked_, encoding_);

    const HypernymFinder finder(job_, settings_.read(), warn);
    const auto pairs = !asked_.empty() ? finder.score(gold, warn)
                       : arranged_.empty()
                           ? finder.propose(words_, static_cast<size_t>(count_), warn)
                           : finder.hierarchy(words_, warn);
    emit(json_ ? pairs_as_json(pairs, gold) : as_lines(pairs), output_);
    if (const Score score = score_pairs(gold, pairs); score.total > 0 && !json_)
      note(fmt::format("precision {:.1f}%, recall {:.1f}%, F1 {:.1f}%", 100 * score.precision(),
                       100 * score.recall(), 100 * score.f1()));
  }

 private:
  static std::string as_lines(std::span<const ScoredPair> pairs) {
    std::string lines;
    for (const auto& [word, hypernym, probability] : pairs)
      lines += fmt::format("{}\t{}\t{}\n", csv_cell(word), csv_cell(hypernym),
                           probability ? fmt::format("{:.3f}", *probability) : "");
    return lines;
  }

  HypernymJob job_;
  OptionFlags settings_{HypernymFinder::settings()};
  Names words_;
  std::string asked_;
  std::string arranged_;
  std::string known_;
  std::string excluded_;
  std::string output_;
  std::string encoding_;
  int count_ = 10;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> polarity_command() { return std::make_unique<Polarity>(); }
std::unique_ptr<Command> hypernyms_command() { return std::make_unique<Hypernyms>(); }

}  // namespace sensemble::cli
