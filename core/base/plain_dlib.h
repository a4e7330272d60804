#pragma once
// Include this before dlib. It keeps dlib from calling BLAS, which each program would then load at its start.

// Only these two read dlib's settings.
#include <dlib/assert.h>
#include <dlib/test_for_odr_violations.h>

#undef DLIB_USE_BLAS
