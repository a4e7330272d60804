#include "base/tr.h"
#include "io/read/input/table.h"

#include <csv.h>

namespace rondo {
namespace {

/// Reads the rows that have quotes, which may span lines.
class QuotedRowParser {
public:
    explicit QuotedRowParser(char delimiter) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
        csv_set_space_func(&parser_, [](unsigned char c) { return int(c == ' ' || c == '\r'); });
        csv_set_term_func(&parser_, [](unsigned char c) { return int(c == '\n'); });
    }
    ~QuotedRowParser() { csv_free(&parser_); }
    Q_DISABLE_COPY_MOVE(QuotedRowParser)

    /// Takes the row at the start of `text` and returns its length.
    std::size_t parse(std::string_view text, std::vector<std::string_view>& cells) {
        const auto onCell = [](void* bytes, std::size_t size, void* data) {
            auto& found = static_cast<QuotedRowParser*>(data)->cells_;
            if (found.size() <= limits::columns)
                found.emplace_back(size > 0 ? static_cast<const char*>(bytes) : "", size);
        };
        const auto onEnd = [](int, void* data) { static_cast<QuotedRowParser*>(data)->ended_ = true; };
        cells_.clear();
        ended_ = false;
        std::size_t length = 0;
        while (!ended_ && length < text.size()) {
            const std::size_t end = std::min(text.find('\n', length), text.size());
            csv_parse(&parser_, text.data() + length, end - length, onCell, onEnd, this);
            csv_parse(&parser_, "\n", 1, onCell, onEnd, this);
            length = std::min(end + 1, text.size());
        }
        if (!ended_)
            throw BadRecord(Tr::tr("a quotation mark is never closed"));
        for (const std::string& cell : cells_)
            cells.push_back(trimmed(cell));
        return length;
    }

private:
    csv_parser parser_{};
    std::vector<std::string> cells_;
    bool ended_ = false;
};

/// Takes the first line of `text` and returns its length; 0 where it has quotes.
std::size_t splitPlainRow(std::string_view text, char delimiter, std::vector<std::string_view>& cells) {
    std::size_t start = 0;
    for (std::size_t at = 0;; ++at) {
        const char c = at < text.size() ? text[at] : '\n';
        if (c == '"')
            return 0;
        if (c != delimiter && c != '\n')
            continue;
        const std::string_view cell(text.data() + start, at - start);
        const bool bare = cell.empty() ||
                          (static_cast<signed char>(cell.front()) > ' ' && static_cast<signed char>(cell.back()) > ' ');
        if (cells.size() <= limits::columns)
            cells.push_back(bare ? cell : trimmed(cell));
        start = at + 1;
        if (c == '\n')
            return std::min(start, text.size());
    }
}

} // namespace

void splitRows(std::string_view text, char delimiter, const std::function<bool(Cells, const char*)>& visit) {
    QuotedRowParser quotedRows(delimiter);
    std::vector<std::string_view> cells;
    try {
        for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
            cells.clear();
            length = splitPlainRow(text, delimiter, cells);
            if (length == 0) {
                cells.clear();
                length = quotedRows.parse(text, cells);
            }
            if (cells.size() > limits::columns)
                throw BadRecord(Tr::tr("the row has more than the limit of %1 columns").arg(limits::columns));
            const bool blank = std::ranges::all_of(cells, &std::string_view::empty) || cells.front().starts_with("# ");
            if (!blank && !visit(cells, text.data()))
                return;
        }
    } catch (BadRecord& bad) {
        bad.where = text.data();
        throw;
    }
}

} // namespace rondo
