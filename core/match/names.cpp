#include "match/names.h"

#include <QCoreApplication>

namespace rondo {

template <>
std::span<const Named<Team>> allNamed() {
    static constexpr Named<Team> names[] = {
        {Team::Home, "home", QT_TRANSLATE_NOOP("Names", "Home")},
        {Team::Away, "away", QT_TRANSLATE_NOOP("Names", "Away")},
        {Team::None, "", QT_TRANSLATE_NOOP("Names", "No team")},
    };
    return names;
}

template <>
std::span<const Named<EventType>> allNamed() {
    static constexpr Named<EventType> names[] = {
        {EventType::Pass, "pass", QT_TRANSLATE_NOOP("Names", "Pass")},
        {EventType::Reception, "reception", QT_TRANSLATE_NOOP("Names", "Reception")},
        {EventType::Shot, "shot", QT_TRANSLATE_NOOP("Names", "Shot")},
        {EventType::Clearance, "clearance", QT_TRANSLATE_NOOP("Names", "Clearance")},
        {EventType::Recovery, "recovery", QT_TRANSLATE_NOOP("Names", "Recovery")},
        {EventType::Save, "save", QT_TRANSLATE_NOOP("Names", "Save")},
        {EventType::Out, "out", QT_TRANSLATE_NOOP("Names", "Out")},
        {EventType::Foul, "foul", QT_TRANSLATE_NOOP("Names", "Foul")},
        {EventType::Offside, "offside", QT_TRANSLATE_NOOP("Names", "Offside")},
        {EventType::Card, "card", QT_TRANSLATE_NOOP("Names", "Card")},
        {EventType::Substitution, "substitution", QT_TRANSLATE_NOOP("Names", "Substitution")},
        {EventType::OwnGoal, "own_goal", QT_TRANSLATE_NOOP("Names", "Own goal")},
        {EventType::Touch, "touch", QT_TRANSLATE_NOOP("Names", "Touch")},
        {EventType::Unclear, "unclear", QT_TRANSLATE_NOOP("Names", "Unclear")},
        {EventType::Other, "other", QT_TRANSLATE_NOOP("Names", "Other")},
    };
    return names;
}

template <>
std::span<const Named<SetPiece>> allNamed() {
    static constexpr Named<SetPiece> names[] = {
        {SetPiece::None, "", QT_TRANSLATE_NOOP("Names", "Open play")},
        {SetPiece::KickOff, "kick_off", QT_TRANSLATE_NOOP("Names", "Kick-off")},
        {SetPiece::ThrowIn, "throw_in", QT_TRANSLATE_NOOP("Names", "Throw-in")},
        {SetPiece::Corner, "corner", QT_TRANSLATE_NOOP("Names", "Corner")},
        {SetPiece::FreeKick, "free_kick", QT_TRANSLATE_NOOP("Names", "Free kick")},
        {SetPiece::GoalKick, "goal_kick", QT_TRANSLATE_NOOP("Names", "Goal kick")},
        {SetPiece::Penalty, "penalty", QT_TRANSLATE_NOOP("Names", "Penalty")},
    };
    return names;
}

template <>
std::span<const Named<Outcome>> allNamed() {
    static constexpr Named<Outcome> names[] = {
        {Outcome::Unknown, "", QT_TRANSLATE_NOOP("Names", "Unknown")},
        {Outcome::Complete, "complete", QT_TRANSLATE_NOOP("Names", "Complete")},
        {Outcome::Lost, "lost", QT_TRANSLATE_NOOP("Names", "Lost")},
        {Outcome::Out, "out", QT_TRANSLATE_NOOP("Names", "Out of play")},
        {Outcome::Goal, "goal", QT_TRANSLATE_NOOP("Names", "Goal")},
        {Outcome::Saved, "saved", QT_TRANSLATE_NOOP("Names", "Saved")},
        {Outcome::Blocked, "blocked", QT_TRANSLATE_NOOP("Names", "Blocked")},
        {Outcome::OffTarget, "off_target", QT_TRANSLATE_NOOP("Names", "Off target")},
    };
    return names;
}

template <>
std::span<const Named<Source>> allNamed() {
    static constexpr Named<Source> names[] = {
        {Source::Labelled, "labelled", QT_TRANSLATE_NOOP("Names", "Labelled")},
        {Source::Detected, "detected", QT_TRANSLATE_NOOP("Names", "Detected")},
        {Source::Provider, "provider", QT_TRANSLATE_NOOP("Names", "Provider")},
    };
    return names;
}

template <>
std::span<const Named<Review>> allNamed() {
    static constexpr Named<Review> names[] = {
        {Review::Pending, "pending", QT_TRANSLATE_NOOP("Names", "Unreviewed")},
        {Review::Accepted, "accepted", QT_TRANSLATE_NOOP("Names", "Accepted")},
        {Review::Rejected, "rejected", QT_TRANSLATE_NOOP("Names", "Rejected")},
    };
    return names;
}

QString translatedTitle(const char* title) {
    return QCoreApplication::translate("Names", title);
}

QString kindTitle(const Event& event) {
    return event.type == EventType::Other && !event.code.isEmpty() ? event.code : titleOf(event.type);
}

} // namespace rondo
