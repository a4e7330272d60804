#pragma once

#include "io/read/input/input_file.h"
#include "io/text/values.h"

#include <span>

namespace rondo {

using Cells = std::span<const std::string_view>;

/// Calls `visit` with the trimmed cells of each row of CSV text, and where the row starts, until it returns false.
/// Rows with nothing in them, and comments that start with "# ", are passed over.
void splitRows(std::string_view text, char delimiter, const std::function<bool(Cells, const char* start)>& visit);

/// "start_time_s" for "Start Time [s]": what column names are compared by.
QString columnKey(const QString& title);

struct TableHeader {
    char delimiter = ',';
    char decimalMark = '.';
    qint64 bodyOffset = 0; ///< where the rows start in the text
    QStringList titles;
    QStringList keys;    ///< columnKey() of each title
    QStringList units;   ///< from a row below the titles, in lower case and without brackets; else empty
    bool ragged = false; ///< rows leave out their last empty cells

    /// -1 where there is none.
    int column(const QString& key) const { return int(keys.indexOf(key)); }
};

/// The first row that `accepts` takes, below any title rows, whether cells are parted by commas, semicolons, tabs or
/// bars.
std::optional<TableHeader> findHeader(const InputFile& file, const std::function<bool(const TableHeader&)>& accepts);
/// The first row that has all of these column keys.
std::optional<TableHeader> findHeader(const InputFile& file, const QStringList& keys);

/// A row whose time cell is empty. A few are left out with a warning, since they cannot be placed.
class UntimedRow : public BadRecord {
public:
    UntimedRow();
    /// Whether so many rows lack a time that the table is refused: all, or several and over a tenth.
    static bool areTooMany(std::size_t untimed, std::size_t timed) {
        return untimed > (timed == 0 ? 0 : std::max<std::size_t>(2, timed / 10));
    }
};

/// A row as people save it. A column of -1 or past the row's end is empty. Faults are thrown as BadRecord.
struct Row {
    const TableHeader& header;
    Cells cells;
    const char* start = nullptr; ///< in the text, where forEachRow() gave the row

    std::string_view cell(int column) const {
        return std::size_t(column) < cells.size() ? cells[std::size_t(column)] : std::string_view();
    }
    /// Without the apostrophe that keeps a spreadsheet from running it.
    QString text(int column) const;
    /// NaN where empty.
    double number(int column) const;
    /// Also from "63:12.4"; NaN where empty.
    double seconds(int column) const;
    /// seconds() on a period's clock. Throws UntimedRow where empty.
    Micros time(int column) const;
    std::optional<bool> flag(int column) const;
    /// The ball's status: "alive" or "dead", or a flag.
    std::optional<bool> alive(int column) const;
    /// 1 to 5, also from "2nd", "H2" or "second_half".
    int period(int column) const;
    BadRecord error(int column, const QString& cause) const;
};

/// Visits the rows of `body`, passing over repeats of the header. A BadRecord leaves with its place set.
void forEachRow(std::string_view body, const TableHeader& header, const std::function<void(const Row&)>& visit);

/// Reads a whole table, and turns a BadRecord into an Error naming the line. Returns a warning where the last row was
/// cut off, or `visit` threw UntimedRow, and the row is left out.
QStringList readTable(const InputFile& file, const TableHeader& header, const std::function<void(const Row&)>& visit);

/// 1 to 5 from "2", "2nd", "H2", "secondHalf" or "first_half_extratime". Throws BadRecord.
int parsePeriod(std::string_view text);

} // namespace rondo
