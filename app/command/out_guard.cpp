#include "app/command/out_guard.h"

#include "base/tr.h"
#include "io/project/project_file.h"
#include "library/open/output_guard.h"

#include <QFileInfo>

namespace rondo::cli {
namespace {

void refuseUnlessForced(const Arguments& arguments, const QString& reason) {
    if (!reason.isEmpty() && !arguments.has("--force"))
        throw UsageError(Tr::tr("%1. Give --out another name, or add --force to replace it.").arg(reason));
}

} // namespace

Option forceOption() {
    return {"--force", Tr::tr("Let --out replace an input file, or a project that holds work"), Option::Kind::Flag};
}

void refuseToReplace(const Arguments& arguments, const QStringList& paths, bool mayBeProject) {
    if (arguments.has("--force"))
        return;
    for (const QString& path : paths) {
        for (const auto& [name, values] : arguments.given) {
            // An option's value is an input where it names a file, such as a model, a mapping or a logo.
            QStringList inputs = name == "--out" ? QStringList() : values;
            inputs.removeIf([isOption = name.startsWith('-')](const QString& value) {
                return isOption && !QFileInfo(value).isFile();
            });
            refuseUnlessForced(arguments, reasonNotToReplace(path, inputs, mayBeProject));
        }
    }
}

void writeProjectToOut(const Arguments& arguments, const Match& match, const Progress& progress) {
    const QString out = arguments.text("--out");
    refuseUnlessForced(arguments, isProjectFile(out) ? reasonNotToReplaceProject(out, match) : QString());
    writeProject(out, match, progress);
}

} // namespace rondo::cli
