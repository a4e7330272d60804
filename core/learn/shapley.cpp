#include "learn/shapley.h"

#include "base/random.h"

namespace rondo {

double ShapleyExplainer::base() const {
    const std::vector<float> scores = score(references);
    return std::accumulate(scores.begin(), scores.end(), 0.0) / double(scores.size());
}

std::vector<double> ShapleyExplainer::explain(std::span<const float> row, int walks) const {
    Random random(1);
    std::vector<std::size_t> order(groups);
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::vector<std::size_t>> orders;
    std::vector<float> visited;
    for (std::size_t first = 0; first < references.size(); first += row.size()) {
        for (int walk = 0; walk < 2 * walks; ++walk) {
            if (walk % 2 == 0)
                random.shuffle(order);
            else
                std::ranges::reverse(order);
            orders.push_back(order);
            std::vector<float> current(&references[first], &references[first] + row.size());
            visited.insert(visited.end(), current.begin(), current.end());
            for (const std::size_t group : order) {
                for (std::size_t column = 0; column < row.size(); ++column)
                    if (groupOfColumn[column] == group)
                        current[column] = row[column];
                visited.insert(visited.end(), current.begin(), current.end());
            }
        }
    }
    const std::vector<float> scores = score(visited);
    std::vector<double> values(groups);
    for (std::size_t walk = 0; walk < orders.size(); ++walk) {
        const float* steps = &scores[walk * (groups + 1)];
        for (std::size_t step = 0; step < groups; ++step)
            values[orders[walk][step]] += double(steps[step + 1] - steps[step]) / double(orders.size());
    }
    return values;
}

} // namespace rondo
