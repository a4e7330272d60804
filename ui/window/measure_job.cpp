#include "ui/window/measure_job.h"

#include "analysis/measure.h"
#include "base/error.h"
#include "document/workspace.h"
#include "library/club/club_speed_bands.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QThread>
#include <QTimer>

namespace rondo {
namespace {

/// New measures may refill the lists and the timeline, which would end a drag, a menu or the editing of a cell.
bool userIsBusy() {
    const QWidget* focused = QApplication::focusWidget();
    const QWidget* viewport = focused ? focused->parentWidget() : nullptr;
    const auto* view = viewport ? qobject_cast<const QAbstractItemView*>(viewport->parentWidget()) : nullptr;
    return QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() ||
           (view && view->viewport() == viewport);
}

/// Measuring takes all cores, so it waits until an edit has been painted, and no other follows at once.
void waitOutEdits(const Progress& progress) {
    constexpr int stepMs = 10;
    constexpr int steps = 12;
    for (int step = 0; step < steps; ++step) {
        QThread::msleep(stepMs);
        progress.checkpoint();
    }
}

class Measurer : public QObject {
public:
    Measurer(Workspace& workspace, QObject* owner) : QObject(owner), workspace_(workspace) {
        retry_.setSingleShot(true);
        retry_.setInterval(200);
        connect(&retry_, &QTimer::timeout, this, &Measurer::deliver);
        workspace.onChange(playParts, this, &Measurer::restart);
        connect(&workspace, &Workspace::modelsChanged, this, [this] {
            modelHasChanged_ = true;
            restart();
        });
    }

private:
    void restart() {
        retry_.stop();
        ready_.reset();
        if (!workspace_.hasMatch())
            return;
        workspace_.jobs().run(
            {.key = "measure"}, this,
            [match = workspace_.snapshot(), anew = modelHasChanged_](const Progress& progress) {
                if (match->measuresAreOutdated && match->tracking)
                    waitOutEdits(progress);
                return (anew ? measuredAnew : measured)(match, progress)->measured;
            },
            [this](MeasuredPtr measures) {
                modelHasChanged_ = false;
                ready_ = std::move(measures);
                deliver();
            });
    }

    void deliver() {
        if (ready_ == workspace_.match().measured)
            ready_.reset();
        else if (needsMeasures(workspace_.filter()) && userIsBusy())
            retry_.start();
        else
            workspace_.document().setMeasures(std::exchange(ready_, {}));
    }

    Workspace& workspace_;
    QTimer retry_;
    bool modelHasChanged_ = false;
    MeasuredPtr ready_; ///< of the present events, and waiting for the user to finish
};

} // namespace

void keepMeasured(Workspace& workspace, QObject* owner) {
    try {
        SpeedBands::use(speedBandsOf(workspace.library().club()));
    } catch (const Error& error) {
        emit workspace.failed(error.message());
    }
    new Measurer(workspace, owner);
}

} // namespace rondo
