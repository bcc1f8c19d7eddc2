#pragma once

#include "text/cooccurrence.hpp"

namespace sensemble {

Matrix times(const SparseRows& rows, const Matrix& dense);
/// The lower triangle of YᵀY.
Table<double> gram(const Matrix& y);

/// U Σ^power of a sparse matrix's leading singular triples, largest first, by randomised subspace
/// iteration (Halko, Martinsson and Tropp 2011). Dimensions beyond the matrix's rank are zero.
Matrix reduce_dimensions(const SparseRows& rows, size_t columns, size_t dimensions, double power,
                         int seed);

}  // namespace sensemble
