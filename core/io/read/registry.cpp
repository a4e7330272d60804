#include "base/tr.h"
#include "io/read/events/event_formats.h"
#include "io/read/format.h"
#include "io/read/gps/vest_format.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/statsbomb/statsbomb_formats.h"
#include "io/read/tables/table_formats.h"
#include "io/read/wyscout/wyscout_files.h"

namespace rondo {

void checkSameMatch(const InputFile& file, const QString& statedId, const QString& knownId) {
    if (!statedId.isEmpty() && !knownId.isEmpty() && statedId != knownId)
        throw file.error(Tr::tr("this is of match %1, but the other files are of %2").arg(statedId, knownId));
}

const Formats& allFormats() {
    static const Formats formats = [] {
        Formats all;
        for (const Formats& group :
             {wyscout::formats(), statsBombFormats(), eventFormats(), sportecFormats(), tracabFormats(),
              secondSpectrumFormats(), skillCornerFormats(), pffFormats(), statsPerformFormats(), signalityFormats(),
              cdfFormats(), eptsFormats(), metricaCsvFormats(), tableFormats(), Formats{vestFormat()}})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return formats;
}

const Format* formatOf(const InputFile& file) {
    const Formats& formats = allFormats();
    const auto found = std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(file); });
    return found == formats.end() ? nullptr : &*found;
}

} // namespace rondo
