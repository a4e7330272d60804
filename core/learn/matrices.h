#pragma once

// For this folder's .cpp files alone: Eigen costs seconds in each file that includes it.
#include <Eigen/Core>

namespace rondo {

/// A batch holds one sample in each column, which is how Samples lie in memory.
using Matrix = Eigen::ArrayXXf;
using Vector = Eigen::ArrayXf;
using VectorView = Eigen::Map<Vector>;
using ConstMatrixView = Eigen::Map<const Matrix>;
using ConstVectorView = Eigen::Map<const Vector>;

/// One side of a product: a matrix without gaps, or its transpose.
struct Factor {
    const float* data;
    int storedRows;
    int storedColumns;
    bool isTransposed = false;

    template <class Dense>
    Factor(const Dense& matrix)
        : data(matrix.data()), storedRows(int(matrix.rows())), storedColumns(int(matrix.cols())) {}

    int rows() const { return isTransposed ? storedColumns : storedRows; }
    int columns() const { return isTransposed ? storedRows : storedColumns; }
};

inline Factor transposed(Factor factor) {
    factor.isTransposed = !factor.isTransposed;
    return factor;
}

/// Writes `left` x `right` to `product`, on the calling thread.
void multiply(Factor left, Factor right, float* product);
/// Adds it to what `sum` holds.
void addProduct(Factor left, Factor right, float* sum);

inline void multiply(Factor left, Factor right, Matrix& product) {
    product.resize(left.rows(), right.columns());
    multiply(left, right, product.data());
}

} // namespace rondo
