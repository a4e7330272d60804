#include "library/season/shot_collection.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "io/read/statsbomb/statsbomb_shots.h"
#include "io/text/event_json.h"

#include <QDataStream>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace rondo {
namespace {

ShotCollection collectionOf(StatsBombShots read) {
    ShotCollection collection{std::vector<MatchShots>(read.matches.size()), read.failures};
    parallelFor(read.matches.size(), [&](std::size_t index) {
        StatsBombShots::Entry entry = std::move(read.matches[index]);
        MatchShots& match = collection.matches[index] = shotsOf(CountedMatch(std::move(entry.match)));
        match.gender = entry.gender;
        if (QFileInfo::exists(entry.files.front()))
            match.paths = entry.files;
    });
    return collection;
}

QByteArray encodeLeadUp(const LeadUp& leadUp) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << leadUp.supply << leadUp.lastAction << leadUp.passFrom.x << leadUp.passFrom.y << leadUp.passTo.x
           << leadUp.passTo.y << qint64(leadUp.sincePass.value_or(-1)) << qint64(leadUp.sinceLastAction.value_or(-1))
           << leadUp.passArrived << leadUp.groundGained;
    return bytes.toBase64();
}

LeadUp decodeLeadUp(const QByteArray& text) {
    LeadUp leadUp;
    qint64 sincePass = 0;
    qint64 sinceLastAction = 0;
    QDataStream stream(QByteArray::fromBase64(text));
    stream >> leadUp.supply >> leadUp.lastAction >> leadUp.passFrom.x >> leadUp.passFrom.y >> leadUp.passTo.x >>
        leadUp.passTo.y >> sincePass >> sinceLastAction >> leadUp.passArrived >> leadUp.groundGained;
    if (sincePass >= 0)
        leadUp.sincePass = sincePass;
    if (sinceLastAction >= 0)
        leadUp.sinceLastAction = sinceLastAction;
    return leadUp;
}

/// Each shot takes its place, its players, its move and its lead-up along, so that it needs no tracks or other events.
QByteArray encodeShots(const CountedPtr& match) {
    QJsonArray events;
    for (const Event* event : match->counted) {
        if ((event->type != EventType::Shot && event->type != EventType::OwnGoal) || event->at.period == shootOutPeriod)
            continue;
        QJsonObject json =
            eventToJson(event->type == EventType::Shot ? withFreezeFrame(*match, *event) : *event, JsonUse::Project);
        json["id"] = qint64(event->id);
        json["move"] = event->context.move;
        if (const std::optional<LeadUp> leadUp = leadUpOf(*match, *event))
            json["lead_up"] = QString::fromLatin1(encodeLeadUp(*leadUp));
        events.append(json);
    }
    const Score& score = match->score;
    return QJsonDocument(
               QJsonObject{{"events", events},
                           {"score", QJsonArray{score.goals[0], score.goals[1], score.shootOut[0], score.shootOut[1]}},
                           {"known", match->scoreIsKnown}})
        .toJson(QJsonDocument::Compact);
}

MatchShots decodeShots(const SeasonMatch& stored) {
    const QJsonObject json = QJsonDocument::fromJson(stored.extracted).object();
    const auto goals = [&](int index) { return json["score"][index].toInt(); };
    MatchShots shots{.match = stored.setup,
                     .score = {{goals(0), goals(1)}, {goals(2), goals(3)}},
                     .scoreIsKnown = json["known"].toBool(),
                     .gender = stored.gender,
                     .paths = stored.paths};
    const Match match{stored.setup};
    const QJsonArray events = json["events"].toArray();
    for (const QJsonValue value : events) {
        Event event = eventFromJson(value.toObject(), JsonUse::Project);
        event.id = value["id"].toInteger();
        event.context.move = value["move"].toInt();
        if (event.type == EventType::OwnGoal) {
            shots.ownGoals.push_back(std::move(event));
            continue;
        }
        Shot& shot = shots.shots.emplace_back(shotOf(match, event));
        if (const QJsonValue leadUp = value["lead_up"]; leadUp.isString())
            shot.situation.leadUp = decodeLeadUp(leadUp.toString().toLatin1());
    }
    return shots;
}

QString repeatsNote(std::size_t repeats) {
    return Tr::tr("Matches that were given twice, and count once: %1.").arg(repeats);
}

