#include "library/open/join_copies.h"

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "io/text/export_marks.h"
#include "library/open/match_identity.h"
#include "library/open/open_match.h"
#include "match/repeats.h"

#include <QFileInfo>

namespace rondo {
namespace {

using Role = SeasonFile::Role;

/// Telling matches apart by content means reading them, so no more groups than this are compared in pairs.
constexpr std::size_t mostCompared = 8;

bool isProject(const FileGroup& group) {
    return group.core().role == Role::Project;
}

bool isInRondosLayout(const FileGroup& group) {
    return group.core().origin == SeasonFile::Origin::RondoLayout;
}

bool isTableOfEvents(const FileGroup& group) {
    return isInRondosLayout(group) && group.core().role == Role::Events;
}

/// Whether at least half of the events in `table` are the match's.
bool repeatsEventsOf(const FileGroup& table, const FileGroup& match, const Progress& progress) {
    try {
        std::vector<Event> events = openMatch(pathsOf(table.files), {}, progress).events;
        const std::size_t repeats = removeRepeats(events, openMatch(pathsOf(match.files), {}, progress).events);
        return repeats >= events.size();
    } catch (const Error&) {
        return false; // opening each as a match names the cause
    }
}

bool isWrittenFrom(const FileGroup& table, const FileGroup& match, const Progress& progress) {
    // A file's very twin was put there on purpose.
    return isTableOfEvents(table) && match.core().role <= Role::Events &&
           (match.files.size() > 1 || fingerprintOf(table.core().path) != fingerprintOf(match.core().path)) &&
           repeatsEventsOf(table, match, progress);
}

class CopyJoiner {
public:
    CopyJoiner(const std::vector<FileGroup>& groups, const Progress& progress) : progress_(progress) {
        for (const FileGroup& group : groups) {
            byFolder_[group.core().folder].push_back(groups_.size());
            groups_.push_back({group});
        }
    }

    std::vector<JoinedGroup> joined() {
        for (auto& [folder, neighbours] : byFolder_) {
            if (neighbours.size() > mostCompared)
                joinManyTables(neighbours);
            if (neighbours.size() <= mostCompared)
                joinTables(neighbours);
        }
        joinSourcesToProjects();
        for (const auto& [folder, neighbours] : byFolder_)
            joinTablesToOnlyProject(neighbours);
        std::erase_if(groups_, [](const JoinedGroup& group) { return group.files.empty(); });
        return groups_;
    }

private:
    bool isFiles(std::size_t index) const { return !groups_[index].files.empty() && !isProject(groups_[index]); }

    /// Tables of events are read together with their match, which drops the repeats.
    void giveToFiles(std::size_t table, std::size_t match) {
        std::ranges::copy(std::exchange(groups_[table].files, {}), std::back_inserter(groups_[match].files));
    }

    /// One match may have an export for each player beside it, so a full folder is compared with its likeliest match.
    /// A few tables of other matches show that it is a season. Those that joined leave `neighbours`.
    void joinManyTables(std::vector<std::size_t>& neighbours) {
        const std::size_t match = std::ranges::max(neighbours, {}, [&](std::size_t index) {
            const FileGroup& group = groups_[index];
            return std::tuple(isProject(group), !isInRondosLayout(group), QFileInfo(group.core().path).size());
        });
        int missesLeft = 3;
        for (const std::size_t table : neighbours) {
            if (missesLeft == 0 || table == match || !isTableOfEvents(groups_[table]))
                continue;
            if (!isWrittenFrom(groups_[table], groups_[match], progress_))
                --missesLeft;
            else if (isProject(groups_[match]))
                giveToProject(table, match, {QString()});
            else
                giveToFiles(table, match);
        }
        std::erase_if(neighbours, [&](std::size_t index) { return groups_[index].files.empty(); });
    }

