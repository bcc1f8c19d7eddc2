#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "models/exports.hpp"

namespace sensemble::cli {
namespace {

class Inspect : public Command {
 public:
  Arguments arguments() override {
    return {{"MODEL", &model_, kModelHelp}, lemma_argument(lemmas_), json_argument(json_)};
  }

  void run() override {
    const Model model = Model::load(model_);
    const std::vector<size_t> lemmas = model.select(lemmas_);
    emit(json_ ? model_as_json(model, lemmas, false) : model_as_text(model, lemmas));
  }

 private:
  std::string model_;
  Names lemmas_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> inspect_command() { return std::make_unique<Inspect>(); }

}  // namespace sensemble::cli
