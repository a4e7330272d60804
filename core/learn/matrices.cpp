#include "learn/matrices.h"

#include "base/module.h"
#include "learn/blas_module.h"

namespace rondo {
namespace {

void multiplyAndKeep(Factor left, Factor right, float keptShare, float* product) {
    static const auto sgemm = RONDO_FROM_MODULE("rondo-blas", rondoMatrixProduct)();
    const auto order = [](const Factor& factor) { return factor.isTransposed ? CblasTrans : CblasNoTrans; };
    sgemm(CblasColMajor, order(left), order(right), left.rows(), right.columns(), left.columns(), 1, left.data,
          left.storedRows, right.data, right.storedRows, keptShare, product, left.rows());
}

} // namespace

void multiply(Factor left, Factor right, float* product) {
    multiplyAndKeep(left, right, 0, product);
}

void addProduct(Factor left, Factor right, float* sum) {
    multiplyAndKeep(left, right, 1, sum);
}

} // namespace rondo
