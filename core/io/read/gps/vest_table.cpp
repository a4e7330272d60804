#include "io/read/gps/vest_table.h"

#include "base/tr.h"
#include "io/read/gps/vest_clock.h"
#include "io/read/gps/vest_names.h"
#include "io/read/mapping/mapped_table.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tables/club_names.h"
#include "io/read/tracking/read_frames.h"

#include <QRegularExpression>

namespace rondo {
namespace {

using VestSide = ColumnMapping::Side;

struct VestColumns {
    VestColumns(const TableHeader& header, const ColumnMapping& mapping)
        : period(columnTitled(header, mapping.period)), team(columnTitled(header, mapping.team)),
          player(columnTitled(header, mapping.player)), longitude(columnTitled(header, mapping.x)),
          latitude(columnTitled(header, mapping.y)),
          name(int(header.keys.indexOf(QRegularExpression("(player|athlete)_?(display_?)?name|name")))),
          satellites(int(header.keys.indexOf(QRegularExpression("(n|no|num|number)?_?(of_)?sat(ellite)?s")))) {
        if (namesLatitude(mapping.x) && namesLongitude(mapping.y))
            std::swap(longitude, latitude);
    }

    int period, team, player, longitude, latitude, name, satellites;
};

/// Receivers without a fix write nothing, dashes, (0, 0), or numbers that are no degrees.
Point degreesIn(const Row& row, const VestColumns& columns) {
    const auto number = [&](int column) {
        return row.cell(column).starts_with("--") ? unknownValue : row.number(column);
    };
    const Point place{number(columns.longitude), number(columns.latitude)};
    return std::abs(place.x) <= 180 && std::abs(place.y) <= 90 && place != Point{0, 0} ? place : Point{};
}

/// Gathers the rows of one file after another.
class VestGatherer {
public:
    explicit VestGatherer(Reading& reading) : reading_(reading) {}

    void read(const InputFile& file, const ColumnMapping& mapping, const Vest& wearer, const Progress& progress);
    VestSession finish() { return {std::move(vests_), kind_ != VestClock::Kind::Elapsed}; }

private:
    VestSide sideOfTeam(const InputFile& file, const ColumnMapping& mapping, const QString& team);
    std::size_t vestOf(const InputFile& file, const ColumnMapping& mapping, const Row& row, const VestColumns& columns,
                       Vest vest);
    Micros onSharedClock(Micros time, VestClock::Kind kind);

