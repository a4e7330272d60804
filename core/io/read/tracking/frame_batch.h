#pragma once

#include "match/tracking.h"

#include <string_view>

namespace rondo {

/// The frames that one thread has parsed from one block of a file, in metres. NaN stands for absent.
class FrameBatch {
public:
    /// An index into people(); it stays valid from block to block.
    using Person = std::uint32_t;

    struct Frame {
        Moment at;
        std::uint32_t firstSample = 0;
        float x = float(unknownValue); ///< of the ball
        float y = float(unknownValue);
        float z = float(unknownValue);
        BallStatus status = BallStatus::Unknown;
    };

    struct Sample {
        Person person;
        float x;
        float y;
    };

    /// What the file holds but the tracks cannot, so that the user is told.
    struct LeftOut {
        std::size_t halfPlaces = 0;     ///< an x with no y, or the reverse
        std::size_t unknownTargets = 0; ///< positions of what is neither player, official nor ball
        std::size_t untimedRows = 0;
    };

    std::vector<Frame> frames;
    std::vector<Sample> samples;
    LeftOut leftOut;

    /// Starts a frame, which the calls below fill.
    void addFrame(Moment at) { frames.push_back({at, std::uint32_t(samples.size())}); }
    void add(Person person, double x, double y) {
        if (std::abs(x) + std::abs(y) < farthest) {
            Sample& sample = samples.emplace_back(); // a copy of a temporary would wait for its three stores
            sample.person = person;
            sample.x = float(x);
            sample.y = float(y);
        } else if (std::isnan(x) != std::isnan(y)) [[unlikely]] {
            ++leftOut.halfPlaces;
        }
    }
    /// A height far below the grass is how providers say that the ball is lost.
    void setBall(double x, double y, double z = unknownValue) {
        if (std::abs(x) + std::abs(y) < farthest && !(z < -5)) {
            frames.back().x = float(x);
            frames.back().y = float(y);
            frames.back().z = float(z < farthest ? z : unknownValue);
        } else {
            leftOut.halfPlaces += std::isnan(x) != std::isnan(y);
        }
    }
    /// For rows that may repeat the ball: a second place is kept apart, so that the builder sees the conflict.
    void addBall(double x, double y, double z) {
        if (!std::isnan(frames.back().x))
            addFrame(frames.back().at);
        setBall(x, y, z);
    }
    void setStatus(BallStatus status) { frames.back().status = status; }
    void setAlive(bool alive) { setStatus(alive ? BallStatus::Alive : BallStatus::Dead); }

    /// For providers that always write a ball, and put a dead one that they have lost at exactly (0, 0).
    void setBallUnlessParked(double x, double y, double z) {
        if (x != 0 || y != 0 || frames.back().status != BallStatus::Dead)
            setBall(x, y, z);
    }

    /// Returns the person whom the file calls `id` within `group`. `makeKey` is called only for a new one. It is quick
    /// where people recur in the same order.
    template <class MakeKey>
    Person person(std::string_view group, std::string_view id, const MakeKey& makeKey) {
        if (latest_ < people_.size()) // and so not a name whose key was refused
            if (const Name& expected = names_[names_[latest_].follower];
                isSame(expected.id, id) && isSame(expected.group, group))
                return latest_ = names_[latest_].follower;
        if (!find(group, id))
            people_.push_back(makeKey());
        return latest_;
    }
    const std::vector<PlayerKey>& people() const { return people_; }

private:
    static constexpr double farthest = 1e9; // keeps infinity out of the tracks

    struct Name {
        std::string group;
        std::string id;
        Person follower = 0;
    };

    /// For a few letters, which are compared sooner than a call of memcmp is made.
    static bool isSame(std::string_view known, std::string_view text) {
        if (known.size() != text.size())
            return false;
        if (text.size() > 4)
            return known == text;
        for (std::size_t index = 0; index < text.size(); ++index)
            if (known[index] != text[index])
                return false;
        return true;
    }

    /// Makes that person the last one looked up. It returns false where they are not known yet.
    bool find(std::string_view group, std::string_view id);

    std::vector<PlayerKey> people_;
    std::vector<Name> names_;
    std::unordered_map<std::string, Person> byName_;
    Person latest_ = 0;
};

} // namespace rondo
