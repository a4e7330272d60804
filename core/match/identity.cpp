#include "match/identity.h"

#include "base/fingerprint.h"

#include <QUuid>

namespace rondo {
namespace {

constexpr QLatin1String nameScheme("name");

QString nameId(const QString& name) {
    return name.isEmpty() ? QString() : nameScheme + ':' + name.simplified().toCaseFolded();
}

/// Who gave the id: "statsbomb", or "name".
QString schemeOf(const QString& id) {
    return id.section(':', 0, 0);
}

/// Providers number their matches and players from the same ranges, so an id names its provider.
QString providersId(const MatchSetup& match, const QString& id) {
    // Rondo's exports put these where a standard demands an id and no provider gave one.
    const bool isStandIn =
        id == u"match" || id == u"home" || id == u"away" || id.startsWith("home_") || id.startsWith("away_");
    return id.isEmpty() || isStandIn ? QString() : match.formats.value(0).section(' ', 0, 0).toLower() + ':' + id;
}

/// Where some events carry their file's ids, only those go in, so that labels added to a project of format 1 do not
/// change it. A tag goes in by its length, since syncing moves it.
QString eventsDigest(const std::vector<Event>& events) {
    const bool someHaveIds =
        std::ranges::any_of(events, [](const Event& event) { return !event.providerId.isEmpty(); });
    QStringList lines;
    for (const Event& event : events) {
        if (someHaveIds && event.providerId.isEmpty())
            continue;
        const bool isTag = someHaveIds && event.source == Source::Labelled && event.endTime;
        const Micros time = isTag ? *event.endTime - event.at.time : event.originalTime.value_or(event.at.time);
        lines << QStringList{event.providerId, keyOf(event.type), event.code, QString::number(time)}.join(' ');
    }
    lines.sort();
    return digestOf(lines.join('\n').toUtf8());
}

QString idOfContent(const Match& match) {
    if (match.tracking)
        return "tracking:" + trackingDigest(*match.tracking);
    if (match.formats.contains("Video") && !match.videos.empty()) {
        const VideoSource& first = match.videos.front();
        return "video:" + (first.fingerprint.isEmpty() ? digestOf(first.path.toUtf8()) : first.fingerprint);
    }
    if (!match.events.empty())
        return "events:" + eventsDigest(match.events);
    return "new:" + QUuid::createUuid().toString(QUuid::Id128);
}

/// Whether idOfContent() made it. An export writes such an id where a provider's would stand.
bool isIdOfContent(const QString& id) {
    return id.contains(':') && QStringList{"tracking", "video", "events", "new"}.contains(schemeOf(id));
}

void assignId(QString& id, const QString& fromProvider, const QString& name) {
    if (id.isEmpty())
        id = fromProvider.isEmpty() ? nameId(name) : fromProvider;
}

} // namespace

QString trackingDigest(const Tracking& tracking) {
    constexpr std::size_t samplesInPeriod = 64;
    QByteArray text;
    for (const PeriodTracks& period : tracking.periods) {
        for (std::size_t sample = 0; sample < samplesInPeriod; ++sample) {
            const std::size_t frame = period.frameCount() * sample / samplesInPeriod;
            qint64 sum = 0;
            const auto add = [&](Point place) {
                if (std::isfinite(place.x + place.y))
                    sum += std::llround(place.x * 1000) + 3 * std::llround(place.y * 1000);
            };
            add(period.ball.at(frame));
            for (const PlayerTrack& track : period.players)
                if (track.key.team != Team::None)
                    add(track.at(frame));
            text += QByteArray::number(sum) + ' ';
        }
    }
    return digestOf(text);
}

void assignIds(Match& match) {
    // A number below 1000 is most often a user's name for a file or a sample's placeholder, and so no match's own.
    const bool isSerialNumber = match.providerId.size() < 4 &&
                                std::ranges::all_of(match.providerId, [](QChar digit) { return digit.isDigit(); });
    if (!isSerialNumber)
        assignId(match.id, isIdOfContent(match.providerId) ? match.providerId : providersId(match, match.providerId),
                 {});
    if (match.id.isEmpty())
        match.id = idOfContent(match);
    for (TeamInfo& team : match.teams)
        assignId(team.id, providersId(match, team.providerId), team.name);
    for (Player& player : match.roster)
        assignId(player.id, providersId(match, player.providerId), player.name);
}

void Identities::Groups::add(const QString& id, const QString& name) {
    entries_.emplace(id, name);
}

void Identities::Groups::join() {
    // Providers' ids first. Each leads a group, which another provider's id joins where a name points to one group
    // only.
    std::map<QString, QString> groupOfId;
    std::map<QString, std::set<QString>> providedIds; // by name
    std::set<QString> ownNames;                       // that somebody has had from the start
    for (const auto& [id, name] : entries_) {
        if (schemeOf(id) != nameScheme) {
            groupOfId.emplace(id, id);
            if (!name.isEmpty())
                providedIds[name].insert(id);
        } else if (id == name) {
            ownNames.insert(name);
        }
    }
    std::map<QString, QString> groupOfName;
    for (const auto& [name, ids] : providedIds) {
        std::set<QString> schemes;
        std::ranges::transform(ids, std::inserter(schemes, schemes.end()), schemeOf);
        if (schemes.size() < ids.size())
            continue; // namesakes
        for (const QString& id : ids)
            groupOfId[id] = groupOfId[*ids.begin()];
        groupOfName[name] = *ids.begin();
    }
    const auto groupNamed = [&](const QString& name) {
        return groupOfName.contains(name) ? groupOfId[groupOfName[name]] : name;
    };

    // A new name leads back to the old one's group, unless it is another's own.
    std::map<QString, QString> formerName;
    for (const auto& [id, name] : entries_)
        if (schemeOf(id) == nameScheme && !ownNames.contains(name) && !groupOfName.contains(name))
            formerName.emplace(name, id);
    for (const auto& entry : entries_) {
        const auto& [id, name] = entry;
        keys_[entry] = groupOfId.contains(id)      ? groupOfId[id]
                       : name.isEmpty()            ? groupNamed(id)
                       : formerName.contains(name) ? groupNamed(formerName[name])
                                                   : groupNamed(name);
    }
}

QString Identities::Groups::keyOf(const QString& id, const QString& name) const {
    const auto found = keys_.find({id, name});
    return found == keys_.end() ? id : found->second;
}

namespace {

/// A match that assignIds() has not seen goes by its names.
QString idOrName(const QString& id, const QString& name) {
    return id.isEmpty() ? nameId(name) : id;
}

/// Names are a player's own only within a team.
QString withinTeam(const QString& id, const QString& team) {
    return schemeOf(id) == nameScheme ? id + '\n' + team : id;
}

} // namespace

Identities::Identities(const std::vector<const MatchSetup*>& matches) {
    for (const MatchSetup* match : matches)
        for (const TeamInfo& info : match->teams)
            if (const QString id = idOrName(info.id, info.name); !id.isEmpty())
                teams_.add(id, nameId(info.name));
    teams_.join();
    for (const MatchSetup* match : matches) {
        const std::array sides{team(*match, Team::Home), team(*match, Team::Away), QString()};
        for (const Player& person : match->roster) {
            const QString& side = sides[std::size_t(person.key.team)];
            if (const QString id = idOrName(person.id, person.name); !id.isEmpty())
                players_.add(withinTeam(id, side), withinTeam(nameId(person.name), side));
        }
    }
    players_.join();
}

QString Identities::team(const MatchSetup& match, Team side) const {
    const TeamInfo info = side == Team::None ? TeamInfo() : match.teams[std::size_t(side)];
    const QString id = idOrName(info.id, info.name);
    return id.isEmpty() ? match.id + '/' + keyOf(side) : teams_.keyOf(id, nameId(info.name));
}

QString Identities::player(const MatchSetup& match, const PlayerKey& key) const {
    const QString side = team(match, key.team);
    const Player* person = match.findPlayer(key);
    const QString id = person ? idOrName(person->id, person->name) : QString();
    return id.isEmpty() ? side + '#' + key.number
                        : players_.keyOf(withinTeam(id, side), withinTeam(nameId(person->name), side));
}

} // namespace rondo
