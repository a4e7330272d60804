#pragma once

#include "io/read/input/blocks.h"
#include "io/read/reading.h"
#include "io/read/tracking/frame_batch.h"

#include <QJsonArray>

#include <atomic>

// What the readers of providers' files share.
namespace rondo {

/// Whether the file is JSON whose head has all of these keys.
bool hasJsonKeys(const InputFile& file, std::initializer_list<std::string_view> keys);
/// Whether the file is text whose first line matches `pattern` at its start.
bool firstLineMatches(const InputFile& file, const char* pattern);

/// "Łódź" for "&#321;ód&#378;", which providers leave in names that they have escaped twice.
QString unescapedName(const QString& name);
/// A roster entry, who is a goalkeeper where `position` is any provider's word for one.
Player rosterEntry(PlayerKey key, const QString& name, const QString& position, const QString& providerId);
QString fullName(const QString& first, const QString& last);
/// "2024-12-21" from a date and time; empty from anything else.
QString isoDate(const QString& text);

/// Takes a stated frame rate, unless it is no possible one.
void setFrameRate(Reading& reading, double rate);
/// Takes a period's frame numbers, unless they are missing or both 0, which stands for a period not played.
void setPeriodFrames(Reading& reading, double period, double first, double last);

/// For frames that name players by shirt: `squad` with those first who `played`, as the first in a shirt keeps it.
std::vector<QJsonValue> playersFirst(const QJsonArray& squad, const std::function<bool(const QJsonValue&)>& played);
/// The person with this shirt number; unidentified where it is missing or negative.
PlayerKey keyInShirt(Team team, std::string_view shirt);
FrameBatch::Person personInShirt(FrameBatch& batch, Team team, std::string_view shirt);

/// For frames that name players by id: tells whether they are of the match whose metadata was read. For any thread.
class RosterCheck {
public:
    explicit RosterCheck(const Reading& reading) : reading_(reading) {}

    /// Nothing where the metadata does not list `id` for `team`.
    std::optional<PlayerKey> find(Team team, std::string_view id);
    /// Throws Error where the metadata lists players of a team, but none of those in the frames.
    void finish(const InputFile& frames) const;

private:
    const Reading& reading_;
    std::array<std::atomic<bool>, 3> listed_{}; ///< by team, as is the next
    std::array<std::atomic<bool>, 3> unlisted_{};
};

/// Places frame numbers on the periods' clocks, by the metadata.
class FrameClock {
public:
    /// Throws BadRecord where the metadata names no period or rate.
    explicit FrameClock(const Reading& reading);
    /// Nothing for a frame before kick-off, in a break or after the end. Throws BadRecord.
    std::optional<Moment> momentOf(double frame);
    /// InOrder where periods share frame numbers: then a period ends where the numbers fall.
    Threads threads() const { return overlaps_ ? Threads::InOrder : Threads::All; }

private:
    struct Range {
        int period;
        double first;
        double last;
    };

    std::vector<Range> ranges_;
    double rate_;
    bool overlaps_ = false;
    std::size_t current_ = 0; ///< this and `latest_` change only where periods overlap
    double latest_ = -HUGE_VAL;
};

} // namespace rondo
