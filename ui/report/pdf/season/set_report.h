#pragma once

#include "match/playlist.h"
#include "ui/report/pdf/paged_report.h"

namespace rondo {

struct MatchSet;

namespace report {
struct SetSubject;
}

enum class SetReportKind : std::uint8_t { Opposition, Season };

/// A report over many matches: on the next opponent, or on the season of a team or a player.
class SetReport : public PagedReport {
public:
    /// Of `options` it takes the paper, the logos, the notes and the credit. Throws Error unless `set` is about one
    /// team, or for a season one player.
    SetReport(const MatchSet& set, SetReportKind kind, const ReportOptions& options, const Progress& progress = {});
    ~SetReport() override;

    /// The clips that an opposition report lists, each naming its match; none for a season.
    const Playlist& playlist() const { return playlist_; }

private:
    std::unique_ptr<report::SetSubject> subject_;
    Playlist playlist_;
};

} // namespace rondo
