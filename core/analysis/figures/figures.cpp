#include "analysis/figures/figures.h"

#include "match/pitch_zones.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace rondo {
namespace {

enum class FigureKind : std::uint8_t { Count, Measure, Share, Peak };

struct FigureInfo {
    FigureKind kind;
    int decimals;
    const char* title;
    const char* heading;
    const char* help;
};

constexpr std::array<FigureInfo, figureCount> figureInfos{{
    {FigureKind::Measure, 0, QT_TRANSLATE_NOOP("Figures", "Minutes played"), QT_TRANSLATE_NOOP("Figures", "Min"),
     QT_TRANSLATE_NOOP("Figures", "Minutes on the pitch, with added time.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Goals"), QT_TRANSLATE_NOOP("Figures", "Goals"),
     QT_TRANSLATE_NOOP("Figures", "Goals scored. A team's include the opponents' own goals.")},
    {FigureKind::Count, 2, QT_TRANSLATE_NOOP("Figures", "Expected goals (xG)"), QT_TRANSLATE_NOOP("Figures", "xG"),
     QT_TRANSLATE_NOOP("Figures", "The sum of each shot's chance of scoring.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Shots"), QT_TRANSLATE_NOOP("Figures", "Shots"),
     QT_TRANSLATE_NOOP("Figures", "All attempts, without the shoot-out.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Shots on target"), QT_TRANSLATE_NOOP("Figures", "On target"),
     QT_TRANSLATE_NOOP("Figures", "Shots that were scored or saved.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Key passes"), QT_TRANSLATE_NOOP("Figures", "Key passes"),
     QT_TRANSLATE_NOOP("Figures", "Complete passes whose receiver went on to shoot.")},
    {FigureKind::Count, 2, QT_TRANSLATE_NOOP("Figures", "Expected assists (xA)"), QT_TRANSLATE_NOOP("Figures", "xA"),
     QT_TRANSLATE_NOOP("Figures", "The xG of the shots that key passes set up.")},
    {FigureKind::Share, 0, QT_TRANSLATE_NOOP("Figures", "Possession"), QT_TRANSLATE_NOOP("Figures", "Possession"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time on the ball, from each touch to the next.")},
    {FigureKind::Share, 0, QT_TRANSLATE_NOOP("Figures", "Territory"), QT_TRANSLATE_NOOP("Figures", "Territory"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time that either team had the ball in the other's half.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Passes"), QT_TRANSLATE_NOOP("Figures", "Passes"),
     QT_TRANSLATE_NOOP("Figures", "All attempts, with crosses and set pieces.")},
    {FigureKind::Share, 0, QT_TRANSLATE_NOOP("Figures", "Pass accuracy"), QT_TRANSLATE_NOOP("Figures", "Pass %"),
     QT_TRANSLATE_NOOP("Figures", "Share of the passes with a known outcome that reached a teammate.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Progressive passes"),
     QT_TRANSLATE_NOOP("Figures", "Prog. passes"),
     QT_TRANSLATE_NOOP("Figures",
                       "Complete open-play passes that cut the distance to goal by a quarter, and by 5 m or more.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Passes into the final third"),
     QT_TRANSLATE_NOOP("Figures", "Final third"),
     QT_TRANSLATE_NOOP("Figures", "Complete passes from outside the final third into it.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Passes into the box"),
     QT_TRANSLATE_NOOP("Figures", "Into box"),
     QT_TRANSLATE_NOOP("Figures", "Complete open-play passes from outside the penalty area into it.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Crosses"), QT_TRANSLATE_NOOP("Figures", "Crosses"),
     QT_TRANSLATE_NOOP("Figures", "Passes marked as crosses.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Passes under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Passes played with an opponent within 3 m.")},
    {FigureKind::Share, 0, QT_TRANSLATE_NOOP("Figures", "Accuracy under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Pressed pass %"),
     QT_TRANSLATE_NOOP("Figures", "Share of the passes under pressure that reached a teammate.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Opponents bypassed"), QT_TRANSLATE_NOOP("Figures", "Bypassed"),
     QT_TRANSLATE_NOOP("Figures",
                       "Opponents who were nearer their goal than the ball before a complete pass, and not after it.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Recoveries"), QT_TRANSLATE_NOOP("Figures", "Won ball"),
     QT_TRANSLATE_NOOP("Figures", "Times that the ball was won or picked up.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "High recoveries"), QT_TRANSLATE_NOOP("Figures", "Won high"),
     QT_TRANSLATE_NOOP("Figures", "Recoveries in the opponents' half.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Clearances"), QT_TRANSLATE_NOOP("Figures", "Cleared"),
     QT_TRANSLATE_NOOP("Figures", "Balls played away from danger.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Saves"), QT_TRANSLATE_NOOP("Figures", "Saves"),
     QT_TRANSLATE_NOOP("Figures", "Shots that the goalkeeper stopped.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Corners"), QT_TRANSLATE_NOOP("Figures", "Corners"),
     QT_TRANSLATE_NOOP("Figures", "Corner kicks taken.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Fouls"), QT_TRANSLATE_NOOP("Figures", "Fouls"),
     QT_TRANSLATE_NOOP("Figures", "Fouls committed.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Offsides"), QT_TRANSLATE_NOOP("Figures", "Offside"),
     QT_TRANSLATE_NOOP("Figures", "Times caught offside.")},
    {FigureKind::Count, 0, QT_TRANSLATE_NOOP("Figures", "Cards"), QT_TRANSLATE_NOOP("Figures", "Cards"),
     QT_TRANSLATE_NOOP("Figures", "Yellow and red cards.")},
    {FigureKind::Measure, 1, QT_TRANSLATE_NOOP("Figures", "Distance (km)"), QT_TRANSLATE_NOOP("Figures", "km"),
     QT_TRANSLATE_NOOP("Figures", "Distance covered while tracked.")},
    {FigureKind::Measure, 0, QT_TRANSLATE_NOOP("Figures", "High-speed running (m)"),
     QT_TRANSLATE_NOOP("Figures", "High speed m"), QT_TRANSLATE_NOOP("Figures", "Distance covered above 19.8 km/h.")},
    {FigureKind::Measure, 0, QT_TRANSLATE_NOOP("Figures", "Sprints"), QT_TRANSLATE_NOOP("Figures", "Sprints"),
     QT_TRANSLATE_NOOP("Figures", "Runs with at least 0.6 s above 25.2 km/h.")},
    {FigureKind::Peak, 1, QT_TRANSLATE_NOOP("Figures", "Top speed (km/h)"), QT_TRANSLATE_NOOP("Figures", "Top km/h"),
     QT_TRANSLATE_NOOP("Figures", "The highest speed that was held for 0.4 s.")},
}};

const FigureInfo& infoOf(Figure figure) {
    return figureInfos[std::size_t(figure)];
}

/// Calls `add(figure, amount)` for each figure that the pass bears on.
void countPass(const Event& pass, const EventFacts& facts, const Pitch& pitch, const auto& add) {
    const bool complete = pass.outcome == Outcome::Complete;
    const bool pressed = facts.nearestOpponent <= pressingDistance;
    add(Figure::Passes, 1);
    add(Figure::Crosses, pass.cross);
    add(Figure::KeyPasses, facts.setsUpShot);
    add(Figure::XgAssisted, facts.xgAssisted);
    add(Figure::Bypassed, facts.bypassed);
    add(Figure::Pressed, pressed);
    if (pass.outcome != Outcome::Unknown) {
        add(Figure::PassAccuracy, complete);
        if (pressed)
            add(Figure::PressedAccuracy, complete);
    }
    if (!complete || !facts.from.known() || !facts.to.known())
        return;
    const double before = distance(facts.from, pitch.goal(1));
    const double gain = before - distance(facts.to, pitch.goal(1));
    const bool openPlay = pass.setPiece == SetPiece::None;
    add(Figure::Progressive, openPlay && gain >= std::max(5.0, before / 4));
    add(Figure::IntoFinalThird, facts.from.x < pitch.length / 6 && facts.to.x >= pitch.length / 6);
    add(Figure::IntoBox, openPlay && !inRightPenaltyArea(facts.from, pitch) && inRightPenaltyArea(facts.to, pitch));
}

void countEvent(const MatchFacts& match, const Event& event, const auto& add) {
    const EventFacts& facts = match.of(event);
    add(Figure::Corners, event.setPiece == SetPiece::Corner);
    switch (event.type) {
    case EventType::Pass: countPass(event, facts, match.match().pitch, add); break;
    case EventType::Shot:
        add(Figure::Shots, 1);
        add(Figure::Goals, event.isGoal());
        add(Figure::OnTarget, match.showsShotOutcomes() && (event.isGoal() || event.outcome == Outcome::Saved));
        add(Figure::Xg, facts.xg);
        break;
    case EventType::Recovery:
        add(Figure::Recoveries, !facts.fetchesDeadBall);
        add(Figure::HighRecoveries, !facts.fetchesDeadBall && facts.from.x > 0);
        break;
    case EventType::Clearance: add(Figure::Clearances, 1); break;
    case EventType::Save: add(Figure::Saves, 1); break;
    case EventType::Foul: add(Figure::Fouls, 1); break;
    case EventType::Offside: add(Figure::Offsides, 1); break;
    case EventType::Card: add(Figure::Cards, 1); break;
    default: break;
    }
}

} // namespace

std::vector<Figure> allFigures() {
    std::vector<Figure> figures;
    for (std::size_t index = 0; index < figureCount; ++index)
        figures.push_back(Figure(index));
    return figures;
}

QString figureTitle(Figure figure) {
    return QCoreApplication::translate("Figures", infoOf(figure).title);
}

QString figureHeading(Figure figure) {
    return QCoreApplication::translate("Figures", infoOf(figure).heading);
}

QString figureHelp(Figure figure) {
    return QCoreApplication::translate("Figures", infoOf(figure).help);
}

QString formatFigure(Figure figure, double value, int extraDecimals) {
    if (std::isnan(value))
        return QStringLiteral("–");
    const QLocale locale;
    if (infoOf(figure).kind == FigureKind::Share)
        return locale.toString(value * 100, 'f', extraDecimals) + locale.percent();
    return locale.toString(value, 'f', infoOf(figure).decimals + extraDecimals);
}

bool growsWithTime(Figure figure) {
    return infoOf(figure).kind == FigureKind::Count || infoOf(figure).kind == FigureKind::Measure;
}

bool needsTracking(Figure figure) {
    return figure >= Figure::Distance || (figure >= Figure::Pressed && figure <= Figure::Bypassed);
}

void Tally::add(const MatchFacts& facts, const Event& event) {
    countEvent(facts, event, [this](Figure figure, double amount) { add(figure, amount); });
}

void Tally::add(const Tally& other) {
    for (std::size_t index = 0; index < figureCount; ++index)
        add(Figure(index), other.amounts_[index], other.bases_[index]);
}

void Tally::add(Figure figure, double amount, double outOf) {
    if (std::isnan(amount))
        return;
    double& sum = amounts_[std::size_t(figure)];
    sum = infoOf(figure).kind == FigureKind::Peak ? std::max(sum, amount) : sum + amount;
    bases_[std::size_t(figure)] += outOf;
}

double Tally::value(Figure figure) const {
    const FigureKind kind = infoOf(figure).kind;
    const double base = bases_[std::size_t(figure)];
    if (kind != FigureKind::Count && base == 0)
        return unknownValue;
    return kind == FigureKind::Share ? amount(figure) / base : amount(figure);
}

EventList eventsBehind(Figure figure, const MatchFacts& facts, const EventList& events) {
    return eventsWhere(events, [&](const Event& event) {
        const EventFacts& own = facts.of(event);
        bool counts =
            own.secondsOnBall > 0 && (figure == Figure::Possession || (figure == Figure::Territory && own.from.x > 0));
        countEvent(facts, event, [&](Figure counted, double amount) {
            counts |= counted == figure && (amount > 0 || infoOf(figure).kind == FigureKind::Share);
        });
        return counts;
    });
}

} // namespace rondo
