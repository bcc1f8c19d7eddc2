#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "experiments/summary.hpp"

namespace sensemble::cli {
namespace {

constexpr const char* kAnswersHelp = "Senseval lines, JSON Lines or CSV, as `predict` writes them";

class ScoringCommand : public Command {
 protected:
  Arguments key_arguments() {
    return {{"KEY", &key_path_, "A key or a labelled corpus"},
            {"--sensemap", &sense_map_, "The sense hierarchy, for coarse and mixed scores"},
            {"--grain",
             &grain_,
             "How finely senses are told apart",
             false,
             {"fine", "coarse", "mixed"}},
            {"--minimal", &rules_.minimal, "Leave out instances that have several right senses"},
            encoding_argument(encoding_),
            column_argument(columns_),
            json_argument(json_)};
  }

  const Key& read_rules_and_key() {
    if (grain_ != "fine") {
      if (sense_map_.empty())
        throw UsageError("--grain {} needs a hierarchy; add --sensemap FILE", grain_);
      rules_.grain = grain_ == "coarse" ? Grain::kCoarse : Grain::kMixed;
    }
    if (!sense_map_.empty()) rules_.map = SenseMap::read(sense_map_, encoding_);
    Options options;
    rename_columns(columns_, options);
    return key_ = read_key(key_path_,
                           {.encoding = encoding_, .columns = Columns(options), .warn = warn});
  }

  Score score(const std::string& path) const {
    return score_answers(
        read_answers(path, encoding_), key_, rules_,
        [&](const std::string& message) { warn(display_name(path) + ": " + message); });
  }

  template <class Result>
  void print(const Result& result) const {
    emit(json_ ? as_json(result) : as_text(result));
  }

 private:
  std::string key_path_;
  std::string sense_map_;
  std::string grain_ = "fine";
  std::string encoding_;
  Names columns_;
  bool json_ = false;
  ScoringRules rules_;
  Key key_;
};

class ScoreAnswers : public ScoringCommand {
 public:
  Arguments arguments() override {
    return Arguments{{"ANSWERS", &answers_, kAnswersHelp}} + key_arguments();
  }

  void run() override {
    read_rules_and_key();
    print(score(answers_));
  }

 private:
  std::string answers_;
};

class Compare : public ScoringCommand {
 public:
  Arguments arguments() override {
    return Arguments{{"ANSWERS_A", &a_, kAnswersHelp},
                     {"ANSWERS_B", &b_, "The same, of another system"}} +
           key_arguments() +
           Arguments{{.names = "--seed",
                      .value = &seed_,
                      .help = "Seed of the bootstrap",
                      .high = kSeed.range.high}};
  }

  void run() override {
    const Key& key = read_rules_and_key();
    const Score a = score(a_);
    print(compare(a, score(b_), key, seed_));
  }

 private:
  std::string a_;
  std::string b_;
  int seed_ = 1;
};

}  // namespace

std::unique_ptr<Command> score_command() { return std::make_unique<ScoreAnswers>(); }
std::unique_ptr<Command> compare_command() { return std::make_unique<Compare>(); }

}  // namespace sensemble::cli
