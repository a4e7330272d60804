#pragma once

#include "match/event.h"

#include <span>

namespace rondo {

template <class Enum>
struct Named {
    Enum value;
    const char* key;   ///< in files and on the command line; never changes
    const char* title; ///< on screen, before translation
};

/// Every value, in the enum's order, of Team, EventType, SetPiece, Outcome, Source, Review, Phase, MoveEnd or
/// GameState.
template <class Enum>
std::span<const Named<Enum>> allNamed();
template <>
std::span<const Named<Team>> allNamed();
template <>
std::span<const Named<EventType>> allNamed();
template <>
std::span<const Named<SetPiece>> allNamed();
template <>
std::span<const Named<Outcome>> allNamed();
template <>
std::span<const Named<Source>> allNamed();
template <>
std::span<const Named<Review>> allNamed();
template <>
std::span<const Named<Phase>> allNamed();
template <>
std::span<const Named<MoveEnd>> allNamed();
template <>
std::span<const Named<GameState>> allNamed();

/// "goal_kick"; empty for Team::None, SetPiece::None and Outcome::Unknown.
template <class Enum>
QString keyOf(Enum value) {
    return QString::fromLatin1(allNamed<Enum>()[std::size_t(value)].key);
}

QString translatedTitle(const char* title);

/// "Goal kick", translated.
template <class Enum>
QString titleOf(Enum value) {
    return translatedTitle(allNamed<Enum>()[std::size_t(value)].title);
}

/// Ignores letter case, outer spaces, and whether words are joined by "_", "-" or a space.
template <class Enum>
std::optional<Enum> fromKey(const QString& text) {
    for (const Named<Enum>& named : allNamed<Enum>())
        if (text == QLatin1String(named.key))
            return named.value;
    const QString key = text.trimmed().toLower().replace(' ', '_').replace('-', '_');
    for (const Named<Enum>& named : allNamed<Enum>())
        if (key == QLatin1String(named.key))
            return named.value;
    return std::nullopt;
}

/// A code as it is shown. It is translated where the catalogue has it under "Names", as those of measured moments are.
QString codeTitle(const QString& code);
/// The type's title, or the codeTitle() of an event of type Other.
QString kindTitle(const Event& event);

} // namespace rondo
