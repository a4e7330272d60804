#include "library/season_figures.h"

#include "analysis/match_analysis.h"
#include "io/project/project_file.h"

#include <QDataStream>

namespace rondo {
namespace {

QByteArray encodeFigures(const MatchFigures& figures) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << figures.teams[0].packed() << figures.teams[1].packed();
    for (const auto& [player, tally] : figures.players)
        stream << player.team << player.number << tally.packed();
    return bytes;
}

MatchFigures decodeFigures(const QByteArray& bytes) {
    MatchFigures figures;
    QDataStream stream(bytes);
    QByteArray packed;
    for (Tally& team : figures.teams) {
        stream >> packed;
        team.addPacked(packed);
    }
    while (!stream.atEnd()) {
        PlayerKey player;
        stream >> player.team >> player.number;
        stream >> packed;
        figures.players[player].addPacked(packed);
    }
    return figures;
}

} // namespace

SeasonFigures seasonFigures(const SeasonSource& source, const QString& xgModelPath, const SeasonFilter& filter,
                            const Progress& progress) {
    const XgModelPtr model = XgModel::load(xgModelPath);
    const auto extract = [&](const CountedPtr& match) {
        const std::optional<Filter> chosen = filter.of(*match);
        return encodeFigures(chosen ? MatchFigures(analyse(match, model)->facts, *chosen) : MatchFigures());
    };
    // The cache holds one result of a kind for each match, and a passing question should not displace the totals.
    const QString kind = filter.settings.isEmpty() ? "figures" : "filtered-figures";
    Season season = readSeason(source, {kind, extract, {xgModelPath}, filter.settings}, progress);
    std::stable_partition(
        season.matches.begin() + (source.open ? 1 : 0), season.matches.end(),
        [](const SeasonMatch& match) { return match.paths.size() == 1 && isProjectFile(match.paths[0]); });
    SeasonFigures figures{{}, season.failures, season.repeats};
    for (SeasonMatch& match : season.matches)
        figures.matches.push_back({std::move(match.setup), match.name, decodeFigures(match.extracted)});
    return figures;
}

} // namespace rondo
