#include "base/tr.h"
#include "render/plots/topics.h"
#include "ui/report/pdf/sections.h"

namespace rondo::report {
namespace {

Panels panelsFor(const Subject& subject, std::initializer_list<Topic> topics, std::optional<BallSide> side = {}) {
    Panels panels;
    for (const Topic topic : topics)
        std::ranges::move(printedPanelsOf(topic, subject.facts(), subject.figures, side), std::back_inserter(panels));
    return panels;
}

/// The height of the panel at `first`, with those that go on from it.
double groupHeight(const PageFlow& flow, const Panels& panels, std::size_t first) {
    double height = heightOnPage(flow, panels[first]);
    for (std::size_t next = first + 1; next < panels.size() && panels[next].title.isEmpty(); ++next)
        height += heightOnPage(flow, panels[next]);
    return height;
}

void addPanelSection(PageFlow& flow, ReportSection section, const Panels& panels) {
    constexpr double longestUnbroken = 700;
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const double together = std::min(groupHeight(flow, panels, index), longestUnbroken);
        if (index == 0)
            flow.startSection(titleOf(section), sectionTitleHeight + std::max(together, 560.0));
        else if (!panels[index].title.isEmpty())
            flow.reserve(together);
        addPanel(flow, panels[index]);
    }
}

} // namespace

void addTactics(PageFlow& flow, const Subject& subject, ReportSection section) {
    using enum Topic;
    if (section == ReportSection::WithBall)
        addPanelSection(
            flow, section,
            panelsFor(subject, {Phases, Formations, Shape, Threat, LineBreaks, Runs, Options}, BallSide::With));
    else if (section == ReportSection::WithoutBall)
        addPanelSection(flow, section, panelsFor(subject, {Phases, Formations, Shape, Pressing}, BallSide::Without));
    else
        addPanelSection(flow, section,
                        panelsFor(subject, {section == ReportSection::Transitions ? Transitions
                                            : section == ReportSection::SetPieces ? SetPieces
                                                                                  : Load}));
}

void fillWithTactics(PageFlow& flow, const Subject& subject) {
    using enum Topic;
    for (const auto& [topic, side] : {std::pair(Formations, BallSide::Without),
                                      {LineBreaks, BallSide::With},
                                      {Pressing, BallSide::Without},
                                      {Passing, BallSide::With},
                                      {Transitions, BallSide::With},
                                      {SetPieces, BallSide::With}})
        if (const Panels panels = panelsFor(subject, {topic}, side);
            !panels.empty() && !panels.front().title.isEmpty() && heightOnPage(flow, panels.front()) <= flow.room())
            addPanel(flow, panels.front());
}

} // namespace rondo::report
