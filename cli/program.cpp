#include <cstdio>
#include <optional>

#include <CLI/CLI.hpp>
#include <tbb/global_control.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/installation.hpp"

namespace sensemble::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongCall = 2;

void declare(CLI::App& app, const Argument& argument) {
  const bool positional = !argument.names.starts_with('-');
  CLI::Option* option = std::visit(
      [&]<class T>(T* value) {
        if constexpr (std::is_same_v<T, bool>) {
          return app.add_flag(argument.names, *value, argument.help);
        } else {
          CLI::Option* added = app.add_option(argument.names, *value, argument.help);
          if constexpr (std::is_arithmetic_v<T>) {
            added->check(CLI::Range(static_cast<T>(argument.low), static_cast<T>(argument.high)));
            if (*value != 0) added->capture_default_str();
          } else if constexpr (std::is_same_v<T, std::string>) {
            added->capture_default_str();
          } else {
            added->allow_extra_args(positional);
          }
          return added;
        }
      },
      argument.value);
  option->required(argument.required || (positional && !argument.optional));
  if (!argument.choices.empty()) option->check(CLI::IsMember(argument.choices));
}

class Program {
 public:
  Program() {
    app_.require_subcommand(1);
    app_.set_version_flag("--version", fmt::format("sensemble {}", version()));
    add(app_, "train", "Train a model on labelled corpora", train_command());
    add(app_, "predict", "Choose the sense of each target in a corpus", predict_command());
    add(app_, "tag", "Tag plain text, with a model or from WordNet alone", tag_command());
    add(app_, "score", "Score answers against a key", score_command());
    add(app_, "evaluate", "Compare every learner and combiner", evaluate_command());
    add(app_, "compare", "Test whether two systems' answers really differ", compare_command());
    add(app_, "sweep", "Run a study over options and data conditions", sweep_command());
    add(app_, "explain", "Show why a model chose a sense", explain_command());
    add(app_, "inspect", "Show a model's options, lemmas and senses", inspect_command());
    add(app_, "export", "Write a model or its features for other programs", export_command());
    add(app_, "convert", "Write a corpus in another format", convert_command());
    add(app_, "encode", "Write each target's vector from an encoder", encode_command());
    add(app_, "induce", "Find a word's senses in unlabelled text", induce_command());
    CLI::App& lexicon = group("lexicon", "Build a word list from seeds or known pairs");
    add(lexicon, "polarity", "Score words as positive or negative", polarity_command());
    add(lexicon, "hypernyms", "Score, propose and arrange hypernyms", hypernyms_command());
    add(app_, "options", "Print every option as YAML, with its help", options_command());
    CLI::App& annotator = group("annotator", "Train or score a tagger and lemmatiser");
    add(annotator, "train", "Learn from a treebank", annotator_train_command());
    add(annotator, "evaluate", "Score on a treebank", annotator_evaluate_command());
    CLI::App& vectors = group("vectors", "Make or look at word vectors");
    add(vectors, "build", "Learn vectors from plain text or from WordNet", vectors_build_command());
    add(vectors, "neighbours", "Print the words closest to one", vectors_neighbours_command());
    add(app_, "wordnet", "Compile WordNet's database, as the build does", wordnet_command());
  }

  int run(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : kWrongCall;
    }
    set_quiet(quiet_);
    std::optional<tbb::global_control> limit;
    if (threads_ > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads_);
    for (const auto& [app, command] : commands_) {
      if (app->parsed()) command->run();
    }
    return 0;
  }

 private:
  CLI::App& group(const char* name, const char* help) {
    return *app_.add_subcommand(name, help)->require_subcommand(1);
  }

  void add(CLI::App& parent, const char* name, const char* help, std::unique_ptr<Command> command) {
    CLI::App& app = *parent.add_subcommand(name, help);
    for (const Argument& argument : command->arguments()) declare(app, argument);
    declare(app, {.names = "--threads",
                  .value = &threads_,
                  .help = "Threads to use; by default all cores",
                  .low = 1,
                  .high = 4096});
    declare(app, {"--quiet", &quiet_, "Print only results, warnings and errors"});
    commands_.emplace_back(&app, std::move(command));
  }

  CLI::App app_{"Train word-sense classifiers and merge them by voting.", "sensemble"};
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands_;
  int threads_ = 0;
  bool quiet_ = false;
};

int fail(const char* message, int status) {
  std::fprintf(stderr, "error: %s\n", message);
  return status;
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  try {
    return Program().run(argc, argv);
  } catch (const UsageError& error) {
    return fail(error.what(), kWrongCall);
  } catch (const std::bad_alloc&) {
    return fail("out of memory; use fewer --threads, or split the input", kFailure);
  } catch (const std::exception& error) {
    return fail(error.what(), kFailure);
  }
}

}  // namespace sensemble::cli
