#include <Eigen/Cholesky>

#include "learners/descent.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kPenalty{
    "learners.kernel-ridge.penalty", 0.3, {0.001, 10000}, "The penalty λ on the weights."};

}  // namespace

/// For each sense, with y = ±1, minimises λ|w|² + Σ (y − w·x − b)². The solution is
/// α = (K + λI)⁻¹ (y − b), so one factorisation serves all senses.
class KernelRidge {
 public:
  static constexpr std::string_view kName = "kernel-ridge";
  static constexpr std::string_view kSummary = "regularised least squares on the kernel";
  static constexpr std::string_view kFamily = "kernel";
  static constexpr float kSharpness = 3;
  static OptionList options() { return {&kPenalty}; }

  static Dual solve(const TrainingSet& train, const Options& options) {
    const auto penalty = static_cast<float>(options[kPenalty]);
    if (!uses_kernel(train)) return descend(train, Loss::kSquared, 0.5F / penalty, options[kSeed]);
    const auto size = static_cast<Eigen::Index>(train.size());
    const auto senses = static_cast<Eigen::Index>(train.senses());
    const Matrix& kernel = train.data().kernel();
    Eigen::MatrixXf system(size, size);
    // The last column is all ones, for the bias.
    Eigen::MatrixXf solved = Eigen::MatrixXf::Constant(size, senses + 1, -1);
    for (Eigen::Index i = 0; i < size; ++i) {
      const uint32_t row = train.rows().data()[i];
      for (Eigen::Index j = i; j < size; ++j) system(j, i) = kernel[row][train.rows().data()[j]];
      system(i, i) += penalty;
      for (const Sense sense : train.data()[row].gold) solved(i, sense) = 1;
      solved(i, senses) = 1;
    }
    Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>>(system).solveInPlace(solved);

    // The bias is what makes each sense's coefficients sum to zero.
    Dual dual(train);
    Eigen::Map<Eigen::RowVectorXf> bias(dual.bias.data(), senses);
    bias = solved.leftCols(senses).colwise().sum() / solved.col(senses).sum();
    Eigen::Map<Eigen::MatrixXf>(dual.coefficients.cells().data(), senses, size).transpose() =
        solved.leftCols(senses) - solved.col(senses) * bias;
    return dual;
  }
};

template Learner describe_learner<KernelRidge>();

}  // namespace sensemble
