#pragma once

#include "render/plots/table.h"
#include "ui/report/pdf/page_flow.h"

namespace rondo::report {

/// Breaks across pages, repeating the headings.
void addTable(PageFlow& flow, const Table& table);
/// The same under a title; nothing where there is no row.
void addTable(PageFlow& flow, const Table& table, const QString& title, const QString& remark = {});
/// Two tables side by side, on one page.
void addTablePair(PageFlow& flow, const std::array<Table, 2>& tables);

} // namespace rondo::report
