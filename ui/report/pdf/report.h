#pragma once

#include "ui/report/pdf/paged_report.h"
#include "ui/report/pdf/sections.h"

namespace rondo {

/// The report on one match.
class Report : public PagedReport {
public:
    /// Throws Error where the sections leave no page.
    Report(const CountedPtr& match, const ReportOptions& options, const Progress& progress = {});

private:
    void addSection(report::PageFlow& flow, ReportSection section, const Progress& progress) const;

    report::Subject subject_;
};

} // namespace rondo
