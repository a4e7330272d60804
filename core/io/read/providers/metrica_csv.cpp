#include "base/tr.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/read_frames.h"
#include "io/read/tracking/tracking_builder.h"
#include "io/text/scan_number.h"

#include <QRegularExpression>
#include <QtEndian>

// Period, Frame, Time [s], then x and y for each player and the ball, from (0, 0) at the top left to (1, 1).
namespace rondo {
namespace {

constexpr int firstPlaceColumn = 3;

std::optional<TableHeader> metricaHeader(const InputFile& file) {
    return findHeader(file, [](const TableHeader& header) {
        return header.keys.mid(0, firstPlaceColumn) == QStringList{"period", "frame", "time_s"} &&
               header.keys.contains("ball");
    });
}

/// From the rows above the header, or else the file's name.
Team metricaTeam(const InputFile& file) {
    const QString above = toText(file.head().substr(0, std::size_t(metricaHeader(file)->bodyOffset)));
    for (const QString& text : {above, file.name().section('/', -1)})
        if (const bool home = text.contains("home", Qt::CaseInsensitive);
            home != text.contains("away", Qt::CaseInsensitive))
            return home ? Team::Home : Team::Away;
    throw file.error(
        Tr::tr("neither the first row nor the file's name says whether this is the home or the away team"));
}

/// Reads a cell such as "0.12345" and its delimiter as one 64-bit word, since nine cells in ten have that form. It
/// returns false for any other. `at` must be in a Block, whose padding makes eight bytes safe to read.
bool scanFiveDecimals(const char*& at, char delimiter, double& value) {
    const quint64 word = qFromLittleEndian<quint64>(at) ^ (0x0030303030302E30 | quint64(delimiter) << 56);
    // The usual form leaves 0 to 9 in the five middle bytes, and 0 in the others.
    if (((word | (word + 0x0006060606060000)) & 0xFFF0F0F0F0F0FFFF) != 0)
        return false;
    const quint64 pairs = ((word << 8) * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
    const quint64 fours = (pairs * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
    value = double(qint64(fours * (1 + (quint64(10'000) << 32)) >> 32)) * 1e-5;
    at += 8;
    return true;
}

inline bool scanCell(const char*& at, double& value) {
    if (at[0] != 'N' || at[1] != 'a' || at[2] != 'N')
        return scanDecimal(at, value);
    value = unknownValue;
    at += 3;
    return true;
}

/// One thread's reader of the rows.
class MetricaRows {
public:
    MetricaRows(TableHeader header, Team team, const Reading& reading)
        : header_(std::move(header)), team_(team), pitch_(reading.match.pitch), rate_(*reading.frameRate) {
        // Saving from a spreadsheet can drop the header's last cell, which is empty.
        if (!header_.keys.back().isEmpty())
            header_.keys << QString();
        values_.resize(std::size_t(header_.keys.size()));
    }

    void operator()(const Block& block, FrameBatch& batch) {
        if (columns_.empty())
            findColumns(batch);
        const auto scan = [&](const char* row) { return scanRow(row, batch); };
        scanRows(block, header_, scan, [&](const Row& row) {
            const auto readPair = [&](std::size_t first) {
                for (const std::size_t column : {first, first + 1})
                    values_[column] = row.number(int(column));
            };
            readPair(0);
            for (const PlaceColumn& column : columns_)
                readPair(column.x);
            add(batch);
        });
    }

private:
    struct PlaceColumn {
        std::size_t x;
        std::optional<FrameBatch::Person> person; ///< none for the ball
    };

    void findColumns(FrameBatch& batch) {
        for (int column = firstPlaceColumn; column + 1 < header_.keys.size(); column += 2) {
            static const QRegularExpression prefix("^player_?");
            const QString name = QString(header_.keys[column]).remove(prefix);
            if (name == "ball")
                columns_.push_back({std::size_t(column), std::nullopt});
            else if (!name.isEmpty() && (column < header_.column("ball") || name != header_.keys[column]))
                columns_.push_back({std::size_t(column), personInShirt(batch, team_, name.toStdString())});
        }
    }

    /// Takes a row of nothing but plain numbers and NaN, and returns where the next starts; else null.
    const char* scanRow(const char* at, FrameBatch& batch) {
        const char delimiter = header_.delimiter;
        for (double& value : std::span(values_).first(values_.size() - 1))
            if (!scanFiveDecimals(at, delimiter, value) && (!scanCell(at, value) || *at++ != delimiter))
                return nullptr;
        if (!scanCell(at, values_.back()))
            return nullptr;
        at += *at == '\r';
        if (*at != '\n')
            return nullptr;
        add(batch);
        return at + 1;
    }

    void add(FrameBatch& batch) const {
        batch.addFrame({checkedPeriod(values_[0]), checkedTime(values_[1] / rate_)});
        // Copies, since the compiler cannot know that adding a sample leaves the members alone.
        const Pitch pitch = pitch_;
        const double* const values = values_.data();
        for (const PlaceColumn& column : columns_) {
            const double x = (values[column.x] - 0.5) * pitch.length;
            const double y = (0.5 - values[column.x + 1]) * pitch.width;
            if (column.person)
                batch.add(*column.person, x, y);
            else
                batch.setBall(x, y);
        }
    }

    TableHeader header_;
    Team team_;
    Pitch pitch_;
    double rate_;
    std::vector<PlaceColumn> columns_;
    std::vector<double> values_;
};

/// 25 Hz, unless the first rows clearly say otherwise.
double rateOfFirstRows(const InputFile& file) {
    const TableHeader header = metricaHeader(file).value();
    const std::string_view head = file.head().substr(0, file.head().rfind('\n') + 1);
    std::vector<Point> framesByTime;
    try {
        forEachRow(head.substr(std::min(std::size_t(header.bodyOffset), head.size())), header, [&](const Row& row) {
            if (row.period(0) == 1)
                framesByTime.push_back({row.seconds(2), row.number(1)});
        });
    } catch (const BadRecord&) {
        // The fault is reported, with its line, when the rows are read.
    }
    const Point span = framesByTime.empty() ? Point{} : framesByTime.back() - framesByTime.front();
    const double rate = span.y / span.x;
    return rate >= 1 && rate <= 200 && std::abs(rate - 25) > 0.5 ? std::round(rate * 100) / 100 : 25;
}

void readMetricaTeam(const InputFile& file, Reading& reading) {
    const TableHeader header = metricaHeader(file).value();
    readFrames(file, rowsBelow(header), MetricaRows(header, metricaTeam(file), reading), reading);
}

void readMetricaTracking(const InputFiles& files, Reading& reading) {
    if (const Team team = metricaTeam(files.front()); files.size() == 1 || metricaTeam(files.back()) == team)
        throw MissingFile(files.front().error(
            team == Team::Home ? Tr::tr("the away team's tracking file is missing; give the files together")
                               : Tr::tr("the home team's tracking file is missing; give the files together")));
    reading.frameRate = rateOfFirstRows(files.front());
    readEachFile<readMetricaTeam>(files, reading);
    for (const auto& [period, first, last] : reading.tracks().spans()) {
        reading.tracks().restartClock({period, first});
        reading.periods[period].firstFrame = std::round(toSeconds(first) * *reading.frameRate);
    }
}

} // namespace

Formats metricaCsvFormats() {
    return {{.name = "Metrica CSV tracking",
             .recognises = [](const InputFile& file) { return metricaHeader(file).has_value(); },
             .read = readMetricaTracking,
             .mostFiles = 2}};
}

} // namespace rondo
