#include "ui/window/scoreboard.h"

#include "base/format.h"
#include "match/goals.h"
#include "match/unreviewed.h"
#include "render/palette.h"
#include "ui/common/team_name.h"

#include <QPainter>

namespace rondo {

Scoreboard::Scoreboard(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumWidth(160);
    workspace.onChange(playParts, this, &Scoreboard::refresh);
}

void Scoreboard::refresh() {
    const CountedMatch& match = workspace_.match();
    const Score& score = match.score;
    score_ = match.scoreIsKnown ? formatScore(score.goals) : unknownText();
    QStringList remarks;
    if (match.simulated)
        remarks << tr("Simulated");
    if (score.shootOut != Score().shootOut)
        remarks << tr("%1 on penalties").arg(formatScore(score.shootOut));
    if (std::ranges::any_of(match.counted, [](const Event* event) {
            return scoringTeam(*event) != Team::None && isUnreviewed(*event);
        }))
        remarks << tr("Detected goals");
    remark_ = remarks.join(QStringLiteral(" · "));
    setAccessibleName(QStringList{match.teamName(Team::Home), score_, match.teamName(Team::Away)}.join(' '));
    update();
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/) {
    if (!workspace_.hasMatch())
        return;
    const Palette& colours = Palette::of(palette());
    const TeamColours teams = teamColours(workspace_.match(), colours);
    constexpr int gap = 12;
    const QFont scoreFont = rondoFont(17, QFont::Bold);
    const QFont nameFont = rondoFont(14, QFont::DemiBold);
    const QFontMetrics metrics(nameFont);
    const int reach = QFontMetrics(scoreFont).horizontalAdvance(score_) / 2 + gap; // from the middle to a name
    const auto needs = [&](Team team) {
        return reach + metrics.horizontalAdvance(workspace_.match().teamName(team)) + 1;
    };
    // In the middle of the window where the names allow it, so that it keeps its place when a job comes and goes.
    const int middle =
        needs(Team::Home) + needs(Team::Away) > width()
            ? width() / 2
            : std::clamp(parentWidget()->width() / 2 - x(), needs(Team::Home), width() - needs(Team::Away));
    const QRect centred = rect().translated(middle - width() / 2, 0);
    const QRect line = centred.adjusted(0, 0, 0, remark_.isEmpty() ? 0 : -12);
    QPainter painter(this);
    painter.setFont(rondoFont(10, QFont::Medium));
    painter.setPen(colours.warning);
    painter.drawText(centred.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, remark_);
    painter.setFont(scoreFont);
    painter.setPen(colours.text);
    painter.drawText(line, Qt::AlignCenter, score_);
    painter.setFont(nameFont);
    for (const Team team : {Team::Home, Team::Away}) {
        const bool isHome = team == Team::Home;
        const int room = (isHome ? middle : width() - middle) - reach;
        painter.setPen(teams.of(team));
        painter.drawText(QRect(isHome ? 0 : middle + reach, 0, room, line.height()),
                         Qt::AlignVCenter | (isHome ? Qt::AlignRight : Qt::AlignLeft),
                         fittedTeamName(workspace_.match(), team, metrics, room));
    }
}

} // namespace rondo
