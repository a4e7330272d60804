#include "library/season/threat_matches.h"

#include <cstring>

namespace rondo {

ThreatMatches readThreatMatches(SeasonSource source, const Progress& progress) {
    source.reading.detects = false;
    const auto extract = [](const CountedPtr& match) {
        const std::vector<ThreatStep> steps = threatSteps(*match);
        const std::span<const std::byte> bytes = std::as_bytes(std::span(steps));
        return QByteArrayView(bytes.data(), qsizetype(bytes.size())).toByteArray();
    };
    const Season season = readSeason(source, {.kind = "threat", .extract = extract}, progress);
    ThreatMatches read{.failures = season.failures};
    for (const SeasonMatch& match : season.matches) {
        std::vector<ThreatStep> steps(std::size_t(match.extracted.size()) / sizeof(ThreatStep));
        if (!steps.empty())
            std::memcpy(static_cast<void*>(steps.data()), match.extracted.constData(),
                        steps.size() * sizeof(ThreatStep));
        read.matches.push_back({std::move(steps), match.setup.id, match.setup.providerId, match.setup.credits});
    }
    return read;
}

} // namespace rondo
