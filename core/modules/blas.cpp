// The module rondo-blas, for the networks.
#include "learn/blas_module.h"

decltype(&cblas_sgemm) rondoMatrixProduct() {
    openblas_set_num_threads(1); // Rondo shares out the cores itself
    return cblas_sgemm;
}
