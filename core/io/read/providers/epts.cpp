#include "base/tr.h"
#include "io/read/input/fields.h"
#include "io/read/providers/epts_metadata.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/read_frames.h"

namespace rondo {
namespace {

/// One thread's reader of the lines.
class EptsLines {
public:
    explicit EptsLines(Reading& reading) : layouts_(reading.providerData<EptsMetadata>().layouts), clock_(reading) {}

    void operator()(std::string_view line, FrameBatch& batch) {
        const double frame = parseNumber(line.substr(0, line.find_first_not_of("0123456789")));
        const std::optional<Moment> moment = clock_.momentOf(frame);
        if (!moment)
            return;
        const auto after = std::ranges::upper_bound(layouts_, frame, {}, &EptsLayout::firstFrame);
        use(after == layouts_.begin() ? *after : *(after - 1), batch);
        std::ranges::fill(objects_, Values{unknownValue, unknownValue, unknownValue, unknownValue});
        split(line);
        batch.addFrame(*moment);
        batch.setBall(objects_[0][0], objects_[0][1], objects_[0][2]);
        if (!std::isnan(objects_[0][3]))
            batch.setAlive(objects_[0][3] != 0);
        for (std::size_t index = 0; index < people_.size(); ++index)
            batch.add(people_[index], objects_[index + 1][0], objects_[index + 1][1]);
    }

private:
    using Values = std::array<double, 4>; ///< x, y, z, alive

    void use(const EptsLayout& layout, FrameBatch& batch) {
        if (std::exchange(layout_, &layout) == &layout)
            return;
        objects_.resize(layout.players.size() + 1);
        people_.clear();
        for (const PlayerKey& key : layout.players)
            people_.push_back(
                batch.person(std::to_string(int(key.team)), key.number.toStdString(), [&] { return key; }));
        depthOf_.fill(notSeparator);
        for (const EptsLayout::Field& field : layout.fields)
            depthOf_[std::uint8_t(field.separator)] = field.depth;
    }

    /// A register may stop early, as for a player who is not on the pitch, and may end in its own separator.
    void split(std::string_view line) {
        const auto mismatch = [] { return BadRecord(Tr::tr("the frame has too few or too many values")); };
        const auto depthAt = [&](std::size_t at) { return at < line.size() ? depthOf_[std::uint8_t(line[at])] : 0; };
        std::size_t at = 0;
        for (auto field = layout_->fields.begin();; ++field, ++at) {
            const std::size_t start = at;
            while (depthAt(at) == notSeparator)
                ++at;
            if (field->role >= EptsLayout::Role::X)
                objects_[field->object][std::size_t(field->role) - std::size_t(EptsLayout::Role::X)] =
                    quickNumber(line.substr(start, at - start)) * field->scale + field->offset;
            const bool empty = at == start || meansMissingQuickly(line.substr(start, at - start));
            if (field->separator == '\0') {
                if (line.find_first_not_of(",;: ", at) != line.npos)
                    throw mismatch();
                return;
            }
            while (at < line.size() && depthAt(at) > field->depth && depthAt(at) != notSeparator)
                ++at;
            if (at >= line.size() && empty && field->depth > 0 && field->object == 0)
                return;
            if (at >= line.size() || depthAt(at) == notSeparator || (!empty && line[at] != field->separator))
                throw mismatch();
            while (field->separator != line[at])
                if ((++field)->separator == '\0')
                    throw mismatch();
        }
    }

    static bool meansMissingQuickly(std::string_view text) { return text.back() > '9' && meansMissing(text); }

    static constexpr std::size_t notSeparator = SIZE_MAX;

    const std::vector<EptsLayout>& layouts_;
    FrameClock clock_;
    const EptsLayout* layout_ = nullptr;
    std::vector<FrameBatch::Person> people_;
    std::vector<Values> objects_;
    std::array<std::size_t, 256> depthOf_{};
};

void readEptsFrames(const InputFile& file, Reading& reading) {
    readFrameLines(file, {.threads = FrameClock(reading).threads()}, EptsLines(reading), reading);
}

} // namespace

Formats eptsFormats() {
    const QString metadata = "EPTS metadata";
    const auto isMetadata = [](const InputFile& file) { return file.looksLikeXml() && file.headHas("<GlobalConfig"); };
    const auto isFrames = [](const InputFile& file) {
        return firstLineMatches(file, R"(\d+:[-\d.eENa,; ]*[,;][-\d.eENa,; ]*(:|$))");
    };
    return {
        {.name = metadata,
         .stage = Format::Stage::Metadata,
         .recognises = isMetadata,
         .read = readEachFile<readEptsMetadata>},
        {.name = "EPTS tracking", .recognises = isFrames, .read = readEachFile<readEptsFrames>, .needs = {metadata}}};
}

} // namespace rondo
