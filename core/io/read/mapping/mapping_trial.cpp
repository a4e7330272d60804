#include "io/read/mapping/mapping_trial.h"

#include "base/tr.h"
#include "io/read/input/find_files.h"
#include "io/read/mapping/mapped_table.h"
#include "io/read/mapping/table_survey.h"

namespace rondo {
namespace {

void shareOutGroups(const QStringList& groups, ColumnMapping& mapping) {
    using Side = ColumnMapping::Side;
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

MappingTrial tryMapping(const InputFile& table, ColumnMapping mapping, const Progress& progress) {
    MappingTrial trial;
    try {
        const QStringList groups = groupsIn(table, mapping, progress.part(0, 0.4));
        shareOutGroups(groups, mapping);
        for (const QString& group : groups)
            trial.sides.emplace_back(group, mapping.sideOf(group).value());
        trial.match = std::make_shared<Match>(readMatchFiles({table}, {.mapping = mapping}, progress.part(0.4, 1)));
    } catch (const Error& error) {
        trial.problem = error.message();
    }
    return trial;
}

} // namespace rondo
