#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "core/encoding.hpp"
#include "models/explanation.hpp"

namespace sensemble::cli {
namespace {

class Explain : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments(true) +
           Arguments{{"--text", &text_, "Explain the known lemmas in this text instead"},
                     {"--id", &ids_, "Only the instance with this id; may be repeated"},
                     {.names = "--top",
                      .value = &top_,
                      .help = "How many words and features to show",
                      .low = 1,
                      .high = 100000},
                     json_argument(json_)};
  }

  void run() override {
    if (text_.empty() == inputs_.sources.corpora.empty())
      throw UsageError("give either a CORPUS or --text");
    const Model model = inputs_.load();
    Corpus corpus =
        text_.empty() ? inputs_.read(model) : corpus_of_text(model, decode(text_, {}, "--text"));
    for (Document& document : corpus.documents)
      std::erase_if(document.targets, [&](const Target& target) {
        return !ids_.empty() && !contains(ids_, target.id);
      });
    std::erase_if(corpus.documents,
                  [](const Document& document) { return document.targets.empty(); });
    if (corpus.documents.empty())
      throw Error("{}", ids_.empty()
                            ? "the text has no lemma of this model; `sensemble inspect` lists them"
                            : "no instance has that id; check --id");
    std::string text;
    for (const auto& one : explain(model, corpus, static_cast<size_t>(top_)))
      text += json_ ? one.dump() + '\n' : (text.empty() ? "" : "\n") + explanation_as_text(one);
    emit(text);
  }

 private:
  QuestionInputs inputs_;
  std::string text_;
  Names ids_;
  int top_ = 10;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> explain_command() { return std::make_unique<Explain>(); }

}  // namespace sensemble::cli
