#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "core/installation.hpp"
#include "corpus/conllu.hpp"
#include "corpus/language.hpp"
#include "experiments/summary.hpp"

namespace sensemble::cli {
namespace {

class TrainAnnotator : public Command {
 public:
  Arguments arguments() override {
    return {{"TREEBANK", &treebanks_, "CoNLL-U files with universal tags"},
            {"-o,--output", &output_, "The annotator file to write", true},
            {"--lang", &language_, "The treebank's language; English also draws on WordNet"},
            {.names = "--seed",
             .value = &seed_,
             .help = "Seed of the training order",
             .high = INT32_MAX},
            encoding_argument(encoding_)};
  }

  void run() override {
    check_output(output_, treebanks_);
    const std::string language = language_code(language_);
    const WordNet* wordnet = language == "en" ? &WordNet::installed() : nullptr;
    Annotator::train(read_treebank(treebanks_, encoding_), language, wordnet, seed_).save(output_);
    note("saved the annotator as " + output_);
  }

 private:
  Names treebanks_;
  std::string output_;
  std::string language_;
  std::string encoding_;
  int seed_ = 1;
};

class EvaluateAnnotator : public Command {
 public:
  Arguments arguments() override {
    return {{"TREEBANK", &treebanks_, "CoNLL-U files with the right tags and lemmas"},
            {"--annotator", &annotator_, "The annotator to score; by default the English one"},
            encoding_argument(encoding_),
            json_argument(json_)};
  }

  void run() override {
    const Annotator annotator =
        Annotator::load(annotator_.empty() ? resource_path("english.annotator") : annotator_);
    const AnnotatorScore score =
        evaluate_annotator(annotator, read_treebank(treebanks_, encoding_));
    emit(json_ ? as_json(score) : as_text(score));
  }

 private:
  Names treebanks_;
  std::string annotator_;
  std::string encoding_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> annotator_train_command() { return std::make_unique<TrainAnnotator>(); }
std::unique_ptr<Command> annotator_evaluate_command() {
  return std::make_unique<EvaluateAnnotator>();
}

}  // namespace sensemble::cli
