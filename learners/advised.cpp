#include "knowledge/counsel.hpp"
#include "learners/learner.hpp"

namespace sensemble {
namespace {

/// Passes on a knowledge-based method's scores. It learns nothing, and so saves nothing.
class Advised final : public Classifier {
 public:
  explicit Advised(size_t method) : method_(method) {}

  std::string_view name() const override { return methods()[method_].name; }
  void transfer(OutputArchive& /*archive*/) override {}
  void transfer(InputArchive& /*archive*/) override {}
  void to_json(JsonWriter& json) const override { json.field("name", name()); }

  bool fits(const Shape& /*shape*/) const override { return true; }
  void score(const Example& example, std::span<float> scores) const override {
    example.counsel->score(method_, *example.context, scores);
  }

 private:
  size_t method_;
};

}  // namespace

std::vector<Learner> knowledge_learners() {
  std::vector<Learner> all;
  for (const Method& method : methods()) {
    const Advised advised(all.size());
    const auto copy = [advised] { return std::make_unique<Advised>(advised); };
    all.push_back({.name = method.name,
                   .summary = method.summary,
                   .family = "knowledge",
                   .sharpness = static_cast<float>(std::get<double>(method.weight.standard)),
                   .options = method.own_options,
                   .blank = copy,
                   .train = [copy](auto&&... /*unused*/) { return Stored<Classifier>(copy()); },
                   .score_held_out =
                       [advised](const TrainingSet& train, std::span<const uint32_t> rows,
                                 const Options& /*options*/) {
                         return advised.score_all(train.data().at(rows), train.senses());
                       }});
  }
  return all;
}

}  // namespace sensemble
