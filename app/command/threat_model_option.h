#pragma once

#include "app/command/command.h"
#include "base/tr.h"

namespace rondo::cli {

/// For a command that measures matches. The model is put in use before the command runs.
inline Option threatModelOption() {
    return {"--threat-model", Tr::tr("The model of expected threat; the built-in one unless given")};
}

} // namespace rondo::cli
