#pragma once

#include "document/jobs.h"

#include <QWidget>

namespace rondo {

/// The newest running job with its progress and a way to cancel it. Hidden while nothing runs.
class JobsIndicator : public QWidget {
    Q_OBJECT
public:
    explicit JobsIndicator(Jobs& jobs, QWidget* parent = nullptr);
};

} // namespace rondo
