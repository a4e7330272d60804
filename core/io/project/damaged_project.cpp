#include "io/project/damaged_project.h"

#include "base/tr.h"

namespace rondo {

DamagedProject::DamagedProject(const QString& path)
    : Error(inFile(path, Tr::tr("the project is damaged and was left as it is. Open a backup, or save what can be "
                                "read of it with: rondo-cli import PROJECT --salvage --out NEW.rondo"))) {}

} // namespace rondo
