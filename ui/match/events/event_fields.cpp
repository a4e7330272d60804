#include "ui/match/events/event_fields.h"

#include "base/format.h"
#include "base/tr.h"
#include "edit/event_edits.h"
#include "match/complete_events.h"
#include "match/counted_match.h"
#include "match/kick_off.h"
#include "match/names.h"

#include <QLocale>
#include <QRegularExpression>

namespace rondo {
namespace {

using Choices = std::vector<FieldChoice>;

Choices kindChoices(const MatchSetup& match, const Event& event) {
    Choices choices;
    const QString ownCode = event.goesByCode() ? event.code : QString();
    const auto add = [&](const QString& title, const Code& code) {
        const auto apply = [code](Event& edited) {
            retypeEvent(edited, code.type, code.name);
            if (code.outcome != Outcome::Unknown)
                setEventOutcome(edited, code.outcome);
            if (code.setPiece != SetPiece::None)
                edited.setPiece = code.setPiece;
        };
        choices.push_back({title, Team::None, event.type == code.type && ownCode == code.name, apply});
    };
    for (const auto& named : allNamed<EventType>())
        if (named.value != EventType::Other)
            add(titleOf(named.value), {.type = named.value});
    std::set<QString> names{{}};
    for (const Code& code : match.codes.codes)
        if (names.insert(code.name).second)
            add(codeTitle(code.name), code);
    if (std::ranges::none_of(choices, &FieldChoice::current))
        add(kindTitle(event), {.name = event.code, .type = event.type});
    return choices;
}

Choices playerChoices(const MatchSetup& match, const Event& event) {
    Choices choices;
    const auto add = [&](const QString& title, const PlayerKey& key) {
        choices.push_back(
            {title, key.team, event.playerKey() == key, [key](Event& edited) { setEventPlayer(edited, key); }});
    };
    add(Tr::tr("Nobody"), {});
    for (const Team team : {Team::Home, Team::Away}) {
        add(match.teamName(team), {team, {}});
        for (const Player& player : match.roster)
            if (player.key.team == team)
                add(match.playerName(player.key), player.key);
    }
    return choices;
}

Choices receiverChoices(const MatchSetup& match, const Event& event) {
    if (event.type != EventType::Pass && event.type != EventType::Substitution)
        return {};
    Choices choices;
    const auto add = [&](const QString& title, const PlayerKey& key) {
        choices.push_back({title, key.team, event.receiver == key.number, [key](Event& edited) {
                               if (key.number.isEmpty() || edited.team == key.team)
                                   setEventReceiver(edited, key.number);
                           }});
    };
    add(Tr::tr("Nobody"), {});
    for (const Player& player : match.roster)
        if (player.key.team == event.team && player.key.number != event.player)
            add(match.playerName(player.key), player.key);
    return choices;
}

Choices outcomeChoices(const Event& event) {
    Choices choices;
    for (const Outcome outcome : outcomesOf(event.type))
        choices.push_back({titleOf(outcome), Team::None, event.outcome == outcome,
                           [outcome](Event& edited) { setEventOutcome(edited, outcome); }});
    return choices;
}

Choices setPieceChoices(const Event& event) {
    Choices choices;
    if (canRestartPlay(event.type))
        for (const auto& named : allNamed<SetPiece>())
            choices.push_back(
                {titleOf(named.value), Team::None, event.setPiece == named.value, [kind = named.value](Event& edited) {
                     if (canRestartPlay(edited.type))
                         edited.setPiece = kind;
                 }});
    return choices;
}

QString sourceText(const Event& event) {
    if (event.review != Review::Pending)
        return titleOf(event.review);
    if (event.source == Source::Detected && event.confidence)
        return Tr::tr("Detected, %1").arg(formatPercent(*event.confidence));
    return titleOf(event.source);
}

QString descriptorsText(const Event& event, bool withGroups) {
    QStringList parts;
    if (event.cross)
        parts << Tr::tr("Cross");
    for (const Label& label : event.labels)
        parts << (withGroups && !label.group.isEmpty()
                      ? Tr::tr("%1: %2").arg(codeTitle(label.group), codeTitle(label.text))
                      : codeTitle(label.text));
    return parts.join(withGroups ? QStringLiteral("\n") : QStringLiteral(" · "));
}

} // namespace

QString fieldTitle(EventField field) {
    switch (field) {
    case EventField::Time: return Tr::tr("Time");
    case EventField::Kind: return Tr::tr("Event");
    case EventField::Player: return Tr::tr("Player");
    case EventField::Outcome: return Tr::tr("Outcome");
    case EventField::Descriptors: return Tr::tr("Descriptors");
    case EventField::Receiver: return Tr::tr("Receiver");
    case EventField::SetPiece: return Tr::tr("Set piece");
    case EventField::Source: return Tr::tr("Source");
    case EventField::Note: return Tr::tr("Note");
    }
    return {};
}

QString fieldText(const MatchSetup& match, const Event& event, EventField field) {
    switch (field) {
    case EventField::Time: return formatDuration(match.matchClock(event.at), 1);
    case EventField::Kind: return kindTitle(event);
    case EventField::Player:
        if (!event.player.isEmpty())
            return match.playerName(event.playerKey());
        return event.team == Team::None ? QString() : match.teamName(event.team);
    case EventField::Descriptors: return descriptorsText(event, false);
    case EventField::Outcome: return event.outcome == Outcome::Unknown ? QString() : titleOf(event.outcome);
    case EventField::Receiver:
        return event.receiver.isEmpty() ? QString() : match.playerName({event.team, event.receiver});
    case EventField::SetPiece: return event.setPiece == SetPiece::None ? QString() : titleOf(event.setPiece);
    case EventField::Source: return sourceText(event);
    case EventField::Note: return event.note;
    }
    return {};
}

QString eventSummary(const MatchSetup& match, const Event& event) {
    QStringList lines{kindTitle(event) + QStringLiteral(" · ") + clockText(match, event.at, 1)};
    if (event.type == EventType::Other && event.endTime)
        lines << Tr::tr("Lasts %1").arg(formatDuration(*event.endTime - event.at.time, 1));
    if (event.team != Team::None)
        lines << match.teamName(event.team);
    for (int index = int(EventField::Player); index < eventFieldCount; ++index) {
        const auto field = EventField(index);
        const QString text = fieldText(match, event, field);
        if (!text.isEmpty() && (field != EventField::Player || !event.player.isEmpty()))
            lines << (field == EventField::Descriptors ? descriptorsText(event, true)
                                                       : Tr::tr("%1: %2").arg(fieldTitle(field), text));
    }
    return lines.join('\n');
}

bool isBeforeKickOff(const MatchSetup& match, Moment moment) {
    return match.matchClock(moment) < stadiumKickOff(moment.period);
}

QString clockText(const MatchSetup& match, Moment moment, int decimals) {
    if (!isBeforeKickOff(match, moment))
        return match.formatMoment(moment, decimals);
    return Tr::tr("%1 before kick-off").arg(periodShortName(moment.period));
}

std::vector<FieldChoice> fieldChoices(const MatchSetup& match, const Event& event, EventField field) {
    if (event.source == Source::Measured)
        return {};
    switch (field) {
    case EventField::Kind: return kindChoices(match, event);
    case EventField::Player: return playerChoices(match, event);
    case EventField::Outcome: return outcomeChoices(event);
    case EventField::Receiver: return receiverChoices(match, event);
    case EventField::SetPiece: return setPieceChoices(event);
    default: return {};
    }
}

std::optional<Moment> parseClock(const MatchSetup& match, int period, const QString& text) {
    static const QRegularExpression clock(R"(^\s*(-?)(\d{1,4}):([0-5]?\d(?:[.,]\d+)?)\s*$)");
    const QRegularExpressionMatch parts = clock.match(text);
    if (!parts.hasMatch())
        return std::nullopt;
    const Micros size = fromSeconds(parts.captured(2).toInt() * 60 + parts.captured(3).replace(',', '.').toDouble());
    return Moment{period, (parts.captured(1).isEmpty() ? size : -size) - match.matchClock({period, 0})};
}

} // namespace rondo
