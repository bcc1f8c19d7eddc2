#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "models/tagging.hpp"

namespace sensemble::cli {
namespace {

class TagText : public Command {
 public:
  Arguments arguments() override {
    return Arguments{{"-m,--model", &model_, kModelHelp, true},
                     {.names = "FILE",
                      .value = &files_,
                      .help = "Plain text; by default standard input",
                      .optional = true},
                     {"--paragraphs", &settings_.paragraphs,
                      "Let context span lines, up to an empty one"},
                     {"--skip-bad-lines", &settings_.skip_bad_lines,
                      "Count undecodable or overlong lines instead of stopping"},
                     {"--encoding", &settings_.encoding, "The text's encoding, if not UTF-8"}} +
           encoder_arguments(encoder_);
  }

  void run() override {
    const Model model = Model::load(model_, encoder_);
    if (files_.empty()) files_ = {"-"};
    for (const std::string& file : files_below(files_))
      tag_file(model, file, settings_, [&](auto words) { emit(as_json_lines(words, file)); }, warn);
  }

 private:
  std::string model_;
  Names files_;
  TaggingSettings settings_;
  EncoderSettings encoder_;
};

}  // namespace

std::unique_ptr<Command> tag_command() { return std::make_unique<TagText>(); }

}  // namespace sensemble::cli
