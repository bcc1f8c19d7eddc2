#include "core/simd.hpp"

#include <array>
#include <cmath>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define SENSEMBLE_DISPATCH \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define SENSEMBLE_DISPATCH
#endif

namespace sensemble {

SENSEMBLE_DISPATCH float dot(std::span<const float> a, std::span<const float> b) {
  // Each sum waits for its own last step, so four at once go twice as fast.
  const size_t part = a.size() / 32 * 8;
  float s0 = 0, s1 = 0, s2 = 0, s3 = 0;
#pragma omp simd reduction(+ : s0, s1, s2, s3)
  for (size_t i = 0; i < part; ++i) {
    s0 += a[i] * b[i], s1 += a[i + part] * b[i + part];
    s2 += a[i + 2 * part] * b[i + 2 * part], s3 += a[i + 3 * part] * b[i + 3 * part];
  }
  float sum = s0 + s1 + s2 + s3;
  for (size_t i = 4 * part; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

SENSEMBLE_DISPATCH void add_scaled(std::span<float> sum, float factor,
                                   std::span<const float> values) {
#pragma omp simd
  for (size_t i = 0; i < values.size(); ++i) sum[i] += factor * values[i];
}

SENSEMBLE_DISPATCH void add_scaled(std::span<float> sum, float factor,
                                   std::span<const int8_t> values) {
#pragma omp simd
  for (size_t i = 0; i < values.size(); ++i) sum[i] += factor * static_cast<float>(values[i]);
}

SENSEMBLE_DISPATCH void add_rows(ShortSums& sum, std::span<const int8_t* const> rows) {
  ShortSums own = sum;  // stays in registers
  for (const int8_t* row : rows) {
#pragma omp simd
    for (size_t i = 0; i < own.size(); ++i) own[i] = static_cast<int16_t>(own[i] + row[i]);
  }
  sum = own;
}

void normalise(std::span<float> values, float length) {
  const float squared = dot(values, values);
  if (squared <= 0) return;
  const float factor = length / std::sqrt(squared);
  for (float& value : values) value *= factor;
}

std::vector<const float*> row_pointers(const Matrix& matrix, size_t begin, size_t end) {
  std::vector<const float*> pointers;
  pointers.reserve(end - begin);
  for (size_t i = begin; i < end; ++i) pointers.push_back(matrix[i].data());
  return pointers;
}

// Works on tiles of 2 × 4 rows, so that each loaded value serves several products, and on a band of
// `b` at a time, which stays in the cache.
SENSEMBLE_DISPATCH void add_products(std::span<const float* const> a,
                                     std::span<const float* const> b, size_t width,
                                     Matrix& products, bool lower_triangle_only) {
  constexpr size_t kBand = 48;
  for (size_t band = 0; band < b.size(); band += kBand) {
    for (size_t i = 0; i < a.size(); i += 2) {
      const float* a0 = a[i];
      const float* a1 = a[std::min(i + 1, a.size() - 1)];
      const size_t end = std::min({band + kBand, b.size(), lower_triangle_only ? i + 2 : b.size()});
      for (size_t j = band; j < end; j += 4) {
        const float* b0 = b[j];
        const float* b1 = b[std::min(j + 1, end - 1)];
        const float* b2 = b[std::min(j + 2, end - 1)];
        const float* b3 = b[std::min(j + 3, end - 1)];
        float s00 = 0, s01 = 0, s02 = 0, s03 = 0, s10 = 0, s11 = 0, s12 = 0, s13 = 0;
#pragma omp simd reduction(+ : s00, s01, s02, s03, s10, s11, s12, s13)
        for (size_t k = 0; k < width; ++k) {
          s00 += a0[k] * b0[k], s01 += a0[k] * b1[k], s02 += a0[k] * b2[k], s03 += a0[k] * b3[k];
          s10 += a1[k] * b0[k], s11 += a1[k] * b1[k], s12 += a1[k] * b2[k], s13 += a1[k] * b3[k];
        }
        const std::array sums{s00, s01, s02, s03, s10, s11, s12, s13};
        for (size_t cell = 0; cell < sums.size(); ++cell) {
          const size_t row = i + cell / 4;
          const size_t column = j + cell % 4;
          if (row < a.size() && column < end) products[row][column] += sums[cell];
        }
      }
    }
  }
}

}  // namespace sensemble
