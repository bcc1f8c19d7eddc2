#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "models/tagging.hpp"

namespace sensemble::cli {
namespace {

class TagText : public Command {
 public:
  Arguments arguments() override {
    return Arguments{
               {"-m,--model", &inputs_.model, "A model from `train`; without one, WordNet answers"},
               {.names = "FILE",
                .value = &files_,
                .help = "Plain text; by default standard input",
                .optional = true},
               {"--paragraphs", &settings_.paragraphs,
                "Let context span lines, up to an empty one"},
               {"--skip-bad-lines", &settings_.skip_bad_lines,
                "Count undecodable or overlong lines instead of stopping"},
               {"--encoding", &settings_.encoding, "The text's encoding, if not UTF-8"}} +
           inputs_.arguments();
  }

  void run() override {
    const Model model = inputs_.load();
    if (files_.empty()) files_ = {"-"};
    for (const std::string& file : files_below(files_))
      tag_file(model, file, settings_, [&](auto words) { emit(as_json_lines(words, file)); }, warn);
  }

 private:
  ModelInputs inputs_{ModelInputs::kUntrained};
  Names files_;
  TaggingSettings settings_;
};

}  // namespace

std::unique_ptr<Command> tag_command() { return std::make_unique<TagText>(); }

}  // namespace sensemble::cli
