#include <mutex>

#include <svm.h>

#include "core/parallel.hpp"
#include "learners/descent.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kCost{
    "learners.svm.cost", 3, {0.001, 10000}, "The penalty C on margin errors."};

/// A training set's kernel in libsvm's precomputed form.
class KernelProblem {
 public:
  explicit KernelProblem(const TrainingSet& train)
      : train_(train), nodes_(train.size(), train.size() + 1) {
    const Matrix& kernel = train.data().kernel();
    for (size_t i = 0; i < train.size(); ++i) {
      const auto row = nodes_[i];
      const auto products = kernel[train.rows()[i]];
      row[0].value = static_cast<double>(i + 1);
      for (size_t j = 0; j < train.size(); ++j) {
        row[j + 1] = {static_cast<int>(j + 1), products[train.rows()[j]]};
      }
      rows_.push_back(row.data());
    }
  }

  /// Fills in one sense's column. An example is positive for each of its senses.
  void solve(size_t sense, double cost, Dual& dual) {
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char* /*text*/) {}); });

    std::vector<double> labels(train_.size());
    for (size_t i = 0; i < labels.size(); ++i) labels[i] = train_.has_sense(i, sense) ? 1 : -1;
    if (!contains(labels, -labels[0])) {
      dual.bias[sense] = static_cast<float>(labels[0]);
      return;
    }
    const svm_problem problem{
        .l = static_cast<int>(labels.size()), .y = labels.data(), .x = rows_.data()};
    const svm_parameter settings{
        .svm_type = C_SVC, .kernel_type = PRECOMPUTED, .cache_size = 16, .eps = 0.02, .C = cost};
    const std::unique_ptr<svm_model, void (*)(svm_model*)> model(
        svm_train(&problem, &settings), [](svm_model* done) { svm_free_and_destroy_model(&done); });

    const double sign = model->label[0];  // libsvm's function is positive on its first label
    dual.bias[sense] = static_cast<float>(-sign * model->rho[0]);
    for (int i = 0; i < model->l; ++i) {
      dual.coefficients[static_cast<size_t>(model->sv_indices[i] - 1)][sense] =
          static_cast<float>(sign * model->sv_coef[0][i]);
    }
  }

 private:
  const TrainingSet& train_;
  Table<svm_node> nodes_;
  std::vector<svm_node*> rows_;
};

}  // namespace

/// For each sense against the rest, minimises ½|w|² + C Σ max(0, 1 − y (w·x + b)).
class Svm {
 public:
  static constexpr std::string_view kName = "svm";
  static constexpr std::string_view kSummary = "support vector machine, one sense against the rest";
  static constexpr std::string_view kFamily = "kernel";
  static constexpr float kSharpness = 3;
  static OptionList options() { return {&kCost}; }

  static Dual solve(const TrainingSet& train, const Options& options) {
    const double cost = options[kCost];
    if (!uses_kernel(train))
      return descend(train, Loss::kHinge, static_cast<float>(cost), options[kSeed]);

    KernelProblem problem(train);
    Dual dual(train);
    // Two exclusive senses pose one problem, with the signs swapped.
    const bool mirrored =
        train.senses() == 2 && std::ranges::all_of(train.rows(), [&](uint32_t row) {
          return train.data()[row].gold.size() == 1;
        });
    parallel_each(mirrored ? 1 : train.senses(),
                  [&](size_t sense) { problem.solve(sense, cost, dual); });
    if (mirrored) {
      dual.bias[1] = -dual.bias[0];
      for (size_t i = 0; i < train.size(); ++i) dual.coefficients[i][1] = -dual.coefficients[i][0];
    }
    return dual;
  }
};

template Learner describe_learner<Svm>();

}  // namespace sensemble
