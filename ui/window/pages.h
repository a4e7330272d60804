#pragma once

#include "document/workspace.h"

namespace rondo {

/// In the order of the window's tabs.
enum class Page { Library, Match, Label, Analysis, Shots, Report, Models };
constexpr int pageCount = int(Page::Models) + 1;

QString pageTitle(Page page);
QString pageDescription(Page page);
bool needsMatch(Page page);

/// For the pages after Label; the window holds the first three from the start.
/// It takes its `parent` at once, since each new parent has the style sheet applied to all of a page again.
QWidget* makePage(Page page, Workspace& workspace, QWidget* parent);

} // namespace rondo
