#include "match/code_meaning.h"

#include "base/tr.h"
#include "match/names.h"
#include "match/pad_items.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace rondo {
namespace {

/// In lower case, with one space around each word.
QString spacedWords(QString text) {
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return ' ' + text.replace(gap, " ").trimmed().toCaseFolded() + ' ';
}

QStringList wordsFor(Team team, const MatchSetup& match) {
    QStringList words{spacedWords(keyOf(team)), spacedWords(titleOf(team)), spacedWords(match.teamName(team))};
    words.removeAll("  ");
    return words;
}

Code codeFor(const Meaning& meaning) {
    return {.type = meaning.type, .outcome = meaning.outcome, .setPiece = meaning.setPiece};
}

} // namespace

std::vector<Meaning> allMeanings() {
    std::vector<Meaning> meanings{{}, {EventType::Shot}};
    for (const Outcome outcome : {Outcome::Goal, Outcome::Saved, Outcome::Blocked, Outcome::OffTarget})
        meanings.push_back({EventType::Shot, outcome});
    for (const auto& named : allNamed<SetPiece>().subspan(1))
        meanings.push_back(
            {.type = named.value == SetPiece::Penalty ? EventType::Shot : EventType::Pass, .setPiece = named.value});
    for (const auto& named : allNamed<EventType>())
        if (named.value != EventType::Shot && named.value != EventType::Other)
            meanings.push_back({named.value});
    return meanings;
}

QString meaningTitle(const Meaning& meaning) {
    if (meaning.type == EventType::Other)
        return Tr::tr("The club's own");
    const QString title = codeTitle(codeFor(meaning));
    const bool needsType = meaning.outcome != Outcome::Unknown && meaning.outcome != Outcome::Goal;
    return needsType ? Tr::tr("%1: %2").arg(titleOf(meaning.type), title) : title;
}

Meaning meaningOf(const Code& code) {
    return {code.type, code.outcome, code.setPiece};
}

void setMeaning(Code& code, const Meaning& meaning) {
    code.type = meaning.type;
    code.outcome = meaning.outcome;
    code.setPiece = meaning.setPiece;
    code.span = code.span && meaning.type == EventType::Other;
}

Meaning guessMeaning(const QString& name, const MatchSetup& match) {
    QString words = spacedWords(name);
    for (const Team team : {Team::Home, Team::Away})
        for (const QString& word : wordsFor(team, match))
            words.replace(word, " ");
    // All the rest must be the meaning, since "Goal kick press" is neither a goal nor a goal kick.
    static const QRegularExpression side(R"( (our|own(?! goal)|their|opp|opponents?|opposition|for|against)(?= ))");
    words.remove(side).remove(' ');
    for (const Meaning& meaning : allMeanings()) {
        const QString key = meaning.outcome != Outcome::Unknown  ? keyOf(meaning.outcome)
                            : meaning.setPiece != SetPiece::None ? keyOf(meaning.setPiece)
                                                                 : keyOf(meaning.type);
        for (const QString& title : {key, codeTitle(codeFor(meaning))}) {
            const QString word = spacedWords(title).remove(' ');
            if (QStringList{word, word + 's', word + "es", word + "kick", "shot" + word}.contains(words))
                return meaning;
        }
    }
    return {};
}

Team guessTeam(const QString& name, const MatchSetup& match) {
    const auto mentions = [&, words = spacedWords(name)](Team team) {
        return std::ranges::any_of(wordsFor(team, match), [&](const QString& word) { return words.contains(word); });
    };
    return mentions(Team::Home) == mentions(Team::Away) ? Team::None : mentions(Team::Home) ? Team::Home : Team::Away;
}

bool isImportedSpan(const Event& event) {
    return event.type == EventType::Other && event.source == Source::Labelled && !event.providerId.isEmpty() &&
           event.endTime && !event.code.isEmpty();
}

void recodeEvent(Event& event, const Code& before, const Code& after, SportscodeExtras& extras) {
    const bool wasImportedSpan = isImportedSpan(event);
    const QString oldKey = SportscodeExtras::instanceKey(event);
    std::optional<Micros> length;
    if (extras.lengths.contains(oldKey))
        length = extras.lengths.take(oldKey);
    event.code = after.name;
    if (after.team != Team::None && after.team != event.team &&
        (event.team == Team::None || before.team != after.team)) {
        event.team = after.team;
        event.player.clear();
        event.receiver.clear();
    }
    if (meaningOf(before) != meaningOf(after)) {
        if (wasImportedSpan) {
            length = *event.endTime - event.at.time;
            event.at.time += after.lead;
        }
        if (event.type != after.type) {
            event.type = after.type;
            event.endTime.reset();
            event.receiver.clear();
            event.outcome = Outcome::Unknown;
            event.setPiece = SetPiece::None;
            event.cross = false;
        }
        if (before.outcome != after.outcome)
            event.outcome = after.outcome;
        if (before.setPiece != after.setPiece)
            event.setPiece = after.setPiece;
        if (after.type == EventType::Other && length) {
            event.at.time -= before.lead;
            event.endTime = event.at.time + *std::exchange(length, std::nullopt);
        }
    }
    if (length)
        extras.lengths[SportscodeExtras::instanceKey(event)] = *length;
}

void recodeImportedSpans(std::vector<Event>& events, const CodeLayout& layout, SportscodeExtras& extras) {
    QMultiHash<QString, const Code*> named;
    for (const Code& code : layout.codes)
        named.insert(code.name, &code);
    for (Event& event : events) {
        if (!isImportedSpan(event) || !named.contains(event.code))
            continue;
        Code after = *named.value(event.code);
        if (named.count(event.code) > 1 || event.team != Team::None)
            after.team = Team::None;
        recodeEvent(event, {.name = event.code}, after, extras);
    }
}

void dropOutdatedCode(Event& event, const CodeLayout& layout) {
    if (event.type == EventType::Other || !event.goesByCode())
        return;
    const Code* code = layout.find(event);
    if ((!code || code->name != event.code) && std::ranges::count(layout.codes, event.code, &Code::name) > 0)
        event.code.clear();
}

} // namespace rondo
