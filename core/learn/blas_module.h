#pragma once

#include <QtGlobal>
#include <cblas.h>

/// The product that it returns works on the thread that calls it.
extern "C" Q_DECL_EXPORT decltype(&cblas_sgemm) rondoMatrixProduct();
