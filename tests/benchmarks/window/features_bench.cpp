// What an analyst does with a match, on matches of three sizes. A row's time is that of one round, until the window has
// painted it and, unless it is a frame, until its jobs are done.
#include "analysis/tactics/moments.h"
#include "document/playlists.h"
#include "io/write/export_match.h"
#include "match/event_list.h"
#include "render/plots/topics.h"
#include "tests/benchmarks/window/desk.h"
#include "ui/import/merge/merge_dialog.h"
#include "ui/label/labeller.h"
#include "ui/media/playlists/presenter.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace rondo::bench {
namespace {

/// Throws where the window shows none.
template <class Widget>
Widget& shown(Desk& desk, const QString& name = {}) {
    for (Widget* widget : desk.window.findChildren<Widget*>())
        if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name))
            return *widget;
    throw std::runtime_error(std::string("not shown: ") + Widget::staticMetaObject.className());
}

Layers allLayers() {
    Layers layers;
    for (const Named<Layer>& layer : allNamed<Layer>())
        layers.insert(layer.value);
    return layers;
}

std::vector<Clip> clipsOfPasses(const CountedMatch& match) {
    return clipsOf(match, Filter{.types = {EventType::Pass}}.apply(match));
}

void playWithLayers(Desk& desk, int round) {
    desk.workspace.setLayers(allLayers());
    desk.workspace.playhead().seek({1, 10 * oneSecond + round * oneSecond / 25});
}

void filterTactics(Desk& desk, int round) {
    const std::array filters{Filter{.phases = {Phase::BuildUp}}, Filter{.codes = {codeOf(MomentKind::Pressure)}},
                             Filter{.minThreat = 0.01}};
    desk.workspace.setFilter(filters[std::size_t(round) % filters.size()]);
}

/// Each time at another moment, since the same label is not made twice.
void pressCode(Desk& desk, int /*round*/) {
    static int presses = 0;
    desk.workspace.playhead().seek({1, (10 + 2 * (presses++ % 30)) * oneSecond});
    desk.window.findChild<Labeller*>()->press({.type = EventType::Foul});
}

void showNextView(Desk& desk, int round) {
    auto& views = shown<QTabWidget>(desk, "Analysis views");
    views.setCurrentIndex((round + 1) % views.count());
}

void showNextTopic(Desk& desk, int round) {
    shown<QTabWidget>(desk, "Analysis views").setCurrentIndex(1);
    shown<QListWidget>(desk, "Topics").setCurrentRow(round);
}

void changeXgModel(Desk& desk, int round) {
    desk.workspace.setXgModelPath(round % 2 == 0 ? "open" : "");
}

void writeNotes(Desk& desk, int round) {
    desk.workspace.edit({}, [round](Match& match) { match.reportNotes = QString::number(round); });
}

/// The first round makes it, and the others trim a clip.
void editPlaylist(Desk& desk, int round) {
    Playlists& playlists = Playlists::of(desk.workspace);
    if (round == 0)
        emit playlists.showRequested(playlists.add({}, {"Passes", clipsOfPasses(desk.workspace.match())}, false), 0);
    else
        playlists.edit(playlists.keys().front(), {}, [](Playlist& playlist) { playlist.clips[0].span.end += 1000; });
}

void presentClips(Desk& desk, int round) {
    if (round > 0)
        return shown<Presenter>(desk).advance(oneSecond / 25);
    std::vector<Clip> clips = clipsOfPasses(desk.workspace.match());
    clips[0].layers = {Layer::Trails, Layer::UnitLines};
    clips[0].setFreeze({.time = clips[0].span.begin,
                        .hold = 0,
                        .drawings = {{Drawing::Kind::Arrow, Drawing::Surface::Grass, {{{0, -15}}, {{20, 5}}}}},
                        .stay = 10 * oneSecond});
    auto* presenter = new Presenter(desk.workspace, &desk.window);
    presenter->setClips(std::move(clips), 0);
    presenter->setGeometry(desk.window.rect());
    presenter->show();
}

/// The first round compares with a colleague who has a note on each tenth event, and the second takes those in.
void mergeNotes(Desk& desk, int round) {
    if (round > 0)
        return shown<MergeDialog>(desk).findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    Match theirs = *desk.workspace.document().stated();
    for (std::size_t index = 0; index < theirs.events.size(); index += 10)
        theirs.events[index].note = "Look again";
    const QString path = desk.workspace.document().path() + ".csv";
    const auto write = [path, match = std::make_shared<const Match>(std::move(theirs))](const Progress&) {
        exportMatch(path, ExportFormat::EventsCsv, *match, pointersTo(match->events));
    };
    desk.workspace.jobs().start({}, &desk.window, write,
                                [&desk, path] { mergeIntoOpenMatch(desk.workspace, path, &desk.window); });
}

struct Feature {
    const char* name;
    Page page;
    void (*step)(Desk& desk, int round);
    int rounds;
    bool isFrame = false;
};

std::optional<std::pair<MatchSize, std::unique_ptr<Desk>>> openDesk;

void runFeature(benchmark::State& state, const Feature& feature, MatchSize size) {
    if (!openDesk || openDesk->first != size) {
        openDesk.reset();
        openDesk.emplace(size, std::make_unique<Desk>()).second->open(Page::Match, size);
    }
    Desk& desk = *openDesk->second;
    desk.window.showPage(feature.page);
    desk.settle();
    std::vector<double> stalls;
    for ([[maybe_unused]] auto round : state) {
        const double start = nowMs();
        feature.step(desk, int(stalls.size()));
        QApplication::processEvents(); // the views catch up
        QApplication::processEvents(); // and are painted
        const double own = nowMs() - start;
        stalls.push_back(feature.isFrame ? own : std::max(own, desk.settle()));
    }
    reportStalls(state, std::move(stalls));
    delete desk.window.findChild<Presenter*>({}, Qt::FindDirectChildrenOnly);
    desk.workspace.setFilter({});
    desk.workspace.setLayers({});
}

} // namespace

void addFeatures() {
    const Feature features[] = {{"layers", Page::Match, playWithLayers, 40, true},
                                {"filterTactics", Page::Match, filterTactics, 12, true},
                                {"meeting", Page::Match, presentClips, 40, true},
                                {"code", Page::Label, pressCode, 20, true},
                                {"codeAndMeasure", Page::Match, pressCode, 1},
                                {"analysisViews", Page::Analysis, showNextView, 5},
                                {"topics", Page::Analysis, showNextTopic, int(allNamed<Topic>().size())},
                                {"analysisFilter", Page::Analysis, filterTactics, 3},
                                {"openXg", Page::Shots, changeXgModel, 2},
                                {"reportPreview", Page::Report, writeNotes, 1},
                                {"playlist", Page::Match, editPlaylist, 5},
                                {"merge", Page::Match, mergeNotes, 2}};
    for (const auto& [size, name] :
         {std::pair(MatchSize::Small, "small"), {MatchSize::Full, "full"}, {MatchSize::Tenfold, "tenfold"}})
        for (const Feature& feature : features)
            add(QString("%1/%2").arg(name, feature.name), feature.rounds, runFeature, feature, size);
}

void closeFeatures() {
    openDesk.reset();
}

} // namespace rondo::bench
