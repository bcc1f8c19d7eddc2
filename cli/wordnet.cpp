#include "lexicon/wordnet.hpp"

#include "cli/commands.hpp"
#include "core/files.hpp"

namespace sensemble::cli {
namespace {

class CompileWordNet : public Command {
 public:
  Arguments arguments() override {
    return {{"FOLDER", &folder_, "WordNet 3.0's database files, with index.sense"},
            {"-o,--output", &output_, "The compiled file to write", true}};
  }

  void run() override {
    check_output(output_, {});
    WordNet::compile(folder_).save(output_);
  }

 private:
  std::string folder_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> wordnet_command() { return std::make_unique<CompileWordNet>(); }

}  // namespace sensemble::cli
