#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "experiments/cluster_scores.hpp"
#include "models/conversion.hpp"

namespace sensemble::cli {
namespace {

class Induce : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments() +
           Arguments{
               {"-o,--output", &output_, "Write the contexts here, with their clusters as senses"},
               format_argument(format_),
               {"-m,--model", &model_, "Save the clusters here, as a model"},
               {"--background", &background_, "More text for local or global vectors"},
               {.names = "--sentences",
                .value = &shown_,
                .help = "Typical sentences to show for each cluster",
                .high = 1000},
               json_argument(json_)} +
           settings_.arguments();
  }

  void run() override {
    const std::string format =
        output_.empty() && format_.empty() ? "" : corpus_format(format_, output_);
    if (model_ == "-") throw UsageError("a model is not text; give --model a file name");
    if (!model_.empty() && model_ == output_)
      throw UsageError("--output and --model name one file; change one");
    Names files = inputs_.files();
    std::ranges::copy(files_below(background_), std::back_inserter(files));
    for (const std::string& path : {output_, model_}) {
      if (!path.empty()) check_output(path, files);
    }

    const Induction induction(inputs_.sources, background_, inputs_.options.read(),
                              settings_.read(), warn);
    if (!model_.empty()) induction.model(warn).save(model_);
    if (!format.empty()) emit(format_corpus(induction.corpus(), format, warn), output_);
    const bool printed = !format.empty() && (output_.empty() || output_ == "-");
    if (!printed)
      emit((json_ ? induction_as_json : induction_as_text)(induction, static_cast<size_t>(shown_)));
  }

 private:
  TrainingInputs inputs_;
  OptionFlags settings_{Induction::settings()};
  Names background_;
  std::string output_;
  std::string format_;
  std::string model_;
  int shown_ = 2;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> induce_command() { return std::make_unique<Induce>(); }

}  // namespace sensemble::cli
