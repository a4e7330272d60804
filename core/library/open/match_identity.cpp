#include "library/open/match_identity.h"

#include "base/fingerprint.h"
#include "io/project/project_file.h"
#include "io/read/read_match.h"
#include "library/cache.h"
#include "match/identity.h"

#include <QDataStream>

namespace rondo {
namespace {

QByteArray readIdentity(const QStringList& paths, const Progress& progress) {
    const bool isProject = isProjectFile(paths.front());
    const Match match =
        isProject ? readProject(paths.front(), progress, ProjectPart::Setup) : readMatch(paths, {}, progress);
    MatchIdentity identity{match.id, match.tracking ? trackingDigest(*match.tracking) : QString()};
    for (const SourceFile& source : match.sources)
        identity.sources << source.fingerprint;
    for (const VideoSource& video : match.videos) {
        identity.videos << (video.fingerprint.isEmpty() ? fingerprintOf(video.path) : video.fingerprint);
        identity.videoPaths << video.path;
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << identity.id << identity.tracking << identity.sources << identity.videos << identity.videoPaths;
    return bytes;
}

} // namespace

MatchIdentity identityOf(const QStringList& paths, const Progress& progress) {
    MatchIdentity identity;
    try {
        const QByteArray bytes =
            Cache("identities").get(paths, contentKey(paths), [&] { return readIdentity(paths, progress); });
        QDataStream stream(bytes);
        stream >> identity.id >> identity.tracking >> identity.sources >> identity.videos >> identity.videoPaths;
    } catch (const Error&) {
        // Opening it as a match names the cause.
    }
    return identity;
}

} // namespace rondo
