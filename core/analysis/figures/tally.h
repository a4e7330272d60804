#pragma once

#include "analysis/figures/figures.h"

namespace rondo {

/// Every figure of a team or a player, in one match or added up over many. All start out unknown.
class Tally {
public:
    Tally() = default;
    /// Measures each figure whose needs are among `met`.
    Tally(const FigureSubject& subject, Needs met);

    /// A figure is then that of the matches in which it is known, and unknown only where it is so in all.
    void add(const Tally& other);

    /// NaN where it is unknown, and for a mean of no cases.
    double value(Figure figure) const;
    QString text(Figure figure) const { return figure.format(value(figure)); }
    /// Over the minutes of the matches in which the figure is known; NaN where those are not known. A figure that does
    /// not grow with time stays as it is.
    double per90(Figure figure) const;

    /// The known figures of one match, for the library's index. No other build of Rondo reads them.
    QByteArray packed() const;
    /// As add(), of what packed() gave.
    void addPacked(QByteArrayView bytes);

private:
    struct Entry {
        Amount amount;
        double minutes = 0;
    };

    void add(std::size_t index, const Entry& added);

    std::vector<Entry> entries_ = std::vector<Entry>(figureTable().size());
};

} // namespace rondo
