#pragma once

#include "match/layers.h"

#include <QPointF>

namespace rondo {

struct MatchSetup;

constexpr Micros shortestClip = oneSecond / 5;
/// Between the parts of a title that clipsOf() makes.
inline const QString clipTitleSeparator = QStringLiteral(" · ");

struct Drawing {
    enum class Kind : std::uint8_t { Arrow, Zone, Spotlight, Text };
    enum class Surface : std::uint8_t { Video, Pitch };

    Kind kind = Kind::Arrow;
    Surface surface = Surface::Video;
    /// Fractions of the surface from its top left. A spotlight has its centre at `from` and its rim at `to`.
    QPointF from;
    QPointF to;
    QString text;
    Rgb colour = 0xFFD60A;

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

    bool operator==(const Freeze&) const = default;
};

struct Clip {
    Stretch span;
    QString title;
    QString note;
    PlayerKey player;  ///< whose reel it belongs in
    EventId event = 0; ///< what it was made from; 0 for none
    int angle = 0;
    std::vector<Freeze> freezes; ///< in order; those that trimming left outside `span` are kept but not shown
    QString match;               ///< its MatchSetup::id; empty in a playlist of the project itself
    Layers layers;

    struct Instant {
        Moment moment;
        const Freeze* freeze = nullptr;
    };

    /// With the time that it stands still.
    Micros length() const;
    /// The latest `elapsed` that shows this clip. A frame that starts within a rounded timestamp of the end is not in
    /// it.
    Micros lastShown() const { return std::max<Micros>(0, length() - 1001); }
    /// What is shown `elapsed` after the clip's start.
    Instant at(Micros elapsed) const;
    const Freeze* freezeAt(Micros time) const;
    /// Adds `freeze`, in place of any at its time.
    void setFreeze(const Freeze& freeze);
    bool operator==(const Clip&) const = default;
};

struct Playlist {
    QString name;
    std::vector<Clip> clips;

    bool operator==(const Playlist&) const = default;
};

/// `span` cut to its period.
Stretch withinPeriod(const MatchSetup& match, Stretch span);
/// A titled clip for each event, with its code's lead and lag unless others are given.
std::vector<Clip> clipsOf(const MatchSetup& match, const EventList& events, std::optional<Micros> lead = {},
                          std::optional<Micros> lag = {});
Micros lengthOf(const std::vector<Clip>& clips);

} // namespace rondo
