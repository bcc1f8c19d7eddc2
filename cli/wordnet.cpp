#include "lexicon/wordnet.hpp"

#include "cli/commands.hpp"
#include "core/files.hpp"
#include "core/installation.hpp"
#include "knowledge/knowledge.hpp"

namespace sensemble::cli {
namespace {

class CompileWordNet : public Command {
 public:
  Arguments arguments() override {
    return {
        {"FOLDER", &folder_, "WordNet 3.0's database files, with index.sense"},
        {"-o,--output", &output_, "The compiled file to write", true},
        {"--knowledge", &knowledge_, "Write the tables of the knowledge-based learners instead"}};
  }

  void run() override {
    check_output(output_, files_below({&folder_, 1}));
    WordNet wordnet = WordNet::compile(folder_);
    if (knowledge_) {
      Knowledge::derive(std::move(wordnet), Annotator::load(resource_path("english.annotator")),
                        WordVectors::load(resource_path("english.vectors")))
          .save(output_);
    } else {
      wordnet.save(output_);
    }
  }

 private:
  std::string folder_;
  std::string output_;
  bool knowledge_ = false;
};

}  // namespace

std::unique_ptr<Command> wordnet_command() { return std::make_unique<CompileWordNet>(); }

}  // namespace sensemble::cli
