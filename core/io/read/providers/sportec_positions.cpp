#include "io/read/providers/sportec_positions.h"

#include "base/tr.h"
#include "io/read/input/fields.h"
#include "io/read/tracking/read_frames.h"
#include "io/read/tracking/tracking_builder.h"

#include <cstring>

// The file is 400 MB of flat tags that hold only numbers and ids, so they are scanned rather than built into a tree.
namespace rondo {
namespace {

/// Calls `visit(name, value)` for the attributes of `tag` until it returns false.
template <class Visit>
void forEachAttribute(std::string_view tag, const Visit& visit) {
    const char* at = tag.data();
    const char* const end = at + tag.size();
    while (true) {
        while (at < end && *at <= ' ')
            ++at;
        const char* const name = at;
        while (at < end && *at != '=' && *at > ' ')
            ++at;
        const std::string_view key(name, std::size_t(at - name));
        while (at < end && *at != '"' && *at != '\'')
            ++at;
        if (at == end)
            return;
        const char quote = *at++;
        const char* close = key == "T" ? static_cast<const char*>(std::memchr(at, quote, std::size_t(end - at))) : at;
        while (close && close < end && *close != quote)
            ++close;
        if (!close || close == end)
            throw BadRecord(Tr::tr("a quotation mark is never closed"));
        if (!visit(key, std::string_view(at, std::size_t(close - at))))
            return;
        at = close + 1;
    }
}

struct SportecRow {
    double frame = unknownValue;
    double x = unknownValue;
    double y = unknownValue;
    double z = unknownValue;
    double status = unknownValue;
    std::string_view utc;
};

/// A player's tag is short, and read only as far as needed.
SportecRow sportecRowOf(std::string_view tag, bool whole) {
    SportecRow row;
    forEachAttribute(tag, [&](std::string_view name, std::string_view value) {
        switch (name.size() == 1 ? name[0] : name == "BallStatus" ? 'B' : '\0') {
        case 'N': row.frame = quickNumber(value); break;
        case 'T': row.utc = value; break;
        case 'X': row.x = quickNumber(value); break;
        case 'Y': row.y = quickNumber(value); break;
        case 'Z': row.z = quickNumber(value); break;
        case 'B': row.status = quickNumber(value); break;
        default: break;
        }
        return whole || std::isnan(row.frame + row.x + row.y);
    });
    return row;
}

/// What one thread found in a block: runs of frames, of which the first may continue the block before.
struct SportecBlock {
    struct Run {
        std::string_view setTag; ///< empty for a continued run
        std::string_view firstTag;
        std::size_t firstRow = 0;
    };

    std::vector<Run> runs;
    std::vector<SportecRow> rows;
    bool closesFile = false;

    void parse(const Block& block) {
        runs.assign(1, {});
        rows.clear();
        const std::string_view text = block.text;
        for (std::size_t open = text.find('<'), close = 0; open != text.npos; open = text.find('<', close)) {
            try {
                close = text.find('>', open);
                if (close == text.npos)
                    throw BadRecord(Tr::tr("the row is cut off"));
                take(text.substr(open + 1, close - open - 1));
            } catch (BadRecord& bad) {
                bad.where = text.data() + open;
                throw;
            }
        }
    }

    void take(std::string_view tag) {
        constexpr std::string_view frame = "Frame";
        constexpr std::string_view frameSet = "FrameSet";
        if (tag.starts_with(frameSet)) {
            runs.push_back({tag.substr(frameSet.size()), {}, rows.size()});
        } else if (tag.starts_with(frame) && tag.size() > frame.size() && tag[frame.size()] <= ' ') {
            tag.remove_prefix(frame.size());
            if (rows.size() == runs.back().firstRow) {
                runs.back().firstTag = tag;
                ball = tag.find(" Z=") != tag.npos || tag.find("BallStatus") != tag.npos;
            }
            rows.push_back(sportecRowOf(tag, ball));
            if (!(std::abs(rows.back().frame) < limits::seconds * 10))
                throw BadRecord(Tr::tr("the frame number is missing or beyond the limit"));
        } else if (tag.starts_with("/Positions")) {
            closesFile = true;
        }
    }

    bool ball = false;
};

/// Joins the blocks in order.
class SportecMerger {
public:
    SportecMerger(Reading& reading, double rate) : reading_(reading), microsPerFrame_(1e6 / rate) {}

