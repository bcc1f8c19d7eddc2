#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "experiments/summary.hpp"

namespace sensemble::cli {
namespace {

class Evaluate : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments() +
           Arguments{
               {.names = "--folds",
                .value = &folds_,
                .help = "Folds of cross-validation; 5 by default",
                .low = 2,
                .high = kMostFolds},
               {"--test", &test_, "Test on this corpus instead"},
               {"--test-key", &test_key_, "The test corpus's senses"},
               {"--answers", &answers_,
                "Write each instance's fold, answer and members' scores here, as JSON Lines"},
               {"--member", &outside_, "Another system's held-out scores as a member: NAME=FILE"},
               json_argument(json_)};
  }

  void run() override {
    if (!test_.empty() && folds_ != 0)
      throw UsageError("--folds and --test exclude each other; drop one");
    if (test_.empty() && !test_key_.empty())
      throw UsageError("--test-key needs its corpus; add --test CORPUS");
    Names files = inputs_.files();
    files.insert(files.end(), {test_, test_key_});
    std::vector<std::pair<std::string, std::string>> outside;
    for (const std::string& entry : outside_) {
      const size_t equals = entry.find('=');
      if (equals == 0 || equals == std::string::npos)
        throw UsageError("--member {}: write it as NAME=FILE", entry);
      files.push_back(
          outside.emplace_back(entry.substr(0, equals), entry.substr(equals + 1)).second);
    }
    if (!answers_.empty()) check_output(answers_, files);

    const auto [corpus, plan] = inputs_.read();
    const Corpus test = test_.empty() ? Corpus{} : inputs_.read({test_}, test_key_);
    const AnnotatedText text = plan.pipeline.annotate(corpus.documents);
    const AnnotatedText test_text = plan.pipeline.annotate(test.documents);
    Design design{.labelled = labelled(text, warn), .folds = folds_ != 0 ? folds_ : kUsualFolds};
    if (!test_.empty()) design.test = labelled(test_text, warn);
    Experiment experiment(std::move(design), plan, warn);

    Request request{.member_scores = !answers_.empty()};
    for (const auto& [name, path] : outside)
      request.outside.push_back(experiment.outside_member(name, path, inputs_.encoding));
    const Evaluation evaluation = experiment.run(plan.options, request);
    if (!answers_.empty()) emit(as_json_lines(evaluation), answers_);
    emit(json_ ? as_json(evaluation) : as_text(evaluation));
  }

 private:
  TrainingInputs inputs_;
  int folds_ = 0;
  std::string test_;
  std::string test_key_;
  std::string answers_;
  Names outside_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> evaluate_command() { return std::make_unique<Evaluate>(); }

}  // namespace sensemble::cli
