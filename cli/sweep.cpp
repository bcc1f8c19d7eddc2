#include "experiments/sweep.hpp"

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/strings.hpp"
#include "experiments/sweep_output.hpp"

namespace sensemble::cli {
namespace {

class RunSweep : public Command {
 public:
  Arguments arguments() override {
    return Arguments{
               {"STUDY", &study_, "A YAML file that names the corpora and what to vary"},
               {"-o,--output", &folder_, "The folder of results; a sweep that is in it resumes"},
               {"--data", &data_, "The folder that the study's paths start from"},
               {"--shard", &shard_,
                "Run only part I of N, as I/N; a run without it merges the parts"},
               {"--dry-run", &dry_run_, "List the points, and run nothing"},
               with_text_argument(with_text_)} +
           encoder_arguments(encoder_);
  }

  void run() override {
    if (folder_.empty() && !dry_run_) throw UsageError("name the folder of results with -o DIR");
    const Shard shard = parse_shard();
    Study study = read_study(study_, data_);
    study.use_encoder(encoder_);
    Sweep sweep(std::move(study), folder_, warn);
    const std::vector<size_t> points = sweep.points_of(shard);
    if (dry_run_) {
      emit(list_points(sweep.study(), points));
      return;
    }
    const std::vector<size_t> missing = sweep.begin(points);
    note(fmt::format("{} to run, {} already stored", counted(missing.size(), "point"),
                     points.size() - missing.size()));
    sweep.run(missing, progress_meter("sweep"));
    if (!shard_.empty()) {
      note("when all shards are in one folder, run the sweep without --shard to merge them");
      return;
    }
    emit(write_results(sweep, with_text_));
    note(fmt::format("wrote {} in {}", join(Sweep::outputs(), ", "), folder_));
  }

 private:
  Shard parse_shard() const {
    if (shard_.empty()) return {};
    const auto parts = split(shard_, "/");
    const Shard shard{parse_number<uint32_t>(parts[0]).value_or(0),
                      parse_number<uint32_t>(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count)
      throw UsageError("--shard {}: write it as I/N, with I from 1 to N", shard_);
    return shard;
  }

  std::string study_;
  std::string folder_;
  std::string data_;
  std::string shard_;
  EncoderSettings encoder_;
  bool dry_run_ = false;
  bool with_text_ = false;
};

}  // namespace

std::unique_ptr<Command> sweep_command() { return std::make_unique<RunSweep>(); }

}  // namespace sensemble::cli
