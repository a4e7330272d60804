#include "edit/merge/their_work.h"

#include "base/error.h"
#include "base/tr.h"
#include "edit/event_edits.h"
#include "match/identity.h"
#include "match/match_day.h"
#include "match/retime.h"

namespace rondo {
namespace {

bool sameName(const QString& a, const QString& b) {
    return !a.isEmpty() && a.simplified().compare(b.simplified(), Qt::CaseInsensitive) == 0;
}

/// How many of their teams have the name or the id of my team on the same side, or with `crossed` on the other.
int teamsInCommon(const MatchSetup& mine, const MatchSetup& theirs, bool crossed) {
    int count = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const TeamInfo& my = mine.teams[side];
        const TeamInfo& their = theirs.teams[crossed ? 1 - side : side];
        count += int(sameName(my.name, their.name) || sameName(my.id, their.id));
    }
    return count;
}

bool shareVideo(const MatchSetup& mine, const MatchSetup& theirs) {
    return std::ranges::any_of(mine.videos, [&](const VideoSource& video) {
        return !video.fingerprint.isEmpty() &&
               std::ranges::count(theirs.videos, video.fingerprint, &VideoSource::fingerprint) > 0;
    });
}

bool isAnotherMatch(const Match& mine, const Match& theirs) {
    if (mine.id == theirs.id || shareVideo(mine, theirs))
        return false;
    const auto bothNamed = [](const MatchSetup& match) {
        return !match.teams[0].name.isEmpty() && !match.teams[1].name.isEmpty();
    };
    const bool otherTeams = bothNamed(mine) && bothNamed(theirs) &&
                            teamsInCommon(mine, theirs, false) + teamsInCommon(mine, theirs, true) == 0;
    const bool otherDay = !mine.date.isEmpty() && !theirs.date.isEmpty() && dayOf(mine) != dayOf(theirs);
    const bool otherTracking = mine.tracking && theirs.tracking && mine.formats.value(0) == theirs.formats.value(0) &&
                               trackingDigest(*mine.tracking) != trackingDigest(*theirs.tracking);
    return otherTeams || otherDay || otherTracking;
}

void swapSides(Clip& clip) {
    clip.player.team = opponentOf(clip.player.team);
    for (Freeze& freeze : clip.freezes)
        for (Drawing& drawing : freeze.drawings)
            for (Anchor& point : drawing.points)
                point.player.team = opponentOf(point.player.team);
}

void swapSides(Match& match) {
    std::swap(match.teams[0], match.teams[1]);
    for (Period& period : match.periods)
        period.homeAttacksRight = !period.homeAttacksRight;
    for (Player& player : match.roster)
        player.key.team = opponentOf(player.key.team);
    for (Event& event : match.events)
        event.team = opponentOf(event.team);
    for (Code& code : match.codes.codes) {
        code.team = opponentOf(code.team);
        for (std::vector<SpanName>* spans : {&code.starts, &code.stops})
            for (SpanName& span : *spans)
                span.team = opponentOf(span.team);
    }
    for (Playlist& playlist : match.playlists)
        for (Clip& clip : playlist.clips)
            swapSides(clip);
    match.savedFilters.clear();
}

void takeMyNumbers(const MatchSetup& mine, Match& theirs) {
    std::map<PlayerKey, QString> numbers;
    for (const Player& their : theirs.roster) {
        const auto isTheSame = [&](const Player& my) {
            return my.key.team == their.key.team && sameName(my.name, their.name);
        };
        if (std::ranges::count_if(mine.roster, isTheSame) == 1)
            numbers[their.key] = std::ranges::find_if(mine.roster, isTheSame)->key.number;
    }
    renumberPlayers(theirs, numbers);
}

/// Where I have the frame that they have at `moment`.
Moment onMyClock(const MatchSetup& mine, const MatchSetup& theirs, Moment moment) {
    for (const VideoSource& their : theirs.videos) {
        const auto my = std::ranges::find(mine.videos, their.fingerprint, &VideoSource::fingerprint);
        if (their.fingerprint.isEmpty() || my == mine.videos.end())
            continue;
        if (const auto time = their.sync.toVideo(moment); time && *time >= 0 && *time < their.duration)
            return my->sync == their.sync ? moment
                                          : my->sync.toMatch(*time, VideoSync::InCut::Nearest).value_or(moment);
    }
    return moment;
}

void turnHalfRound(Event& event) {
    event.place = event.place * -1;
    event.endPlace = event.endPlace * -1;
    if (event.shot)
        for (FramePlayer& player : event.shot->freezeFrame)
            player.place = player.place * -1;
}

/// What is drawn on a camera's picture stays where it is.
void turnHalfRound(Clip& clip) {
    for (Freeze& freeze : clip.freezes) {
        for (Drawing& drawing : freeze.drawings) {
            if (drawing.surface == Drawing::Surface::Video)
                continue;
            for (Anchor& point : drawing.points) {
                point.at = -point.at;
                for (Waypoint& waypoint : point.path)
                    waypoint.at = -waypoint.at;
            }
        }
    }
}

/// Without tracking, each analyst chose which way the home team attacks.
void takeMyEnds(const MatchSetup& mine, Match& theirs) {
    const auto isTurned = [&](int period) {
        return mine.findPeriod(period) && theirs.findPeriod(period) &&
               mine.attackSign(Team::Home, period) != theirs.attackSign(Team::Home, period);
    };
    for (Event& event : theirs.events)
        if (isTurned(event.at.period))
            turnHalfRound(event);
    for (Playlist& playlist : theirs.playlists)
        for (Clip& clip : playlist.clips)
            if (isTurned(clip.span.period))
                turnHalfRound(clip);
}

} // namespace

void conformTo(const Match& mine, TheirWork& theirs) {
    Match& match = theirs.match;
    const bool isProject = theirs.form == TheirWork::Form::Project;
    if (theirs.form != TheirWork::Form::Timeline && isAnotherMatch(mine, match))
        throw Error::inFile(
            theirs.file,
            Tr::tr("it is of another match, %1").arg((match.displayTitle() + ' ' + dayOf(match)).trimmed()));
    const bool bothAreTracked = mine.tracking && match.tracking;
    match.tracking.reset();
    if (teamsInCommon(mine, match, true) > teamsInCommon(mine, match, false))
        swapSides(match);
    takeMyNumbers(mine, match);
    // An export spells out how each move began, which follows from the other events.
    for (Event& event : match.events)
        if (event.source != Source::Provider)
            event.moveStart.reset();
    if (isProject && !bothAreTracked)
        takeMyEnds(mine, match);
    if (isProject && (mine.clockIsFootage || match.clockIsFootage))
        retimeWork(match, [&](Moment moment) { return onMyClock(mine, match, moment); });
    match.orderEvents();
}

} // namespace rondo
