#pragma once

// CLI11 is slow to compile, so commands declare their arguments through this small front and only
// cli/main.cpp includes it.

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace sensemble::cli {

struct Argument {
  /// "--key" or "-o,--output"; a name without a dash is positional, and required.
  std::string names;
  std::variant<bool*, int*, double*, std::string*, std::vector<std::string>*> value;
  std::string help;
  bool required = false;
  std::vector<std::string> choices;
  double low = 0;  ///< The range of a number.
  double high = 0;
  bool optional = false;  ///< For a positional one.
};

using Arguments = std::vector<Argument>;

class Command {
 public:
  virtual ~Command() = default;
  /// The arguments point into the command.
  virtual Arguments arguments() = 0;
  virtual void run() = 0;
};

/// Runs a command line, and returns the exit status.
int run_program(int argc, const char* const* argv);

std::unique_ptr<Command> train_command();
std::unique_ptr<Command> predict_command();
std::unique_ptr<Command> score_command();
std::unique_ptr<Command> compare_command();
std::unique_ptr<Command> evaluate_command();
std::unique_ptr<Command> sweep_command();
std::unique_ptr<Command> tag_command();
std::unique_ptr<Command> explain_command();
std::unique_ptr<Command> inspect_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> convert_command();
std::unique_ptr<Command> encode_command();
std::unique_ptr<Command> induce_command();
std::unique_ptr<Command> polarity_command();
std::unique_ptr<Command> hypernyms_command();
std::unique_ptr<Command> options_command();
std::unique_ptr<Command> annotator_train_command();
std::unique_ptr<Command> annotator_evaluate_command();
std::unique_ptr<Command> vectors_build_command();
std::unique_ptr<Command> vectors_neighbours_command();
std::unique_ptr<Command> wordnet_command();

}  // namespace sensemble::cli