/// StatsBomb's id of a match is its file's name, so a renamed copy has another. It must not be both trained and scored
/// on, and the ids of its shots give it away.
void dropCopies(ShotCollection& collection) {
    std::set<QString> ids;
    std::set<std::pair<std::uint32_t, std::size_t>> shots;
    const std::size_t repeats = std::erase_if(collection.matches, [&](const MatchShots& match) {
        return !ids.insert(match.match.id).second ||
               (!match.shots.empty() && !shots.emplace(match.fingerprint(), match.shots.size()).second);
    });
    if (repeats > 0)
        collection.notes << repeatsNote(repeats);
}

/// Thousands of StatsBomb's matches are read sooner than they are sorted and cached. That needs all files to be its
/// own, since a project among them holds the work on one.
ShotCollection shotsOfInput(const QStringList& paths, const ShotQuery& query, const Progress& progress) {
    // One events file brings the line-ups and the match list that lie beside it.
    const bool isOneFile = paths.size() == 1 && QFileInfo(paths.front()).isFile();
    StatsBombShots statsBomb;
    if (std::ranges::none_of(filesBelow(paths), isProjectFile))
        statsBomb = readStatsBombShots(isOneFile ? resolvePaths(paths).files : paths, progress,
                                       query.needsLeadUp ? statsbomb::Scope::ShotsWithLeadUp
                                                         : statsbomb::Scope::ShotsAndOwnGoals);
    if (statsBomb.matches.empty() && statsBomb.failures.isEmpty())
        return seasonShots({matchesOfInput(paths, progress.silent()), query.reading}, progress);
    ShotCollection collection = collectionOf(std::move(statsBomb));
    dropCopies(collection);
    return collection;
}

} // namespace

std::size_t ShotCollection::shotCount() const {
    std::size_t count = 0;
    for (const MatchShots& match : matches)
        count += match.shots.size();
    return count;
}

void ShotCollection::keepOnly(const QStringList& competitions, const QString& gender) {
    QStringList present;
    int unlisted = 0;
    std::erase_if(matches, [&](const MatchShots& match) {
        const QString& competition = match.match.competition;
        if (!competition.isEmpty() && !present.contains(competition))
            present << competition;
        unlisted += (!competitions.isEmpty() && competition.isEmpty()) || (!gender.isEmpty() && match.gender.isEmpty());
        return !match.isOf(competitions, gender);
    });
    if (matches.empty())
        throw Error(present.isEmpty()
                        ? Tr::tr("Choosing by competition or gender needs the match lists beside the events.")
                        : Tr::tr("No match is of that competition and gender. The competitions are: %1.")
                              .arg(present.join(", ")));
    for (const QString& competition : competitions)
        if (!present.contains(competition, Qt::CaseInsensitive))
            throw Error(Tr::tr("No match is of the competition “%1”. The competitions are: %2.")
                            .arg(competition, present.join(", ")));
    if (unlisted > 0)
        notes << Tr::tr("Matches left out because no list gives their competition or gender: %1.").arg(unlisted);
}

ShotCollection seasonShots(const SeasonSource& source, const Progress& progress) {
    const Season season =
        readSeason(source, {.kind = "shots", .extract = encodeShots, .needsOnlyShots = true}, progress);
    ShotCollection collection{std::vector<MatchShots>(season.matches.size()), season.failures};
    parallelFor(
        season.matches.size(),
        [&](std::size_t index) { collection.matches[index] = decodeShots(season.matches[index]); }, progress.silent());
    if (season.repeats > 0)
        collection.notes << repeatsNote(std::size_t(season.repeats));
    return collection;
}

ShotCollection readShots(const QStringList& paths, const ShotQuery& query, const Progress& progress) {
    ShotCollection collection = shotsOfInput(paths, query, progress);
    if (collection.matches.empty())
        throw Error(collection.failures.mid(0, 10).join('\n'));
    collection.keepOnly(query.competitions, query.gender);
    std::set<QString> warned;
    for (const MatchShots& match : collection.matches)
        for (const Warning& warning : match.match.warnings)
            if (warned.size() < 20 && warned.insert(warning.text).second)
                collection.notes << match.match.displayTitle() + ": " + warning.text;
    return collection;
}

} // namespace rondo
