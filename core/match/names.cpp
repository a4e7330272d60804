#include "match/names.h"

#include "match/provider_labels.h"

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
        {EventType::Dispossession, "dispossession", QT_TRANSLATE_NOOP("Names", "Dispossession")},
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
        {Source::Measured, "measured", QT_TRANSLATE_NOOP("Names", "Measured")},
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

template <>
std::span<const Named<Phase>> allNamed() {
    static constexpr Named<Phase> names[] = {
        {Phase::None, "", QT_TRANSLATE_NOOP("Names", "No phase")},
        {Phase::BuildUp, "build_up", QT_TRANSLATE_NOOP("Names", "Build-up")},
        {Phase::Progression, "progression", QT_TRANSLATE_NOOP("Names", "Progression")},
        {Phase::FinalThird, "final_third", QT_TRANSLATE_NOOP("Names", "Final third")},
        {Phase::CounterAttack, "counter_attack", QT_TRANSLATE_NOOP("Names", "Counter-attack")},
        {Phase::SetPlay, "set_play", QT_TRANSLATE_NOOP("Names", "Set play")},
        {Phase::HighPress, "high_press", QT_TRANSLATE_NOOP("Names", "High press")},
        {Phase::MidBlock, "mid_block", QT_TRANSLATE_NOOP("Names", "Mid block")},
        {Phase::LowBlock, "low_block", QT_TRANSLATE_NOOP("Names", "Low block")},
        {Phase::CounterPress, "counter_press", QT_TRANSLATE_NOOP("Names", "Counter-press")},
        {Phase::Contest, "contest", QT_TRANSLATE_NOOP("Names", "In contest")},
    };
    return names;
}

template <>
std::span<const Named<MoveEnd>> allNamed() {
    static constexpr Named<MoveEnd> names[] = {
        {MoveEnd::Unknown, "", QT_TRANSLATE_NOOP("Names", "Unknown")},
        {MoveEnd::Goal, "goal", QT_TRANSLATE_NOOP("Names", "Ended in a goal")},
        {MoveEnd::Shot, "shot", QT_TRANSLATE_NOOP("Names", "Ended in a shot")},
        {MoveEnd::Lost, "lost", QT_TRANSLATE_NOOP("Names", "Ended in a lost ball")},
        {MoveEnd::Stoppage, "stoppage", QT_TRANSLATE_NOOP("Names", "Ended in a stoppage")},
    };
    return names;
}

template <>
std::span<const Named<GameState>> allNamed() {
    static constexpr Named<GameState> names[] = {
        {GameState::Unknown, "", QT_TRANSLATE_NOOP("Names", "Unknown")},
        {GameState::Leading, "leading", QT_TRANSLATE_NOOP("Names", "Leading")},
        {GameState::Level, "level", QT_TRANSLATE_NOOP("Names", "Level")},
        {GameState::Trailing, "trailing", QT_TRANSLATE_NOOP("Names", "Trailing")},
    };
    return names;
}

QString translatedTitle(const char* title) {
    return QCoreApplication::translate("Names", title);
}

QString codeTitle(const QString& code) {
    const QString title = translatedTitle(code.toUtf8().constData());
    return title == code ? providerLabelTitle(code) : title;
}

QString kindTitle(const Event& event) {
    return event.goesByCode() ? codeTitle(event.code) : titleOf(event.type);
}

} // namespace rondo
