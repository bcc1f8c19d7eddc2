#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "core/installation.hpp"
#include "core/strings.hpp"
#include "corpus/language.hpp"
#include "text/vector_files.hpp"
#include "text/wordnet_vectors.hpp"

namespace sensemble::cli {
namespace {

class BuildVectors : public Command {
 public:
  Arguments arguments() override {
    const auto number = [](const char* name, int& value, const char* help, double low,
                           double high) {
      return Argument{.names = name, .value = &value, .help = help, .low = low, .high = high};
    };
    return {
        {.names = "TEXT",
         .value = &texts_,
         .help = "Plain-text files or folders; with none, WordNet",
         .optional = true},
        {"-o,--output", &output_, "The vector file to write", true},
        number("--dimensions", settings_.dimensions, "The length of a vector", 2, 1000),
        number("--words", settings_.words, "How many of the commonest words get one", 2,
               WordVectors::kMaxWords),
        number("--window", settings_.window, "Words on each side that count as context, in text", 1,
               100),
        number("--min-count", settings_.min_count, "How often a word must occur, in text", 1, 1e9),
        number("--seed", settings_.seed, "Seed of the SVD", 0, INT32_MAX),
        {"--lang", &language_, "The text's language; English by default"},
        {"--annotator", &annotator_, "Gives lemmas their vectors, rather than word forms"},
        encoding_argument(encoding_)};
  }

  void run() override {
    const Names files = files_below(texts_);
    check_output(output_, files);
    check_output(output_, {&annotator_, 1});
    const Pipeline pipeline = Pipeline::open(language_code(language_), annotator_);
    if (texts_.empty() && pipeline.language != "en")
      throw UsageError("WordNet is English; name text files to learn from");
    const WordVectors vectors =
        texts_.empty() ? vectors_from_wordnet(WordNet::installed(), *pipeline.annotator, settings_)
                       : vectors_from_files(files, encoding_, pipeline, settings_);
    vectors.save(output_);
    note(fmt::format("saved {} as {}", counted(vectors.size(), "vector"), output_));
  }

 private:
  Names texts_;
  std::string output_;
  std::string language_;
  std::string annotator_;
  std::string encoding_;
  SpaceSettings settings_;
};

class ShowNeighbours : public Command {
 public:
  Arguments arguments() override {
    return {{"WORD", &word_, "The word to look up"},
            {"--vectors", &vectors_, "The vectors to search; by default the English ones"},
            {.names = "-n,--count",
             .value = &count_,
             .help = "How many to print",
             .low = 1,
             .high = 1e6},
            encoding_argument(encoding_)};
  }

  void run() override {
    const std::string path = vectors_.empty() ? resource_path("english.vectors") : vectors_;
    const WordVectors vectors = read_vectors(path, encoding_, warn);
    const Hash word = hash_of(fold(word_));
    const uint32_t row = vectors.find(word, word);
    if (row == kAbsent) throw Error("{}: no vector for '{}'; try its dictionary form", path, word_);
    std::string text;
    for (const auto& [other, cosine] : vectors.neighbours(row, static_cast<size_t>(count_)))
      text += fmt::format("{}\t{:.3f}\n", other, cosine);
    emit(text);
  }

 private:
  std::string word_;
  std::string vectors_;
  std::string encoding_;
  int count_ = 10;
};

}  // namespace

std::unique_ptr<Command> vectors_build_command() { return std::make_unique<BuildVectors>(); }
std::unique_ptr<Command> vectors_neighbours_command() { return std::make_unique<ShowNeighbours>(); }

}  // namespace sensemble::cli
