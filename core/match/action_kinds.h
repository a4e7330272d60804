#pragma once

#include "match/event.h"

// What providers' codes and labels say that a player did, where EventType has no word for it. The readers, the figures,
// the models and the exports all ask here, so a tackle is a tackle from every provider.

namespace rondo {

enum class ActionKind : std::uint8_t {
    None,
    Tackle, ///< it took the ball off an opponent, whoever had it next
    TakeOn, ///< an attempt to dribble past an opponent
    DribbledPast,
    Aerial,
    AttackingDuel, ///< on the ground, by the player who had the ball
    DefendingDuel,
    GroundDuel, ///< for a loose ball, or where the provider does not say who had it
    Dispossessed,
    Miscontrol,
    Deflection,
    Interception,
    FailedInterception,
    Block, ///< of a shot, and for some providers of a pass
    BlockedPass,
    Carry,
    Pressure,
    Save,
    Claim,
    Punch,
    PickUp,
    Sweep,
};

/// From the code in any letter case, and from a provider's labels. A club's own code counts where it has one of Rondo's
/// names, such as "Tackle".
ActionKind actionKindOf(const Event& event);

/// Whether the player won a duel; nothing for other events, and for a duel with no winner.
std::optional<bool> wonDuel(const Event& event);

/// Whether an action of `kind` with that wonDuel() counts as a tackle. Wyscout names only the sliding ones so.
constexpr bool isTackle(ActionKind kind, std::optional<bool> won) {
    return kind == ActionKind::Tackle || (kind == ActionKind::DefendingDuel && won == true);
}

/// Whether the player lost the ball without playing it: to a tackle, in a failed take-on, or by a bad touch.
bool losesBall(const Event& event);

/// The one name of an event's kind, whatever its provider calls it: "Take on" for StatsBomb's "Dribble". It is in
/// English, and codeTitle() translates it. A code that Rondo does not know, and a club's own, stay as they are.
QString sharedCodeOf(const Event& event);

/// A step of each provider's reader. It sets sharedCodeOf(), and gives a ball that was lost to a tackle or a bad touch
/// the type Dispossession.
void useSharedWords(Event& event);

/// Whether a label of any group has one of `texts`, in any letter case.
bool hasLabel(const Event& event, std::initializer_list<QStringView> texts);
/// Whether a provider's label says that a tackle, take-on, save or the like failed.
bool isLabelledFailed(const Event& event);

} // namespace rondo
