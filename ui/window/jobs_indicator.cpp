#include "ui/window/jobs_indicator.h"

#include "base/format.h"
#include "ui/common/widgets.h"

#include <QElapsedTimer>
#include <QProgressBar>

namespace rondo {

JobsIndicator::JobsIndicator(Jobs& jobs, QWidget* parent) : QWidget(parent) {
    constexpr int width = 190;
    QLabel* title = makeLabel({}, TextRole::Muted);
    title->setFixedSize(width, 18);
    auto* bar = described(new QProgressBar, tr("Progress"));
    bar->setFixedWidth(width);
    QToolButton* cancel = makeToolButton("close", tr("Cancel"));
    QVBoxLayout* column = makeColumn({Spring(), title, bar, Spring()});
    column->setSpacing(1);
    setLayout(makeRow({column, cancel}));
    hide();

    connect(cancel, &QToolButton::clicked, this, [&jobs] {
        if (const std::vector<Jobs::Status> running = jobs.statuses(); !running.empty())
            jobs.cancel(running.back().id);
    });
    connect(&jobs, &Jobs::changed, this, [this, &jobs, title, bar, busy = QElapsedTimer()]() mutable {
        constexpr qint64 unnoticedMs = 150; // work that is over by then would only flash
        const std::vector<Jobs::Status> running = jobs.statuses();
        if (running.empty())
            busy.invalidate();
        else if (!busy.isValid())
            busy.start();
        setVisible(busy.isValid() && busy.elapsed() >= unnoticedMs);
        if (running.empty())
            return;
        QStringList lines;
        for (const Jobs::Status& job : running)
            lines << tr("%1: %2").arg(job.title, formatPercent(job.fraction));
        const QString others = running.size() > 1 ? QStringLiteral(" +%1").arg(running.size() - 1) : QString();
        title->setText(title->fontMetrics().elidedText(running.back().title + others, Qt::ElideMiddle, width));
        setToolTip(plainToolTip(lines.join('\n')));
        bar->setToolTip(toolTip());
        bar->setValue(int(running.back().fraction * 100));
    });
}

} // namespace rondo
