#include "match/action_kinds.h"

#include <QHash>

#include <algorithm>

namespace rondo {
namespace {

struct SharedWord {
    const char* code;
    ActionKind kind = ActionKind::None;
    const char* others = ""; ///< what providers call it besides, in lower case and parted by "|"
};

/// The names are Opta's where it has the action. The first row of a kind names it.
constexpr SharedWord sharedWords[] = {
    {QT_TRANSLATE_NOOP("Names", "Tackle"), ActionKind::Tackle},
    {QT_TRANSLATE_NOOP("Names", "Take on"), ActionKind::TakeOn, "dribble|take-on"},
    {QT_TRANSLATE_NOOP("Names", "Dribbled past"), ActionKind::DribbledPast},
    {QT_TRANSLATE_NOOP("Names", "Aerial"), ActionKind::Aerial, "aerial duel"},
    {QT_TRANSLATE_NOOP("Names", "Attacking duel"), ActionKind::AttackingDuel},
    {QT_TRANSLATE_NOOP("Names", "Defending duel"), ActionKind::DefendingDuel},
    {QT_TRANSLATE_NOOP("Names", "Ground duel"), ActionKind::GroundDuel},
    {QT_TRANSLATE_NOOP("Names", "Loose ball duel"), ActionKind::GroundDuel, "50/50"},
    {QT_TRANSLATE_NOOP("Names", "Dispossessed"), ActionKind::Dispossessed},
    {QT_TRANSLATE_NOOP("Names", "Miscontrol"), ActionKind::Miscontrol},
    {QT_TRANSLATE_NOOP("Names", "Deflection"), ActionKind::Deflection},
    {QT_TRANSLATE_NOOP("Names", "Interception"), ActionKind::Interception},
    {QT_TRANSLATE_NOOP("Names", "Failed interception"), ActionKind::FailedInterception},
    {QT_TRANSLATE_NOOP("Names", "Block"), ActionKind::Block},
    {QT_TRANSLATE_NOOP("Names", "Blocked pass"), ActionKind::BlockedPass},
    {QT_TRANSLATE_NOOP("Names", "Carry"), ActionKind::Carry},
    {QT_TRANSLATE_NOOP("Names", "Pressure"), ActionKind::Pressure},
    {QT_TRANSLATE_NOOP("Names", "Claim"), ActionKind::Claim},
    {QT_TRANSLATE_NOOP("Names", "Punch"), ActionKind::Punch},
    {QT_TRANSLATE_NOOP("Names", "Keeper pick-up"), ActionKind::PickUp},
    {QT_TRANSLATE_NOOP("Names", "Keeper sweeper"), ActionKind::Sweep},
    {QT_TRANSLATE_NOOP("Names", "Failed recovery"), ActionKind::None, "ball recovery"},
    {QT_TRANSLATE_NOOP("Names", "Goalkeeping"), ActionKind::None, "goal keeper"},
    {QT_TRANSLATE_NOOP("Names", "Foul won"), ActionKind::None, "fault received"},
    {QT_TRANSLATE_NOOP("Names", "Shield ball"), ActionKind::None, "shield"},
    {QT_TRANSLATE_NOOP("Names", "Drop ball"), ActionKind::None, "referee ball-drop|referee ball"},
    {QT_TRANSLATE_NOOP("Names", "Whistle"), ActionKind::None, "final whistle"},
    {QT_TRANSLATE_NOOP("Names", "Fair play"), ActionKind::None, "fairplay"},
    {QT_TRANSLATE_NOOP("Names", "Other touch"), ActionKind::None, "other ball action"},
    {QT_TRANSLATE_NOOP("Names", "Ball lost")},
    {QT_TRANSLATE_NOOP("Names", "Ball out")},
    {QT_TRANSLATE_NOOP("Names", "Error")},
    {QT_TRANSLATE_NOOP("Names", "Attempted tackle")},
    {QT_TRANSLATE_NOOP("Names", "Cross not claimed")},
    {QT_TRANSLATE_NOOP("Names", "Penalty faced")},
    {QT_TRANSLATE_NOOP("Names", "Offside provoked")},
    {QT_TRANSLATE_NOOP("Names", "Player off")},
    {QT_TRANSLATE_NOOP("Names", "Player on")},
    {QT_TRANSLATE_NOOP("Names", "Player retired")},
    {QT_TRANSLATE_NOOP("Names", "Player returns")},
    {QT_TRANSLATE_NOOP("Names", "Injury stoppage")},
    {QT_TRANSLATE_NOOP("Names", "Start delay")},
    {QT_TRANSLATE_NOOP("Names", "End delay")},
    {QT_TRANSLATE_NOOP("Names", "Formation change")},
    {QT_TRANSLATE_NOOP("Names", "Protest")},
    {QT_TRANSLATE_NOOP("Names", "Late card")},
    {QT_TRANSLATE_NOOP("Names", "Foul out of play")},
    {QT_TRANSLATE_NOOP("Names", "Time wasting")},
};

const SharedWord* sharedWordNamed(const QString& code) {
    static const QHash<QString, const SharedWord*> words = [] {
        QHash<QString, const SharedWord*> all;
        for (const SharedWord& word : sharedWords) {
            all.insert(word.code, &word);
            all.insert(QString(word.code).toLower(), &word);
            for (const QString& other : QString(word.others).split('|', Qt::SkipEmptyParts))
                all.insert(other, &word);
        }
        return all;
    }();
    // Nearly every code is spelt as in the table, which saves making it lower case.
    const SharedWord* word = words.value(code);
    return word ? word : words.value(code.toLower());
}

/// For Metrica's "Challenge", Sportec's "Tackling game" and StatsBomb's "Duel". Opta's "Challenge" has no such labels.
ActionKind duelKindByLabels(const Event& event) {
    using enum ActionKind;
    if (hasLabel(event, {u"Aerial", u"Air", u"Aerial lost"}))
        return Aerial;
    if (hasLabel(event, {u"Dribbled around"}) || (hasLabel(event, {u"Dribble"}) && hasLabel(event, {u"Won"})))
        return TakeOn;
    if (event.type == EventType::Recovery && !hasLabel(event, {u"Fouled"}))
        return Tackle;
    return hasLabel(event, {u"Unsuccessful"}) && event.labels.size() == 1 ? DribbledPast : GroundDuel;
}

/// For a recovery or a goalkeeper's action, whose kind StatsBomb, Metrica and Sportec give in a label.
ActionKind gainKindByLabels(const Event& event) {
    using enum ActionKind;
    static const QHash<QString, ActionKind> kinds{{"interception", Interception},
                                                  {"intercepted ball", Interception},
                                                  {"theft", Tackle},
                                                  {"blocked", Block},
                                                  {"saved", Save},
                                                  {"collected", Claim},
                                                  {"keeper sweeper", Sweep},
                                                  {"punch", Punch}};
    for (const Label& label : event.labels)
        if (const ActionKind kind = kinds.value(label.text.toLower()); kind != None)
            return kind;
    return None;
}

} // namespace

ActionKind actionKindOf(const Event& event) {
    using enum ActionKind;
    if (event.type == EventType::Save)
        return Save;
    const bool isGain = event.type == EventType::Recovery;
    if (event.code.isEmpty() && !isGain)
        return None;
    const SharedWord* word = sharedWordNamed(event.code);
    if (event.source != Source::Provider)
        return word ? word->kind : None;
    if (word && word->kind != None)
        return word->kind == Interception && !isGain && isLabelledFailed(event) ? FailedInterception : word->kind;
    const QString code = event.code.toLower();
    if (code == u"challenge" || code == u"tackling game" || code == u"duel")
        return duelKindByLabels(event);
    if (code == u"ball touch")
        return isLabelledFailed(event) ? Miscontrol : Deflection;
    return isGain || code == u"goal keeper" ? gainKindByLabels(event) : None;
}

std::optional<bool> wonDuel(const Event& event) {
    using enum ActionKind;
    // Metrica lists the duel apart from the recovery and the loss that come of it, and those have no code.
    if (event.code.isEmpty())
        return std::nullopt;
    switch (actionKindOf(event)) {
    case Tackle: return true;
    case DribbledPast:
    case Dispossessed: return false;
    case TakeOn:
    case Aerial:
    case AttackingDuel:
    case DefendingDuel:
    case GroundDuel:
        if (hasLabel(event, {u"Won", u"Complete", u"Successful", u"Success to team"}))
            return true;
        if (isLabelledFailed(event) || hasLabel(event, {u"Lost", u"Aerial lost", u"Success to opposition"}))
            return false;
        return std::nullopt;
    default: return std::nullopt;
    }
}

bool losesBall(const Event& event) {
    using enum ActionKind;
    const ActionKind kind = actionKindOf(event);
    return event.type == EventType::Dispossession || kind == Dispossessed || kind == Miscontrol ||
           ((kind == TakeOn || kind == AttackingDuel) && wonDuel(event) == false);
}

QString sharedCodeOf(const Event& event) {
    if (event.source != Source::Provider || event.code.isEmpty())
        return event.code;
    const ActionKind kind = actionKindOf(event);
    const SharedWord* word = sharedWordNamed(event.code);
    if (kind != ActionKind::None && (!word || word->kind != kind))
        if (const auto* named = std::ranges::find(sharedWords, kind, &SharedWord::kind); named != std::end(sharedWords))
            word = named;
    return word && event.code != QLatin1String(word->code) ? QString(word->code) : event.code;
}

void useSharedWords(Event& event) {
    event.code = sharedCodeOf(event);
    if (event.type != EventType::Other)
        return;
    if (event.code == u"Ball lost" && hasLabel(event, {u"Theft"})) {
        event.type = EventType::Dispossession;
        event.code.clear();
    } else if (event.code == u"Dispossessed" || event.code == u"Miscontrol") {
        event.type = EventType::Dispossession;
    }
}

bool hasLabel(const Event& event, std::initializer_list<QStringView> texts) {
    return std::ranges::any_of(event.labels, [&](const Label& label) {
        return std::ranges::any_of(
            texts, [&](QStringView text) { return text.compare(label.text, Qt::CaseInsensitive) == 0; });
    });
}

bool isLabelledFailed(const Event& event) {
    return hasLabel(
        event, {u"Unsuccessful", u"Incomplete", u"Fail", u"Lost in play", u"Lost out", u"In play danger", u"No touch"});
}

} // namespace rondo
