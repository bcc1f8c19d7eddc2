#include <mutex>

#include <svm.h>

#include "learners/describe.hpp"
#include "learners/one_against_rest.hpp"

namespace sensemble {
namespace {

const Option<double> kCost{
    "learners.svm.cost", 3, {0.001, 10000}, "The penalty C on margin errors."};

/// A training set's kernel in libsvm's precomputed form.
class KernelProblem {
 public:
  explicit KernelProblem(const TrainingSet& train) : nodes_(train.size(), train.size() + 1) {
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

  BinarySolution solve(std::span<const float> signs, double cost) {
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char* /*text*/) {}); });

    std::vector<double> labels(signs.begin(), signs.end());
    const svm_problem problem{
        .l = static_cast<int>(labels.size()), .y = labels.data(), .x = rows_.data()};
    const svm_parameter settings{
        .svm_type = C_SVC, .kernel_type = PRECOMPUTED, .cache_size = 16, .eps = 0.02, .C = cost};
    const std::unique_ptr<svm_model, void (*)(svm_model*)> model(
        svm_train(&problem, &settings), [](svm_model* done) { svm_free_and_destroy_model(&done); });

    const double sign = model->label[0];  // libsvm's function is positive on its first label
    BinarySolution solution{std::vector<float>(labels.size()),
                            static_cast<float>(-sign * model->rho[0])};
    for (int i = 0; i < model->l; ++i) {
      solution.coefficients[static_cast<size_t>(model->sv_indices[i] - 1)] =
          static_cast<float>(sign * model->sv_coef[0][i]);
    }
    return solution;
  }

 private:
  Table<svm_node> nodes_;
  std::vector<svm_node*> rows_;
};

}  // namespace

/// For each sense against the rest, minimises ½|w|² + C Σ max(0, 1 − y (w·x + b)).
class Svm {
 public:
  static constexpr std::string_view kName = "svm";
  static constexpr std::string_view kSummary = "support vector machine, one sense against the rest";
  static OptionList options() { return {&kCost}; }

  static Dual solve(const TrainingSet& train, const Options& options) {
    const double cost = options[kCost];
    if (!uses_kernel(train)) {
      return one_against_rest(train, [&](auto signs) {
        return descend(train, signs, Loss::kHinge, static_cast<float>(cost), options[kSeed]);
      });
    }
    KernelProblem problem(train);
    return one_against_rest(train, [&](auto signs) { return problem.solve(signs, cost); });
  }
};

template Learner describe_learner<Svm>();

}  // namespace sensemble
