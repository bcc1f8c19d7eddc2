#pragma once

// The dense inner loops. Each is compiled for several instruction sets and picked at start-up.

#include <array>
#include <cstdint>
#include <span>

#include "core/tables.hpp"

namespace sensemble {

float dot(std::span<const float> a, std::span<const float> b);

/// sum += factor · values
void add_scaled(std::span<float> sum, float factor, std::span<const float> values);
void add_scaled(std::span<float> sum, float factor, std::span<const int8_t> values);

using ShortSums = std::array<int16_t, 64>;
/// sum += each row, of as many bytes
void add_rows(ShortSums& sum, std::span<const int8_t* const> rows);

/// Scales to the given Euclidean length; a zero vector stays zero.
void normalise(std::span<float> values, float length = 1);

std::vector<const float*> row_pointers(const Matrix& matrix, size_t begin, size_t end);
/// products[i][j] += a[i] · b[j], for rows of `width` floats.
void add_products(std::span<const float* const> a, std::span<const float* const> b, size_t width,
                  Matrix& products, bool lower_triangle_only = false);

}  // namespace sensemble
