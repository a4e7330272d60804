// Pitch control, the layers and the tactical plots, on a full simulated match at 25 Hz.
#include "analysis/match_analysis.h"
#include "analysis/tactics/pass_options.h"
#include "render/plots/topics.h"
#include "render/scene_painter.h"
#include "simulate/simulate.h"
#include "tests/core/analysis/tactics/stepped_control.h"

#include <QGuiApplication>
#include <benchmark/benchmark.h>

namespace {

using namespace rondo;

const MatchAnalysis& fullAnalysis() {
    static const AnalysisPtr analysis = analyse(countMatch(simulateMatch({})));
    return *analysis;
}

/// Each round has another scene.
Moment nextMoment(int& round) {
    return {1, (60 + 37 * (round++ % 64)) * oneSecond};
}

void control(benchmark::State& state, int columns, int rows) {
    const CountedMatch& match = fullAnalysis().match();
    int scene = 0;
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(
            homeControl(positionsAt(match, nextMoment(scene)), Team::Home, cellMiddles(match.pitch, columns, rows)));
}

/// The baseline of control(): the model in its published steps of 0.04 s.
void controlInSmallSteps(benchmark::State& state) {
    const CountedMatch& match = fullAnalysis().match();
    int scene = 0;
    for ([[maybe_unused]] auto round : state) {
        Positions positions = positionsAt(match, nextMoment(scene));
        positions.ball = positions.ball.known() ? positions.ball : Point{0, 0};
        for (const Point cell : cellMiddles(match.pitch, 50, 32))
            benchmark::DoNotOptimize(test::steppedControl(positions, cell, 0.04));
    }
}

void passOptions(benchmark::State& state) {
    const CountedMatch& match = fullAnalysis().match();
    for ([[maybe_unused]] auto round : state) {
        std::vector<Event> moments;
        benchmark::DoNotOptimize(measurePassOptions(match, PositionSource(match), moments));
    }
}

/// The players over `layers`, on a pitch `width` pixels wide.
void frame(benchmark::State& state, int width, const Layers& layers) {
    const CountedMatch& match = fullAnalysis().match();
    QImage image(width, width * 2 / 3, QImage::Format_RGB32);
    const PitchTransform view(match.pitch, image.rect());
    int scene = 0;
    for ([[maybe_unused]] auto round : state) {
        image.fill(Palette::dark().grass);
        QPainter painter(&image);
        const Moment moment = nextMoment(scene);
        paintPitchLayers(painter, view, match, moment, layers, Palette::dark());
        paintScene(painter, view, match, moment, Palette::dark());
    }
}

/// Works out and paints one topic of the Analysis page, or its overview.
void plots(benchmark::State& state, std::optional<Topic> topic) {
    const MatchFacts& facts = fullAnalysis().facts;
    const MatchFigures figures(facts);
    for ([[maybe_unused]] auto round : state) {
        const Panels panels = topic ? panelsOf(*topic, facts, {}, figures) : overviewPanels(facts, {}, figures);
        QImage image(800, 1 + int(stackedHeight(panels, 800, 13)), QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setFont(rondoFont(13));
        Canvas canvas(painter, facts, Palette::dark());
        paintStacked(canvas, image.rect(), panels);
    }
}

template <class... Arguments>
void add(const QString& name, Arguments... arguments) {
    benchmark::RegisterBenchmark(qPrintable(name), arguments...)
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime();
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    add("control/50x32", control, 50, 32);
    add("control/50x32/smallSteps", controlInSmallSteps);
    add("control/105x68", control, 105, 68);
    add("passOptions", passOptions);
    Layers all;
    for (const Named<Layer>& layer : allNamed<Layer>())
        all.insert(layer.value);
    for (const int width : {960, 1920}) {
        add(QString("frame/%1/plain").arg(width), frame, width, Layers());
        add(QString("frame/%1/control").arg(width), frame, width, Layers{Layer::PitchControl});
        add(QString("frame/%1/allLayers").arg(width), frame, width, all);
    }
    add("plots/overview", plots, std::optional<Topic>());
    for (const Named<Topic>& topic : allNamed<Topic>())
        add(QString("plots/") + topic.key, plots, std::optional(topic.value));
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
