#pragma once

#include "base/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFileInfo>
#include <map>

namespace rondo::test {

constexpr const char* someTracking = "period,time,team,player,x,y\n1,0,ball,,0,0\n1,0.04,ball,,1,0\n";
constexpr const char* someEvents = "period,time,type,team,player\n1,0,pass,home,7\n";
constexpr const char* someLineUps = "<SoccerFeed><PlayerLineUp/></SoccerFeed>";
constexpr const char* someOptaEvents = "<Games><Game><Event type_id=\"1\"/></Game></Games>";

/// A new folder that holds these files, by path and content.
inline QString seasonFolder(const std::map<QString, QByteArray>& files) {
    const QDir folder(scratchPath("season"));
    for (const auto& [path, content] : files) {
        QDir().mkpath(QFileInfo(folder.filePath(path)).path());
        writeFile(folder.filePath(path), content);
    }
    return folder.path();
}

} // namespace rondo::test
