#pragma once

#include "match/layers.h"

#include <QList>
#include <QPointF>

namespace rondo {

struct MatchSetup;

constexpr Micros shortestClip = oneSecond / 5;
/// Between the parts of a title that clipsOf() makes.
inline const QString clipTitleSeparator = QStringLiteral(" · ");

/// Where a point of a drawing has moved to, `after` its freeze.
struct Waypoint {
    Micros after = 0;
    QPointF at;
    bool byHand = false; ///< a correction, which following the picture again keeps

    bool operator==(const Waypoint&) const = default;
};

/// One point of a drawing, which may follow a player.
struct Anchor {
    QPointF at;           ///< at the freeze; see Drawing::Surface for the units
    PlayerKey player;     ///< the track that it follows; with no number, it follows `path` or stands still
    QList<Waypoint> path; ///< in order; the point is not shown after the last

    bool operator==(const Anchor&) const = default;
};

struct Drawing {
    /// An arrow and a zone have two points, and a text has one. A spotlight has its centre and then a point of its
    /// rim. A link joins two or more players, and a polygon has three or more corners.
    enum class Kind : std::uint8_t { Arrow, Zone, Spotlight, Text, Link, Polygon };
    enum class Surface : std::uint8_t {
        Video, ///< fractions of one camera's picture, from its top left
        Pitch, ///< metres, shown on the drawn pitch
        Grass, ///< metres, shown on the drawn pitch and in the picture of any calibrated camera
    };

    Kind kind = Kind::Arrow;
    Surface surface = Surface::Video;
    std::vector<Anchor> points;
    QString text;
    Rgb colour = 0xFFD60A;
    bool dashed = false;
    double bend = 0; ///< how far an arrow's middle lies to the left of the straight line, as a share of its length

    bool operator==(const Drawing&) const = default;
};

template <>
std::span<const Named<Drawing::Kind>> allNamed();
template <>
std::span<const Named<Drawing::Surface>> allNamed();

/// A frame at which a clip stands still and shows drawings.
struct Freeze {
    Micros time = 0; ///< in the clip's period
    Micros hold = 3 * oneSecond;
    std::vector<Drawing> drawings;
    int angle = 0;   ///< the camera that was drawn on
    Micros stay = 0; ///< match time for which the drawings remain once play goes on

    bool operator==(const Freeze&) const = default;
};

/// The part of the picture that a clip shows.
struct Zoom {
    double factor = 1;
    QPointF centre{0.5, 0.5}; ///< fractions of the picture, from its top left

    bool operator==(const Zoom&) const = default;
};

/// Copies share their texts and freezes, so copying and comparing unchanged clips is cheap.
struct Clip {
    Stretch span;
    QString title;
    QString note;
    PlayerKey player;  ///< whose reel it belongs in
    EventId event = 0; ///< what it was made from; 0 for none
    int angle = 0;
    QList<Freeze> freezes; ///< in order; those that trimming left outside `span` are kept but not shown
    QString match;         ///< its MatchSetup::id; empty in a playlist of the project itself
    Layers layers;
    QString matchTitle; ///< what `match` was called when the clip was made, for when it cannot be found
    double speed = 1;   ///< times real time
    Zoom zoom;
    /// Above 0, this is a title slide that stands for so long. It shows its title and note, and has no span or match.
    Micros slide = 0;

    struct Instant {
        Moment moment;
        const Freeze* freeze = nullptr;
        Micros elapsed = 0; ///< since the clip's start
    };

    bool isSlide() const { return slide > 0; }
    /// As it is shown: at its speed, and with the time that it stands still.
    Micros length() const;
    /// The latest `elapsed` that shows this clip. A frame that starts within a rounded timestamp of the end is not in
    /// it.
    Micros lastShown() const { return std::max<Micros>(0, length() - 1001); }
    /// What is shown `elapsed` after the clip's start.
    Instant at(Micros elapsed) const;
    /// The first `elapsed` that shows `time` of the clip's period.
    Micros elapsedAt(Micros time) const;
    const Freeze* freezeAt(Micros time) const;
    /// Adds `freeze`, in place of any at its time.
    void setFreeze(const Freeze& freeze);
    bool operator==(const Clip&) const = default;
};

struct Playlist {
    QString name;
    std::vector<Clip> clips;
    QString id; ///< of a playlist across matches that the club keeps; empty for any other

    bool operator==(const Playlist&) const = default;
};

/// `span` cut to its period.
Stretch withinPeriod(const MatchSetup& match, Stretch span);
/// A titled clip for each event, with its code's lead and lag unless others are given.
std::vector<Clip> clipsOf(const MatchSetup& match, const EventList& events, std::optional<Micros> lead = {},
                          std::optional<Micros> lag = {});
Micros lengthOf(const std::vector<Clip>& clips);

} // namespace rondo
