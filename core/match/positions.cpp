#include "match/positions.h"

#include <QHash>

namespace rondo {
namespace {

/// The English abbreviations come first in each list, and the DFL's German ones after them.
QHash<QString, Position> positionAbbreviations() {
    QHash<QString, Position> positions;
    const auto add = [&](Position position, const QString& words) {
        for (const QString& word : words.split(' '))
            positions.insert(word, position);
    };
    add(Position::Goalkeeper, "G GK TW");
    add(Position::Defender, "D DF DEF CB LCB RCB MCB LB RB FB WB LWB RWB SW IV IVL IVR IVZ LV RV");
    add(Position::Midfielder, "M MF MD MID DM CDM LDM RDM DMF LDMF RDMF CM LCM RCM CMF LCMF RCMF LM RM AM CAM LAM RAM "
                              "AMF LAMF RAMF DML DMR DMZ DLM DRM HL HR MZ OLM ORM OHL OHR ZD ZO");
    add(Position::Forward, "A F FW FWD CF LCF RCF LF RF ST SS LW RW LWF RWF LA RA STL STR STZ HST");
    return positions;
}

} // namespace

template <>
std::span<const Named<Position>> allNamed() {
    static constexpr Named<Position> names[] = {
        {Position::Unknown, "", QT_TRANSLATE_NOOP("Names", "Unknown")},
        {Position::Goalkeeper, "goalkeeper", QT_TRANSLATE_NOOP("Names", "Goalkeeper")},
        {Position::Defender, "defender", QT_TRANSLATE_NOOP("Names", "Defender")},
        {Position::Midfielder, "midfielder", QT_TRANSLATE_NOOP("Names", "Midfielder")},
        {Position::Forward, "forward", QT_TRANSLATE_NOOP("Names", "Attacker")},
    };
    return names;
}

Position positionNamed(const QString& words) {
    const auto has = [&](QStringView part) { return words.contains(part, Qt::CaseInsensitive); };
    // The order settles "Defensive Midfield", "Attacking Midfield" and "Wing Back".
    if (has(u"keeper"))
        return Position::Goalkeeper;
    if (has(u"midfield"))
        return Position::Midfielder;
    if (has(u"back") || has(u"defen"))
        return Position::Defender;
    if (has(u"forward") || has(u"wing") || has(u"striker") || has(u"attack"))
        return Position::Forward;
    static const QHash<QString, Position> abbreviations = positionAbbreviations();
    // Wyscout adds the size of the line, as in "LCB3".
    return abbreviations.value(words.toUpper().removeIf([](QChar character) { return !character.isLetter(); }));
}

Position positionOf(const Player& player) {
    return player.goalkeeper ? Position::Goalkeeper : positionNamed(player.position);
}

} // namespace rondo
