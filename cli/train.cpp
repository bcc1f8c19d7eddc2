#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "models/training.hpp"

namespace sensemble::cli {
namespace {

class Train : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments() +
           Arguments{{"-o,--output", &output_, "The model file to write", true},
                     {"--readable", &readable_,
                      "Also keep the features as text, for rule lists and exports"}};
  }

  void run() override {
    if (output_ == "-") throw UsageError("a model is not text; give -o a file name");
    check_output(output_, inputs_.files());
    if (readable_) inputs_.options.assignments.push_back(kReadable.name + "=true");
    const auto material = inputs_.read();
    const Model model = train_model(material->labelled, material->plan, warn);
    model.save(output_);
    note(fmt::format("trained {} on {}, saved as {}", counted(model.lemmas().size(), "lemma"),
                     counted(material->labelled.size(), "instance"), output_));
  }

 private:
  TrainingInputs inputs_;
  std::string output_;
  bool readable_ = false;
};

}  // namespace

std::unique_ptr<Command> train_command() { return std::make_unique<Train>(); }

}  // namespace sensemble::cli
