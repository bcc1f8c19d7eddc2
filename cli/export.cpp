#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "corpus/key.hpp"
#include "models/exports.hpp"

namespace sensemble::cli {
namespace {

class Export : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments(true) +
           Arguments{{"--format",
                      &format_,
                      "The model as json, rules or a smaller model; a corpus as features or libsvm",
                      false,
                      {"json", "rules", "model", "features", "libsvm"}},
                     lemma_argument(lemmas_),
                     {"-o,--output", &output_,
                      "The file to write; for libsvm a folder, with a file for each lemma"}};
  }

  void run() override {
    if ((format_ == "features" || format_ == "libsvm") == inputs_.sources.corpora.empty())
      throw UsageError("a CORPUS goes with --format features or libsvm, and with no other");
    if (output_ == "-") output_.clear();
    if (format_ == "model" && output_.empty())
      throw UsageError("a model is not text; give -o a file name");
    if (format_ != "libsvm") inputs_.check(output_);
    const Model model = inputs_.load();
    const std::vector<size_t> lemmas = model.select(lemmas_);
    if (format_ == "json") emit(model_as_json(model, lemmas, true), output_);
    if (format_ == "rules") emit(rule_lists(model, lemmas), output_);
    if (format_ == "model") model.save(output_, lemmas);
    if (format_ == "features")
      emit(features_as_json_lines(model, lemmas, inputs_.read(model), warn), output_);
    if (format_ == "libsvm")
      write_libsvm(features_as_libsvm(model, lemmas, inputs_.read(model), warn));
  }

 private:
  void write_libsvm(const std::map<std::string, std::string>& files) const {
    if (files.empty()) throw Error("the corpus has no instance of those lemmas; check --lemma");
    if (output_.empty() && files.size() > 1)
      throw UsageError("each lemma has its own features; name a folder with -o, or one --lemma");
    if (output_.empty()) {
      emit(files.begin()->second);
      return;
    }
    make_folder(output_);
    for (const auto& [lemma, text] : files)
      write_file(fmt::format("{}/{}.libsvm", output_, escape_field(lemma)), text);
    note(fmt::format("wrote {} in {}", counted(files.size(), "file"), output_));
  }

  QuestionInputs inputs_;
  std::string format_ = "json";
  Names lemmas_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<Export>(); }

}  // namespace sensemble::cli
