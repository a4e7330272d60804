#include "ui/common/team_name.h"

#include <QFontMetrics>

namespace rondo {

QString fittedTeamName(const MatchSetup& match, Team team, const QFontMetrics& metrics, int width) {
    constexpr qsizetype shortestWord = 4; // leaves out "FC", "1." and "of"
    QString name = match.teamName(team);
    if (metrics.horizontalAdvance(name) <= width)
        return name;
    const QStringList taken = match.teamName(opponentOf(team)).split(' ');
    QString best;
    for (const QString& word : name.split(' '))
        if (word.size() >= std::max(shortestWord, best.size()) && word.front().isLetter() && !taken.contains(word) &&
            metrics.horizontalAdvance(word) <= width)
            best = word;
    return best.isEmpty() ? metrics.elidedText(name, Qt::ElideRight, width) : best;
}

} // namespace rondo
