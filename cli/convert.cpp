#include <filesystem>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"

namespace sensemble::cli {
namespace {

class Convert : public Command {
 public:
  Arguments arguments() override {
    return {{"CORPUS", &sources_.corpora, kCorpusHelp},
            {"-o,--output", &output_, "The file to write, instead of standard output"},
            {"--format,--to", &format_, "By default the output's ending", false, formats_},
            {"--key", &sources_.key, "The senses, if the corpus lacks them"},
            {"--lang", &sources_.language, "The language, for finding inflected targets"},
            encoding_argument(sources_.encoding),
            column_argument(columns_)};
  }

  void run() override {
    if (format_.empty())
      format_ = ascii_lower(std::filesystem::path(output_).extension().string()).erase(0, 1);
    if (!contains(formats_, format_))
      throw UsageError("name the format with --format: {}", join(formats_, ", "));
    if (!output_.empty()) check_output(output_, sources_.files());
    Options options;
    rename_columns(columns_, options);
    emit(convert_corpus(sources_, options, format_, warn), output_);
  }

 private:
  const Names formats_{"csv", "tsv", "jsonl", "xml", "conllu"};
  Sources sources_;
  Names columns_;
  std::string output_;
  std::string format_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<Convert>(); }

}  // namespace sensemble::cli
