#include <filesystem>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "experiments/report.hpp"
#include "experiments/summary.hpp"
#include "experiments/suspects.hpp"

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
               {"--test", &inputs_.sources.test, "Test on this corpus instead"},
               {"--test-key", &inputs_.sources.test_key, "The test corpus's senses"},
               {"--answers", &answers_,
                "Write each instance's fold, answer and members' scores here, as JSON Lines"},
               {"--member", &outside_, "Another system's held-out scores as a member: NAME=FILE"},
               {"--report", &report_, "Write tables and plots here, as one HTML file"},
               with_text_argument(with_text_),
               {"--suspects", &suspects_, "List the labels that the members most surely dispute"},
               json_argument(json_)};
  }

  void run() override {
    check_call();
    const auto material = inputs_.read();
    Experiment experiment({material->labelled, material->test, folds_ != 0 ? folds_ : kUsualFolds},
                          material->plan, warn);
    Request request{.member_scores = !answers_.empty(), .without_each_member = !report_.empty()};
    for (const auto& [name, path] : outside_members())
      request.outside.push_back(experiment.outside_member(name, path, inputs_.sources.encoding));
    const Evaluation evaluation = experiment.run(material->plan.options, request);

    if (!answers_.empty()) emit(as_json_lines(evaluation), answers_);
    if (!report_.empty()) {
      const std::string title =
          std::filesystem::path(display_name(inputs_.sources.corpora[0])).filename();
      emit(report_html({.title = title, .with_text = with_text_}, evaluation,
                       material->plan.options),
           report_);
    }
    if (json_) {
      emit(as_json(evaluation, suspects_));
    } else {
      emit(suspects_ ? suspects_as_text(suspects(evaluation)) : as_text(evaluation));
    }
  }

 private:
  std::vector<std::pair<std::string, std::string>> outside_members() const {
    std::vector<std::pair<std::string, std::string>> members;
    for (const std::string& entry : outside_) {
      const size_t equals = entry.find('=');
      if (equals == 0 || equals == std::string::npos)
        throw UsageError("--member {}: write it as NAME=FILE", entry);
      members.emplace_back(entry.substr(0, equals), entry.substr(equals + 1));
    }
    return members;
  }

  void check_call() const {
    const Sources& sources = inputs_.sources;
    if (!sources.test.empty() && folds_ != 0)
      throw UsageError("--folds and --test exclude each other; drop one");
    if (sources.test.empty() && !sources.test_key.empty())
      throw UsageError("--test-key needs its corpus; add --test CORPUS");
    if (with_text_ && report_.empty()) throw UsageError("--with-text needs --report FILE.html");
    if (!report_.empty() && report_ == answers_)
      throw UsageError("--report and --answers name one file; change one");
    Names files = inputs_.files();
    for (const auto& [name, path] : outside_members()) files.push_back(path);
    for (const std::string& output : {answers_, report_}) {
      if (!output.empty()) check_output(output, files);
    }
  }

  TrainingInputs inputs_;
  int folds_ = 0;
  std::string answers_;
  Names outside_;
  std::string report_;
  bool with_text_ = false;
  bool suspects_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> evaluate_command() { return std::make_unique<Evaluate>(); }

}  // namespace sensemble::cli