    Reading& reading_;
    Vests vests_;
    std::map<std::tuple<VestSide, QString, int>, std::size_t> indices_;
    QStringList clubs_;
    std::optional<VestClock::Kind> kind_;
    Micros firstTime_ = 0;
    std::size_t fixCount_ = 0;
};

VestSide VestGatherer::sideOfTeam(const InputFile& file, const ColumnMapping& mapping, const QString& team) {
    if (const std::optional<VestSide> side = mapping.sideOf(team))
        return *side;
    if (!clubs_.contains(team))
        clubs_ << team;
    const qsizetype index = clubs_.indexOf(team);
    if (index > 1)
        throw BadRecord(
            Tr::tr("%1 is a third team; map the table to say who is who").arg(rondo::quoted(team.toStdString())));
    if (index == 1)
        reading_.warn(firstClubIsHome(file, clubs_[0]));
    reading_.addTeam(Team(index), {team});
    return VestSide(index);
}

std::size_t VestGatherer::vestOf(const InputFile& file, const ColumnMapping& mapping, const Row& row,
                                 const VestColumns& columns, Vest vest) {
    const QString player = meansMissing(row.cell(columns.player))
                               ? QString()
                               : row.text(columns.player).simplified().normalized(QString::NormalizationForm_C);
    if (!player.isEmpty()) {
        vest.number = shirtNumber(player);
        vest.name = columns.name >= 0 ? row.text(columns.name) : player.front().isLetter() ? player : QString();
    }
    if (!meansMissing(row.cell(columns.team)))
        vest.side = sideOfTeam(file, mapping, row.text(columns.team));
    else if (mapping.sides.contains(player))
        vest.side = mapping.sides.at(player);
    if (equalsIgnoringCase(row.cell(columns.player), "ball"))
        vest.side = VestSide::Ball;
    if (columns.period >= 0)
        vest.period = row.period(columns.period);
    const auto [entry, isNew] = indices_.try_emplace({vest.side, vest.number, vest.period}, vests_.size());
    if (isNew && vests_.size() == limits::vests)
        throw BadRecord(Tr::tr("the files hold more than the limit of %1 vests").arg(limits::vests));
    if (isNew)
        vests_.push_back(std::move(vest));
    return entry->second;
}

Micros VestGatherer::onSharedClock(Micros time, VestClock::Kind kind) {
    if (!kind_)
        firstTime_ = time;
    if (std::exchange(kind_, kind).value_or(kind) != kind)
        throw BadRecord(Tr::tr("this time is of another kind than those before it: a date, a time of day and a count "
                               "of seconds cannot be put on one clock"));
    time = kind == VestClock::Kind::TimeOfDay ? onDayOf(firstTime_, time) : time;
    if (std::abs(time - firstTime_) > limits::vestHours * 3600 * oneSecond)
        throw BadRecord(
            Tr::tr("this is over %1 hours from the first row; open one match at a time").arg(limits::vestHours));
    return time;
}

void VestGatherer::read(const InputFile& file, const ColumnMapping& mapping, const Vest& wearer,
                        const Progress& progress) {
    const TableHeader header = mappedHeader(file, mapping).value();
    const VestColumns columns(header, mapping);
    VestClock clock(file, header, mapping);
    std::map<std::string, std::size_t> byCells;
    std::vector<std::pair<std::size_t, std::size_t>> withoutSatellites; // a vest and its fix
    bool countsSatellites = false;
    std::size_t untimed = 0;
    const std::size_t fixesBefore = fixCount_;
    const auto take = [&](const Row& row) {
        const std::optional<Micros> time = clock.timeOf(row);
        untimed += !time;
        if (!time)
            return;
        const Point place = degreesIn(row, columns);
        const double satellites = row.number(columns.satellites);
        std::string cells(row.cell(columns.player));
        cells.append(1, '\n').append(row.cell(columns.team)).append(1, '\n').append(row.cell(columns.period));
        auto found = byCells.find(cells);
        if (found == byCells.end())
            found = byCells.emplace(cells, vestOf(file, mapping, row, columns, wearer)).first;
        std::vector<Fix>& fixes = vests_[found->second].fixes;
        const Fix fix{onSharedClock(*time, clock.kind()), place};
        // Exports at the accelerometer's 100 Hz repeat each fix until the next, which comes after 0.1 s at most.
        constexpr Micros repeatsFor = 95'000;
        if (!fixes.empty() && fixes.back().place == place && std::abs(fix.time - fixes.back().time) < repeatsFor)
            return;
        if (++fixCount_ > limits::fixes)
            throw BadRecord(Tr::tr("the files hold more than the limit of %1 positions").arg(limits::fixes));
        countsSatellites |= satellites > 0;
        if (satellites == 0)
            withoutSatellites.emplace_back(found->second, fixes.size());
        fixes.push_back(fix);
    };
    BlockLayout layout = rowsBelow(header);
    layout.threads = Threads::InOrder;
    const auto makeWorker = [&] {
        return BlockWorker{[&](const Block& block) { forEachRowOf(block, header, take); }, [] {}};
    };
    reading_.warnOfAll(readBlocks(file, layout, makeWorker, progress));
    // Without satellites a receiver repeats its last place. A column of nothing but 0 was never filled in.
    if (countsSatellites)
        for (const auto& [vest, fix] : withoutSatellites)
            vests_[vest].fixes[fix].place = {};
    tellOfUntimedRows(file, untimed, fixCount_ - fixesBefore, reading_);
    if (fixCount_ == fixesBefore)
        reading_.warn(file.error(Tr::tr("the table has no rows")).message());
}

} // namespace

std::optional<ColumnMapping> vestMappingOf(const InputFile& file) {
    const std::optional<TableHeader> header = findHeader(file, [](const TableHeader& tried) {
        return std::ranges::any_of(tried.titles, namesLatitude) && std::ranges::any_of(tried.titles, namesLongitude);
    });
    if (!header)
        return std::nullopt;
    const ColumnMapping mapping = guessMapping(file, *header);
    const bool isPlain = mapping.unit == ColumnMapping::Unit::Degrees && !mapping.time.isEmpty() &&
                         mapping.timeUnit != ColumnMapping::TimeUnit::Frames;
    return isPlain ? std::optional(mapping) : std::nullopt;
}

VestFileFacts surveyVestFile(const InputFile& file) {
    const ColumnMapping mapping = vestMappingOf(file).value();
    const TableHeader header = mappedHeader(file, mapping).value();
    const int player = columnTitled(header, mapping.player);
    VestClock clock(file, header, mapping);
    VestFileFacts facts;
    std::optional<std::string> firstPlayer;
    visitFirstRows(file, header, [&](Cells cells) {
        const Row row{header, cells};
        facts.start = facts.start ? facts.start : clock.timeOf(row);
        firstPlayer = firstPlayer.value_or(std::string(row.cell(player)));
        return !(facts.hasSeveralPlayers = row.cell(player) != *firstPlayer);
    });
    if (clock.kind() != VestClock::Kind::Dated) {
        static const QRegularExpression date(R"((?<!\d)(20\d\d)[-_]?(\d\d)[-_]?(\d\d)(?!\d))");
        const QRegularExpressionMatch named = date.match(file.name().section('/', -1));
        const std::optional<Micros> midnight =
            parseUtc((named.capturedTexts().mid(1).join('-') + " 00:00:00").toStdString());
        facts.start = midnight ? std::optional(*midnight + facts.start.value_or(0)) : std::nullopt;
    }
    return facts;
}

VestSession readVestTables(const InputFiles& files, const ColumnMapping* mapping, Reading& reading) {
    const Vests wearers = wearersOf(files);
    VestGatherer gatherer(reading);
    std::optional<Micros> firstStart;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const InputFile& file = files[index];
        // Times of day say nothing of the date, but the files' names may.
        if (const std::optional<Micros> start = mapping ? std::nullopt : surveyVestFile(file).start) {
            firstStart = firstStart.value_or(*start);
            if (std::abs(*start - *firstStart) > limits::vestHours * 3600 * oneSecond)
                throw file.error(Tr::tr("this is of another day than the other files; open one match at a time"));
        }
        const double share = 0.9 / double(files.size());
        gatherer.read(file, mapping ? *mapping : vestMappingOf(file).value(), wearers[index],
                      reading.progress.part(share * double(index), share * double(index + 1)));
    }
    return gatherer.finish();
}

} // namespace rondo
