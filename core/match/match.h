#pragma once

#include "match/codes.h"
#include "match/event.h"
#include "match/filter.h"
#include "match/playlist.h"
#include "match/sportscode_extras.h"
#include "match/tracking.h"
#include "match/video_sync.h"

#include <QStringList>

#include <array>
#include <memory>
#include <set>

namespace rondo {

/// Something doubtful in the input that did not stop it from being read.
struct Warning {
    QString text;
    std::optional<Moment> at;

    bool operator==(const Warning&) const = default;
};

struct Period {
    Stretch span;
    bool homeAttacksRight = true; ///< towards +x
    /// When play began, on the period's clock. Set only where that is neither 0 nor the stadium's 45:00, as in a
    /// recording that starts early; see markKickOffs().
    std::optional<Micros> kickOff;

    int number() const { return span.period; }
    bool operator==(const Period&) const = default;
};

/// A period that is or was tagged against the time of day, with no video; see match/live_clock.h.
struct ClockRun {
    int period = 1;
    Micros started = 0;            ///< the kick-off, since the Unix epoch
    std::optional<Micros> stopped; ///< likewise; absent while the clock runs

    bool operator==(const ClockRun&) const = default;
};

/// A file that a match was read from.
struct SourceFile {
    QString name;        ///< without its folder
    QString fingerprint; ///< see fingerprintOf()

    bool operator==(const SourceFile&) const = default;
};

/// Everything of a match but its tracks and events.
struct MatchSetup {
    QString id;    ///< the same for the same match, whatever is renamed or labelled; see identity.h
    QString title; ///< for a match whose teams have no names; see displayTitle()
    QString competition;
    QString date; ///< ISO 8601, or empty
    QString providerId;
    QStringList formats; ///< names of the formats that it was read from
    QStringList credits; ///< what the data's publishers ask to be shown with it
    bool simulated = false;
    std::vector<SourceFile> sources; ///< its tracking and event files, by which opening them again finds the project
    Pitch pitch;
    std::array<TeamInfo, 2> teams; ///< home, away
    std::vector<Player> roster;
    std::vector<Period> periods; ///< in order; they cover all tracks and events
    std::vector<Warning> warnings;

    CodeLayout codes = CodeLayout::standard();
    Stretches labelled;                ///< fully labelled: no label here means no event
    std::set<EventType> labelledTypes; ///< the types that `labelled` vouches for; empty for all
    Stretches excluded;                ///< neither teaches nor tests a model
    std::vector<VideoSource> videos;
    bool clockIsFootage = false; ///< the match had no clock of its own and took its video's; see footage_clock.h
    VideoSync tagClock;          ///< what imported Sportscode tags were placed by while no video was synced
    SportscodeExtras sportscode;
    std::vector<ClockRun> clockRuns; ///< in order of period

    std::vector<Playlist> playlists;
    SavedFilters savedFilters;
    QString reportNotes;
    QString reportCredit; ///< for data whose files do not name their publisher

    const Period* findPeriod(int number) const;
    const Player* findPlayer(const PlayerKey& key) const;
    /// 1 where `team` attacks towards +x in `period`, else -1. Multiply a point by it to have the team attack right.
    int attackSign(Team team, int period) const;

    QString teamName(Team team) const;
    /// "7 Shevchenko", "7", or "Unknown".
    QString playerName(const PlayerKey& key) const;
    /// "Milan – Liverpool", or the title where the teams have no names.
    QString displayTitle() const;
    /// The time as the stadium clock shows it: it counts from the kick-off, and the second half starts at 45:00.
    Micros matchClock(Moment moment) const;
    /// The minute as it is spoken of, from 1. Added time counts as the last minute of its period.
    int minuteAt(Moment moment) const;
    /// Period::kickOff; else time 0, or the period's first moment where the clock runs on from the one before.
    Moment kickOff(int period) const;
    /// "2nd 63:12.4"
    QString formatMoment(Moment moment, int decimals = 1) const;

    bool operator==(const MatchSetup&) const = default;
};

/// A match as its files and its labels state it. Whatever shows or counts events takes a CountedMatch instead.
struct Match : MatchSetup {
    std::shared_ptr<const Tracking> tracking; ///< null without tracking data
    std::vector<Event> events;                ///< in order of time

    const PeriodTracks* tracks(int period) const { return tracking ? tracking->find(period) : nullptr; }
    const Event* findEvent(EventId eventId) const;
    Event* findEvent(EventId eventId);

    /// Numbers the events that have no id, from `firstFreeId` or above, and sorts them. At one instant, a player's
    /// gaining the ball comes before their playing it.
    void orderEvents(EventId firstFreeId = 1);
    /// Adds and widens periods until they cover every track and event, and adds to the roster whoever they name.
    void coverContent();
};

using MatchPtr = std::shared_ptr<const Match>;

} // namespace rondo
