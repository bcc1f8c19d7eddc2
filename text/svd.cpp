#include "text/svd.hpp"

#include <cmath>

#include <Eigen/Eigenvalues>

#include "core/hash.hpp"
#include "core/parallel.hpp"
#include "core/simd.hpp"

namespace sensemble {
namespace {

constexpr size_t kSpareDimensions = 16;
constexpr int kIterations = 3;
constexpr size_t kBlock = 512;

SparseRows transposed(const SparseRows& rows, size_t columns) {
  std::vector<size_t> sizes(columns);
  for (const auto& row : rows) {
    for (const SparseCell& cell : row) ++sizes[cell.column];
  }
  SparseRows result(columns);
  for (size_t column = 0; column < columns; ++column) result[column].reserve(sizes[column]);
  for (uint32_t i = 0; i < rows.size(); ++i) {
    for (const SparseCell& cell : rows[i]) result[cell.column].push_back({i, cell.value});
  }
  return result;
}

/// The first `kept` columns of U Σ^power, where Y = U Σ Vᵀ.
Matrix principal_columns(const Matrix& y, size_t kept, double power) {
  const Table<double> products = gram(y);
  const auto width = static_cast<Eigen::Index>(y.columns());
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
      Eigen::Map<const Eigen::MatrixXd>(products.cells().data(), width, width).transpose());
  const Eigen::Index last = solver.eigenvalues().size() - 1;
  Matrix rotation(kept, y.columns());
  for (size_t k = 0; k < kept; ++k) {
    const Eigen::Index at = last - static_cast<Eigen::Index>(k);
    const double squared = solver.eigenvalues()(at);
    if (squared <= 1e-7 * solver.eigenvalues()(last)) break;  // only rounding error is left
    Eigen::Map<Eigen::VectorXf>(rotation[k].data(), last + 1) =
        (solver.eigenvectors().col(at) * std::pow(squared, (power - 1) / 2)).cast<float>();
  }
  Matrix result(y.rows(), kept);
  const auto axes = row_pointers(rotation, 0, kept);
  parallel_blocks(y.rows(), kBlock, [&](size_t begin, size_t end) {
    Matrix part(end - begin, kept);
    add_products(row_pointers(y, begin, end), axes, y.columns(), part);
    std::ranges::copy(part.cells(), result[begin].begin());
  });
  return result;
}

}  // namespace

Matrix times(const SparseRows& rows, const Matrix& dense) {
  Matrix product(rows.size(), dense.columns());
  parallel_blocks(rows.size(), kBlock / 4, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      for (const SparseCell& cell : rows[i]) add_scaled(product[i], cell.value, dense[cell.column]);
    }
  });
  return product;
}

Table<double> gram(const Matrix& y) {
  Table<double> sum(y.columns(), y.columns());
  for (size_t begin = 0; begin < y.rows(); begin += kBlock) {
    Matrix columns(y.columns(), std::min(kBlock, y.rows() - begin));
    for (size_t i = 0; i < columns.columns(); ++i) {
      for (size_t j = 0; j < columns.rows(); ++j) columns[j][i] = y[begin + i][j];
    }
    Matrix part(y.columns(), y.columns());
    const auto pointers = row_pointers(columns, 0, columns.rows());
    add_products(pointers, pointers, columns.columns(), part, true);
    std::ranges::transform(sum.cells(), part.cells(), sum.cells().begin(), std::plus());
  }
  return sum;
}

Matrix reduce_dimensions(const SparseRows& rows, size_t columns, size_t dimensions, double power,
                         int seed) {
  const SparseRows by_column = transposed(rows, columns);
  const size_t width = dimensions + kSpareDimensions;
  Matrix left(rows.size(), width);
  for (size_t i = 0; i < left.cells().size(); ++i)
    left.cells()[i] = (mix(seed, i) & 1) != 0 ? 1 : -1;
  for (int round = 1; round < kIterations; ++round) {
    left = principal_columns(times(rows, times(by_column, left)), width, 0);
  }
  const Matrix right = principal_columns(times(by_column, left), width, 0);
  return principal_columns(times(rows, right), dimensions, power);
}

}  // namespace sensemble
