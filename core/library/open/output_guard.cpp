#include "library/open/output_guard.h"

#include "base/error.h"
#include "base/tr.h"
#include "base/video_signature.h"
#include "io/project/project_file.h"
#include "library/open/match_identity.h"
#include "library/open/resolve.h"

#include <QFileInfo>
#include <filesystem>

namespace rondo {
namespace {

/// Also through links of either kind.
bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(a.toStdU16String(), b.toStdU16String(), missing);
}

} // namespace

bool holdsWork(const Match& match) {
    const auto isPersons = [](const Event& event) {
        return event.source == Source::Labelled || event.review != Review::Pending || !event.note.isEmpty() ||
               event.originalTime;
    };
    const auto isNamedByHand = [](const auto& named) { return !named.name.isEmpty() && named.providerId.isEmpty(); };
    return std::ranges::any_of(match.events, isPersons) || std::ranges::any_of(match.teams, isNamedByHand) ||
           std::ranges::any_of(match.roster, isNamedByHand) || match.codes != CodeLayout::standard() ||
           !match.labelled.empty() || !match.excluded.empty() || !match.videos.empty() || !match.playlists.empty() ||
           !match.savedFilters.empty() || !match.reportNotes.isEmpty() || !match.reportCredit.isEmpty();
}

QString reasonNotToReplace(const QString& path, const QStringList& inputs, bool mayBeProject) {
    if (!QFileInfo(path).isFile())
        return {};
    QStringList present = inputs;
    present.removeIf([](const QString& input) { return !QFileInfo::exists(input); });
    const Resolved resolved = resolvePaths(present);
    const auto isIt = [&](const QString& file) { return isSameFile(file, path); };
    if (std::ranges::any_of(resolved.files, isIt))
        return Tr::tr("%1 is one of the input files").arg(path);
    if (isVideoFile(path))
        for (const ListedMatch& match : resolved.matches)
            if (isProjectFile(match.paths.front()) && std::ranges::any_of(identityOf(match.paths).videoPaths, isIt))
                return Tr::tr("%1 is a video of the match").arg(path);
    return !mayBeProject && isProjectFile(path) ? Tr::tr("%1 is a project").arg(path) : QString();
}

QString reasonNotToReplaceProject(const QString& path, const Match& match) {
    if (QFileInfo(path).size() == 0)
        return {};
    try {
        Match old = readProject(path);
        // The same import may have been run on files of other names, or by Rondo 0.1.0.
        old.sources = match.sources;
        old.title = match.title;
        const bool isEqual = old.events == match.events && MatchSetup(old) == MatchSetup(match);
        if (!wasEdited(path) && (isEqual || !holdsWork(old)))
            return {};
        return Tr::tr("%1 is a project that holds work").arg(path);
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace rondo