    void joinTables(const std::vector<std::size_t>& neighbours) {
        for (const std::size_t table : neighbours) {
            for (const std::size_t match : neighbours) {
                if (table != match && isFiles(table) && isFiles(match) &&
                    isWrittenFrom(groups_[table], groups_[match], progress_))
                    giveToFiles(table, match);
            }
        }
    }

    void giveToProject(std::size_t files, std::size_t project, const QStringList& sources) {
        JoinedGroup& from = groups_[files];
        JoinedGroup& to = groups_[project];

        // A project of format 1 does not list its sources, so all count as such.
        for (const SeasonFile* file : std::exchange(from.files, {}))
            (sources.isEmpty() || sources.contains(fingerprintOf(file->path)) ? to.sources : to.others).push_back(file);
    }

    void joinSourcesToProjects() {
        std::vector<std::size_t> projects;
        for (std::size_t index = 0; index < groups_.size(); ++index)
            if (!groups_[index].files.empty() && isProject(groups_[index]))
                projects.push_back(index);
        if (projects.empty() || projects.size() == groups_.size())
            return;
        std::vector<MatchIdentity> identities(groups_.size());
        std::vector<QString> fingerprints(groups_.size());
        parallelFor(
            groups_.size(),
            [&](std::size_t index) {
                if (isFiles(index))
                    fingerprints[index] = fingerprintOf(groups_[index].core().path);
                else if (!groups_[index].files.empty())
                    identities[index] = identityOf(pathsOf(groups_[index].files), progress_);
            },
            progress_);

        const auto takesIn = [&](std::size_t project, std::size_t files, bool mayRead) {
            const MatchIdentity& identity = identities[project];
            if (!isFiles(files) || identity.id.isEmpty() ||
                !(identity.sources.contains(fingerprints[files]) ||
                  (mayRead && identityOf(pathsOf(groups_[files].files), progress_).id == identity.id)))
                return false;
            giveToProject(files, project, identity.sources);
            return true;
        };
        // A project takes all that is its own in its folder. Only one with nothing there takes one group from
        // elsewhere.
        std::erase_if(projects, [&](std::size_t project) {
            const std::vector<std::size_t>& neighbours = byFolder_[groups_[project].core().folder];
            return std::ranges::count_if(neighbours, [&](std::size_t files) {
                       return takesIn(project, files,
                                      neighbours.size() <= mostCompared || identities[project].sources.isEmpty());
                   }) > 0;
        });
        for (const std::size_t project : projects)
            for (std::size_t files = 0; files < groups_.size(); ++files)
                if (takesIn(project, files, identities[project].sources.isEmpty()))
                    break;
    }

    /// An export may be older than any of the project's events, so beside one project it needs no proof.
    void joinTablesToOnlyProject(const std::vector<std::size_t>& neighbours) {
        std::vector<std::size_t> projects;
        std::ranges::copy_if(neighbours, std::back_inserter(projects), [&](std::size_t index) {
            return !groups_[index].files.empty() && isProject(groups_[index]);
        });
        for (const std::size_t table : neighbours) {
            if (!isFiles(table) || !isInRondosLayout(groups_[table]) || neighbours.size() > mostCompared)
                continue;
            const bool isExported =
                groups_[table].core().role == Role::Events || groups_[table].core().path.endsWith(trackingCsvEnding);
            const auto project = std::ranges::find_if(projects, [&](std::size_t index) {
                return isExported &&
                       (projects.size() == 1 || repeatsEventsOf(groups_[table], groups_[index], progress_));
            });
            if (project != projects.end())
                giveToProject(table, *project, {QString()});
        }
    }

    const Progress& progress_;
    std::vector<JoinedGroup> groups_; ///< one whose files have gone to another has none
    std::map<QStringList, std::vector<std::size_t>> byFolder_;
};

} // namespace

std::vector<JoinedGroup> joinCopies(const std::vector<FileGroup>& groups, const Progress& progress) {
    return CopyJoiner(groups, progress).joined();
}

} // namespace rondo
