#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "models/option_listing.hpp"

namespace sensemble::cli {
namespace {

class ListOptions : public Command {
 public:
  Arguments arguments() override {
    return inputs_.arguments() +
           Arguments{{"--markdown", &markdown_, "Print the reference page instead"}};
  }

  void run() override {
    const Options options = inputs_.read();
    emit(markdown_ ? options_as_markdown(options) : options_as_yaml(options));
  }

 private:
  OptionInputs inputs_;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> options_command() { return std::make_unique<ListOptions>(); }

}  // namespace sensemble::cli
