#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "models/conversion.hpp"

namespace sensemble::cli {
namespace {

class Convert : public Command {
 public:
  Arguments arguments() override {
    return Arguments{{"CORPUS", &sources_.corpora, kCorpusHelp},
                     output_argument(output_),
                     format_argument(format_),
                     {"--key", &sources_.key, "The senses, if the corpus lacks them"},
                     {"--lang", &sources_.language, "The language, for finding inflected targets"},
                     encoding_argument(sources_.encoding),
                     column_argument(columns_)} +
           harvest_arguments(sources_.harvest);
  }

  void run() override {
    const std::string format = corpus_format(format_, output_);
    if (!output_.empty()) check_output(output_, sources_.files());
    Options options;
    rename_columns(columns_, options);
    emit(format_corpus(read_located(sources_, options, warn), format, warn), output_);
  }

 private:
  Sources sources_;
  Names columns_;
  std::string output_;
  std::string format_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<Convert>(); }

}  // namespace sensemble::cli
