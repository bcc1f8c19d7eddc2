#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "experiments/summary.hpp"

namespace sensemble::cli {
namespace {

class ScoreAnswers : public Command {
 public:
  Arguments arguments() override {
    return {{"ANSWERS", &answers_, "Senseval lines, JSON Lines or CSV, as `predict` writes them"},
            {"KEY", &key_, "A key or a labelled corpus"},
            {"--sensemap", &sense_map_, "The sense hierarchy, for coarse and mixed scores"},
            {"--grain",
             &grain_,
             "How finely senses are told apart",
             false,
             {"fine", "coarse", "mixed"}},
            {"--minimal", &rules_.minimal, "Leave out instances that have several right senses"},
            encoding_argument(encoding_),
            json_argument(json_)};
  }

  void run() override {
    if (grain_ != "fine") {
      if (sense_map_.empty())
        throw UsageError("--grain {} needs a hierarchy; add --sensemap FILE", grain_);
      rules_.grain = grain_ == "coarse" ? Grain::kCoarse : Grain::kMixed;
    }
    if (!sense_map_.empty()) rules_.map = SenseMap::read(sense_map_, encoding_);
    const std::vector<Answer> answers = read_answers(answers_, encoding_);
    const Score score =
        score_answers(answers, read_key(key_, {.encoding = encoding_, .warn = warn}), rules_, warn);
    emit(json_ ? as_json(score) : as_text(score));
  }

 private:
  std::string answers_;
  std::string key_;
  std::string sense_map_;
  std::string grain_ = "fine";
  std::string encoding_;
  ScoringRules rules_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> score_command() { return std::make_unique<ScoreAnswers>(); }

}  // namespace sensemble::cli
