#pragma once

#include "base/error.h"

namespace rondo {

/// Thrown for a project that cannot be read whole. Its message names the command that calls salvageProject().
class DamagedProject : public Error {
public:
    explicit DamagedProject(const QString& path);
};

} // namespace rondo
