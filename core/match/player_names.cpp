#include "match/player_names.h"

#include "base/tr.h"

#include <algorithm>

namespace rondo {

QString markText(const MatchSetup& match, const PlayerKey& player) {
    const Player* known = player.number.size() > 2 ? match.findPlayer(player) : nullptr;
    if (!known || known->name.trimmed().isEmpty())
        return player.number.right(2);
    const QStringList words = known->name.simplified().split(' ');
    return words.size() == 1 ? words.front().left(2) : words.front().left(1) + words.back().left(1);
}

QString shortPlayerName(const MatchSetup& match, const PlayerKey& player) {
    const Player* known = match.findPlayer(player);
    const QStringList words = known ? known->name.split(' ', Qt::SkipEmptyParts) : QStringList();
    if (words.isEmpty() && player.number.size() > 6) // ids differ at their end
        return QChar(0x2026) + player.number.right(4);
    if (words.size() < 2 || !words.back().front().isLetter())
        return match.playerName(player);
    qsizetype first = words.size() - 1;
    // Words such as "van" and "dos" belong to the surname, and some are written with a capital.
    static const QStringList particles{"Da", "De", "Del", "Di", "Dos", "El", "La", "Le", "Van", "Von"};
    while (first > 1 && (words[first - 1].front().isLower() || particles.contains(words[first - 1])))
        --first;
    if (words[first].size() == 1 && first > 1) // "i", "y" and "e" join two surnames
        --first;
    const QString surname = words.mid(first).join(' ');
    if (player.number.size() <= 2)
        return player.number + ' ' + surname;
    // With no shirt number, only the first name tells two teammates of one surname apart.
    const bool hasNamesake = std::ranges::any_of(match.roster, [&](const Player& other) {
        return other.key.team == player.team && other.key != player && other.name.endsWith(' ' + surname);
    });
    return hasNamesake ? words.front() + ' ' + surname : surname;
}

QString calledName(const MatchSetup& match, const PlayerKey& player) {
    const QString name = shortPlayerName(match, player);
    return name == player.number ? Tr::tr("No. %1").arg(name) : name;
}

QString personOf(const MatchSetup& match, const PlayerKey& player) {
    const Player* known = match.findPlayer(player);
    return known && !known->name.isEmpty() ? known->name : match.playerName(player);
}

} // namespace rondo
