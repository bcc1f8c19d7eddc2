#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "corpus/key.hpp"

namespace sensemble::cli {
namespace {

class Predict : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments(false) +
           Arguments{output_argument(output_),
                     {"--format", &format_, "By default that of the corpus's own keys, else jsonl",
                      false, formats_},
                     {"--key", &key_, "Spell items as this key does, for the official scorer"},
                     {.names = "--min-confidence",
                      .value = &min_confidence_,
                      .help = "Give no answer where the confidence is lower",
                      .high = 1}};
  }

  void run() override {
    inputs_.check(output_);
    const Model model = inputs_.load();
    Corpus corpus = inputs_.read(model);
    const Key key =
        key_.empty() ? Key{} : read_key(key_, {.encoding = inputs_.sources.encoding, .warn = warn});
    if (!key_.empty()) apply_key(key, corpus, warn);

    std::vector<Prediction> predictions = model.predict(corpus, warn);
    if (const size_t withdrawn = abstain_below(min_confidence_, predictions); withdrawn > 0) {
      note(fmt::format("abstained on {} of {} instances", withdrawn, predictions.size()));
    }
    const AnswerFormat format = chosen_format(corpus);
    std::string answers = format_answers(corpus.targets(), predictions, format);
    // The official scorer compares bytes.
    if (!key_.empty() && format == AnswerFormat::kSenseval) answers = encode(answers, key.encoding);
    emit(answers, output_);
  }

 private:
  AnswerFormat chosen_format(const Corpus& corpus) const {
    if (format_.empty()) return corpus.idiom;
    return static_cast<AnswerFormat>(std::ranges::find(formats_, format_) - formats_.begin());
  }

  const Names formats_{"senseval", "all-words", "jsonl", "csv"};  ///< In the order of AnswerFormat.
  QuestionInputs inputs_;
  std::string output_;
  std::string format_;
  std::string& key_ = inputs_.sources.key;
  double min_confidence_ = 0;
};

}  // namespace

std::unique_ptr<Command> predict_command() { return std::make_unique<Predict>(); }

}  // namespace sensemble::cli
