#pragma once

#include "analysis/xg/xg_explanation.h"

#include <QWidget>

namespace rondo {

/// From a typical shot to this one, a bar for each reason.
class WaterfallView : public QWidget {
    Q_OBJECT
public:
    WaterfallView();

    const XgExplanation& explanation() const { return explanation_; }
    /// Without reasons, it shows `message` instead.
    void setExplanation(XgExplanation explanation, const QString& message = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    XgExplanation explanation_;
    QString message_;
};

} // namespace rondo