    void merge(const SportecBlock& block) {
        batch_.frames.clear();
        batch_.samples.clear();
        for (std::size_t index = 0; index < block.runs.size(); ++index) {
            const SportecBlock::Run& run = block.runs[index];
            const std::size_t end = index + 1 < block.runs.size() ? block.runs[index + 1].firstRow : block.rows.size();
            try {
                if (index > 0)
                    startSet(run.setTag);
            } catch (BadRecord& bad) {
                bad.where = run.setTag.data();
                throw;
            }
            if (period_ == 0 || end == run.firstRow)
                continue;
            if (!utcOfFrameZero.contains(period_))
                if (const SportecRow row = sportecRowOf(run.firstTag, true); const auto utc = parseUtc(row.utc))
                    utcOfFrameZero[period_] = *utc - timeOf(row.frame);
            for (std::size_t row = run.firstRow; row < end; ++row)
                add(block.rows[row]);
        }
        reading_.tracks().add(batch_);
        closed |= block.closesFile;
    }

    Micros timeOf(double frame) const { return Micros(std::floor(frame * microsPerFrame_ + 0.5)); }

    std::map<int, Micros> utcOfFrameZero;
    bool closed = false;

private:
    void startSet(std::string_view tag) {
        std::map<std::string_view, std::string_view> attributes;
        forEachAttribute(tag, [&](std::string_view name, std::string_view value) {
            attributes[name] = value;
            return true;
        });
        period_ = parsePeriod(attributes["GameSection"]);
        const std::string_view teamId = attributes["TeamId"];
        const QString personId = toText(attributes["PersonId"]);
        const Team team = reading_.teamById(toText(teamId));
        if (team == Team::None && teamId.starts_with("DFL-CLU"))
            throw BadRecord(Tr::tr("the metadata is of another match: it does not list these players"));
        person_.reset();
        if (!equalsIgnoringCase(teamId, "ball"))
            person_ = batch_.person(teamId, attributes["PersonId"], [&] {
                return reading_.playerById(personId).value_or(PlayerKey{team, personId});
            });
    }

    void add(const SportecRow& row) {
        batch_.addFrame({period_, timeOf(row.frame)});
        if (person_)
            return batch_.add(*person_, row.x, row.y);
        if (!std::isnan(row.status))
            batch_.setAlive(row.status == 1);
        batch_.setBallUnlessParked(row.x, row.y, row.z);
    }

    Reading& reading_;
    double microsPerFrame_;
    FrameBatch batch_;
    int period_ = 0;
    std::optional<FrameBatch::Person> person_; ///< none for the ball
};

/// 25 Hz, unless the first two frames clearly say otherwise.
double sportecRate(std::string_view head) {
    SportecBlock block;
    const std::string text(head.substr(0, head.rfind('>', 4096) + 1));
    try {
        block.parse({text});
    } catch (const BadRecord&) {
        // The fault is reported, with its line, when the file is read.
    }
    if (block.rows.size() >= 2 && block.runs.size() == 2) {
        const std::optional<Micros> first = parseUtc(block.rows.front().utc);
        const std::optional<Micros> last = parseUtc(block.rows.back().utc);
        const double frames = block.rows.back().frame - block.rows.front().frame;
        if (const double rate = first && last ? frames / toSeconds(*last - *first) : 0;
            rate >= 10 && rate <= 200 && std::abs(rate - 25) > 2)
            return std::round(rate);
    }
    return 25;
}

} // namespace

void readSportecPositions(const InputFile& file, Reading& reading) {
    const double rate = sportecRate(file.head());
    SportecMerger merger(reading, rate);
    const auto wholeTags = [](std::span<char> bytes) {
        return std::string_view(bytes.data(), bytes.size()).rfind('>') + 1;
    };
    const auto makeWorker = [&] {
        const auto found = std::make_shared<SportecBlock>();
        return BlockWorker{[found](const Block& block) { found->parse(block); },
                           [found, &merger] { merger.merge(*found); }};
    };
    const QStringList damage = readBlocks(file, {0, wholeTags, false}, makeWorker, reading.progress);
    reading.warnOfAll(damage);
    if (damage.isEmpty() && !merger.closed)
        reading.warn(file.errorAt(limits::streamedBytes,
                                  Tr::tr("the file is cut off or damaged here; only what is whole was read"))
                         .message());
    reading.tracks().checkConflicts();

    // The DFL numbers each period's frames from a fixed kick-off frame.
    constexpr std::array kickOffFrames{10'000, 100'000, 200'000, 250'000, 300'000};
    reading.frameRate = rate;
    for (const auto& [period, first, last] : reading.tracks().spans()) {
        const Micros usual = merger.timeOf(kickOffFrames[std::size_t(period - 1)]);
        const Micros kickOff = first > usual - 200 * oneSecond && first < usual + 3600 * oneSecond ? usual : first;
        reading.tracks().restartClock({period, kickOff});
        reading.periods[period].firstFrame = std::round(toSeconds(kickOff) * rate);
        if (merger.utcOfFrameZero.contains(period))
            reading.periods[period].kickOffUtc = merger.utcOfFrameZero.at(period) + kickOff;
    }
}

} // namespace rondo
