#include "io/read/mapping/mapping_trial.h"

#include "base/tr.h"
#include "io/read/input/find_files.h"
#include "io/read/mapping/mapped_table.h"
#include "io/read/mapping/table_survey.h"

namespace rondo {
namespace {

void shareOutGroups(const QStringList& groups, ColumnMapping& mapping) {
    using Side = ColumnMapping::Side;
    if (mapping.unit == ColumnMapping::Unit::Degrees && mapping.team.isEmpty())
        for (const QString& player : groups)
            mapping.sides.try_emplace(player,
                                      player.compare("ball", Qt::CaseInsensitive) == 0 ? Side::Ball : Side::Home);
    const auto taken = [&](Side side) {
        return std::ranges::any_of(groups, [&](const QString& group) { return mapping.sideOf(group) == side; });
    };
    const bool hasHome = taken(Side::Home);
    const bool hasAway = taken(Side::Away);
    QStringList open = groups;
    open.removeIf([&](const QString& group) { return mapping.sideOf(group).has_value(); });
    if (!taken(Side::Ball) && open.removeOne(QString()))
        mapping.sides[QString()] = Side::Ball;
    for (qsizetype index = 0; index < open.size(); ++index) {
        const bool home = !hasHome && (hasAway || 2 * index < open.size());
        mapping.sides[open[index]] = home ? Side::Home : hasAway ? Side::Ignored : Side::Away;
    }
}

} // namespace

InputFile tableIn(const QString& path, const Progress& progress) {
    for (const InputFile& file : findInputFiles({path}, progress))
        if (anyTableHeader(file))
            return file;
    throw Error::inFile(path, Tr::tr("this is no table with a row of titles above its numbers"));
}

MappingTrial tryMapping(const InputFile& table, ColumnMapping mapping, const Progress& progress,
                        const QStringList& otherPaths) {
    MappingTrial trial;
    try {
        InputFiles tables{table};
        if (mapping.unit == ColumnMapping::Unit::Degrees && !otherPaths.isEmpty())
            for (const InputFile& other : findInputFiles(otherPaths, progress.silent()))
                if (other.name() != table.name() && fitsMapping(other, mapping))
                    tables.push_back(other);
        QStringList groups;
        const double share = 0.4 / double(tables.size());
        for (double done = 0; const InputFile& file : tables) {
            groups += groupsIn(file, mapping, progress.part(done, done + share));
            done += share;
        }
        groups.removeDuplicates();
        shareOutGroups(groups, mapping);
        for (const QString& group : groups)
            trial.sides.emplace_back(group, mapping.sideOf(group).value());
        trial.match = std::make_shared<Match>(readMatchFiles(tables, {.mapping = mapping}, progress.part(0.4, 1)));
    } catch (const Error& error) {
        trial.problem = error.message();
    }
    return trial;
}

} // namespace rondo
