#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "experiments/summary.hpp"

namespace sensemble::cli {
namespace {

constexpr int kUsualFolds = 5;

class Evaluate : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments() +
           Arguments{{.names = "--folds",
                      .value = &folds_,
                      .help = "Folds of cross-validation; 5 by default",
                      .low = 2,
                      .high = 1000},
                     {"--test", &test_, "Test on this corpus instead"},
                     {"--test-key", &test_key_, "The test corpus's senses"},
                     {"--answers", &answers_,
                      "Write each instance's answer and fold here, as JSON Lines"},
                     json_argument(json_)};
  }

  void run() override {
    if (!test_.empty() && folds_ != 0)
      throw UsageError("--folds and --test exclude each other; drop one");
    if (test_.empty() && !test_key_.empty())
      throw UsageError("--test-key needs its corpus; add --test CORPUS");
    Names files = inputs_.files();
    files.insert(files.end(), {test_, test_key_});
    if (!answers_.empty()) check_output(answers_, files);

    const auto [corpus, plan] = inputs_.read();
    const Corpus test = test_.empty() ? Corpus{} : inputs_.read({test_}, test_key_);
    const Evaluation evaluation =
        test_.empty() ? cross_validate(corpus, folds_ != 0 ? folds_ : kUsualFolds, plan, warn)
                      : evaluate_on_test(corpus, test, plan, warn);
    if (!answers_.empty()) emit(as_json_lines(evaluation), answers_);
    emit(json_ ? as_json(evaluation) : as_text(evaluation));
  }

 private:
  TrainingInputs inputs_;
  int folds_ = 0;
  std::string test_;
  std::string test_key_;
  std::string answers_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> evaluate_command() { return std::make_unique<Evaluate>(); }

}  // namespace sensemble::cli
