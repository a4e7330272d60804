#pragma once

#include "analysis/figures/figures.h"

namespace rondo {

/// Every figure of a team or a player, in one match or added up over many. All start out unknown.
class Tally {
public:
    /// A figure is then that of the matches in which it is known, and unknown only where it is so in all.
    void add(const Tally& other);
    /// The same for one match, with an amount for each figure.
    void add(std::span<const Amount> match);

    /// NaN where it is unknown, and for a mean of no cases.
    double value(Figure figure) const;
    QString text(Figure figure) const { return figure.format(value(figure)); }
    /// Over the minutes of the matches in which the figure is known; NaN where those are not known. A figure that does
    /// not grow with time stays as it is.
    double per90(Figure figure) const;

private:
    struct Entry {
        Amount amount;
        double minutes = 0;
    };

    void add(std::size_t index, const Entry& added);

    std::vector<Entry> entries_ = std::vector<Entry>(figureTable().size());
};

} // namespace rondo
