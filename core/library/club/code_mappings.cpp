#include "library/club/code_mappings.h"

#include "base/error.h"
#include "base/fingerprint.h"
#include "library/club/club_store.h"
#include "library/club/usual_layout.h"
#include "match/names.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace rondo {
namespace {

const QString mappingsKey = "code-mappings";

QString statedTeamName(const MatchSetup& match, Team team) {
    return team == Team::None ? QString() : match.teams[std::size_t(team)].name.simplified().toCaseFolded();
}

Team rememberedTeam(const QJsonObject& stored, const MatchSetup& match) {
    const QString name = stored["teamName"].toString();
    const QString opponent = stored["opponentName"].toString();
    for (const Team team : {Team::Home, Team::Away})
        if (!name.isEmpty() && name == statedTeamName(match, team))
            return team;
    for (const Team team : {Team::Home, Team::Away})
        if (!opponent.isEmpty() && opponent == statedTeamName(match, team))
            return opponentOf(team);
    const bool cannotCompare = (name + opponent).isEmpty() || (match.teams[0].name + match.teams[1].name).isEmpty();
    return cannotCompare ? fromKey<Team>(stored["team"].toString()).value_or(Team::None) : Team::None;
}

CodeMapping rememberedMapping(const QString& name, const QJsonObject& stored, const MatchSetup& match) {
    // "Home shots" is the home team's, whoever that was last time.
    const Team named = stored["team"].toString().isEmpty() ? Team::None : guessTeam(name, match);
    return {name,
            {fromKey<EventType>(stored["type"].toString()).value_or(EventType::Other),
             fromKey<Outcome>(stored["outcome"].toString()).value_or(Outcome::Unknown),
             fromKey<SetPiece>(stored["setPiece"].toString()).value_or(SetPiece::None)},
            named != Team::None ? named : rememberedTeam(stored, match)};
}

std::map<QString, std::vector<Micros>> importedLengths(const Match& match) {
    std::map<QString, std::vector<Micros>> lengths;
    for (const Event& event : match.events)
        if (isImportedSpan(event))
            lengths[event.code].push_back(*event.endTime - event.at.time);
    return lengths;
}

} // namespace

ImportedCodes importedCodesOf(const Match& match, const ClubStore& club) {
    const std::map<QString, std::vector<Micros>> lengths = importedLengths(match);
    const QJsonObject stored = lengths.empty() ? QJsonObject() : club.read(mappingsKey).toObject();
    ImportedCodes codes;
    for (const Code& code : match.codes.codes) {
        // The layout has its own say on a code that has a meaning or a team.
        if (!lengths.contains(code.name) || code.type != EventType::Other || code.team != Team::None)
            continue;
        if (stored.contains(code.name))
            codes.remembered.push_back(rememberedMapping(code.name, stored[code.name].toObject(), match));
        else
            codes.unknown.push_back({code.name, guessMeaning(code.name, match), guessTeam(code.name, match)});
    }
    return codes;
}

void rememberMappings(ClubStore& club, const CodeMappings& mappings, const MatchSetup& match) {
    if (mappings.empty())
        return;
    club.update(mappingsKey, [&](QJsonValue& value) {
        QJsonObject stored = value.toObject();
        for (const CodeMapping& mapping : mappings)
            stored[mapping.name] = QJsonObject{{"type", keyOf(mapping.meaning.type)},
                                               {"outcome", keyOf(mapping.meaning.outcome)},
                                               {"setPiece", keyOf(mapping.meaning.setPiece)},
                                               {"team", keyOf(mapping.team)},
                                               {"teamName", statedTeamName(match, mapping.team)},
                                               {"opponentName", statedTeamName(match, opponentOf(mapping.team))}};
        value = stored;
    });
}

void applyMappings(Match& match, const CodeMappings& mappings) {
    std::map<QString, std::vector<Micros>> lengths = importedLengths(match);
    for (const CodeMapping& mapping : mappings) {
        const auto code = std::ranges::find(match.codes.codes, mapping.name, &Code::name);
        std::vector<Micros>& own = lengths[mapping.name];
        if (code == match.codes.codes.end() || own.empty())
            continue;
        setMeaning(*code, mapping.meaning);
        code->team = mapping.team;
        if (mapping.meaning.type != EventType::Other) {
            constexpr Micros step = oneSecond / 10; // as the layout's editor shows them
            std::ranges::sort(own);
            const Micros steps = std::max<Micros>(0, own[own.size() / 2]) / step;
            code->lead = steps * 2 / 3 * step;
            code->lag = steps * step - code->lead;
        }
    }
    recodeImportedSpans(match.events, match.codes, match.sportscode);
}

void applyClubCodes(Match& match) {
    if (std::ranges::none_of(match.events, isImportedSpan))
        return;
    adoptUsualLayout(match);
    try {
        applyMappings(match, importedCodesOf(match, ClubStore()).remembered);
    } catch (const Error& error) {
        match.warnings.push_back({error.message()});
    }
    match.orderEvents();
}

QString clubCodesState() {
    try {
        return digestOf(usualLayoutText() + QJsonDocument(ClubStore().read(mappingsKey).toObject()).toJson());
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace rondo
