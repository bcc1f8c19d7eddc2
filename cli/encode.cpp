#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "models/encodings.hpp"

namespace sensemble::cli {
namespace {

class Encode : public Command {
 public:
  Arguments arguments() override {
    return Arguments{{"CORPUS", &sources_.corpora, kCorpusHelp},
                     output_argument(output_),
                     {"--no-vectors", &no_vectors_, "Show only what the encoder would read"},
                     {"--lang", &sources_.language, "The language, for finding inflected targets"},
                     encoding_argument(sources_.encoding),
                     column_argument(columns_)} +
           encoder_arguments(sources_.encoder);
  }

  void run() override {
    if (sources_.encoder.folder.empty()) throw UsageError("name the encoder with --encoder DIR");
    if (!output_.empty()) check_output(output_, sources_.files());
    emit(encodings_as_json_lines(sources_, columns_, !no_vectors_, warn), output_);
  }

 private:
  Sources sources_;
  Names columns_;
  std::string output_;
  bool no_vectors_ = false;
};

}  // namespace

std::unique_ptr<Command> encode_command() { return std::make_unique<Encode>(); }

}  // namespace sensemble::cli
