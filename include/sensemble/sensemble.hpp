#pragma once

// The public C++ interface. Failures throw std::runtime_error with the cause and the remedy.
// Text is UTF-8, and offsets count its code points.

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sensemble {

/// A row of a table.
struct Instance {
  std::string text;
  std::string lemma;
  std::string sense = {};  ///< For training.
  /// Without it, the target is the word in [[ ]] or the lemma's one occurrence.
  std::optional<std::pair<std::size_t, std::size_t>> span = {};
  /// Any other columns: id, pos, group, or those that are features.
  std::map<std::string, std::string> columns = {};
};

struct Result {
  std::string lemma;
  std::optional<std::string> sense;  ///< Nothing for an unknown lemma.
  double confidence = 0;
  std::vector<std::pair<std::string, double>> scores;  ///< Best first.
  std::size_t start = 0;
  std::size_t end = 0;
  // From tag(), for the senses of an all-words model that WordNet has.
  std::string synset = {};
  std::string gloss = {};
};

/// A transformer's folder, from `sensemble-encoder`. A model needs the one that it was trained
/// with.
struct EncoderChoice {
  std::string folder = {};
  bool cache = true;  ///< Whether its vectors are kept on disk.
};

struct TrainingSettings {
  std::vector<std::string> options = {};  ///< As for --set: "learners.svm.cost=10".
  std::string language = {};
  /// Receives warnings. Without it they go to std::clog.
  std::function<void(const std::string&)> warn = {};
  EncoderChoice encoder = {};
};

/// Copies are cheap, and any number of threads may use one at once.
class [[gnu::visibility("default")]] SenseModel {
 public:
  static SenseModel train(const std::vector<Instance>& examples,
                          const TrainingSettings& settings = {});
  /// Takes corpora in any format that the command reads.
  static SenseModel train_on_files(const std::vector<std::string>& paths,
                                   const TrainingSettings& settings = {});
  static SenseModel load(const std::string& path, const EncoderChoice& encoder = {});
  /// Answers for English from WordNet alone.
  static SenseModel untrained();
  void save(const std::string& path) const;

  /// One result for each instance.
  std::vector<Result> predict(const std::vector<Instance>& instances) const;
  /// One result for each occurrence of a known lemma.
  std::vector<Result> tag(const std::string& text) const;

 private:
  struct State;
  explicit SenseModel(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

}  // namespace sensemble
