#include "library/read_their_work.h"

#include "base/tr.h"
#include "io/project/project_file.h"
#include "library/import_tags.h"
#include "library/open_match.h"

namespace rondo {

TheirWork readTheirWork(const QString& path, const Match& mine, const Progress& progress) {
    TheirWork theirs{.file = path};
    if (isSportscodeFile(path)) {
        theirs.form = TheirWork::Form::Timeline;
        theirs.match = withSportscodeTagsAlone(InputFile::onDisk(path), mine);
    } else {
        theirs.form = isProjectFile(path) ? TheirWork::Form::Project : TheirWork::Form::Events;
        theirs.match = openMatch({path}, {.pitch = mine.pitch}, progress);
        if (theirs.form == TheirWork::Form::Events && theirs.match.events.empty())
            throw Error::inFile(path, Tr::tr("it holds no events to merge"));
    }
    conformTo(mine, theirs);
    return theirs;
}

} // namespace rondo
