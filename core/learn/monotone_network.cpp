#include "learn/monotone_network.h"

#include "learn/matrices.h"
#include "learn/stored_numbers.h"

namespace rondo {

struct MonotoneNetwork::Batch {
    Matrix values; ///< of the units
    Matrix slopes; ///< of each unit's value by its sum
    std::vector<float> logits;
};

MonotoneNetwork::MonotoneNetwork(std::vector<int> directions, int unitsOfEachKind, double startLogOdds,
                                 std::uint64_t seed)
    : directions_(std::move(directions)), unitsOfEachKind_(unitsOfEachKind) {
    matrixParameters = biases();
    parameters.resize(biases() + units());
    Random random(seed);
    for (std::size_t unit = 0; unit + 1 < units(); ++unit) {
        for (std::size_t input = 0; input < columns(); ++input) {
            const double weight = random.normal(0, 1 / std::sqrt(double(columns())));
            parameters[input * units() + unit] = float(weight);
        }
        parameters[outputWeights() + unit] = float(random.uniform(0, 2) / double(units()));
        parameters[biases() + unit] = float(random.normal());
    }
    parameters.back() = float(startLogOdds);
    constrain();
}

void MonotoneNetwork::constrain() {
    for (std::size_t input = 0; input < columns(); ++input) {
        VectorView weights(&parameters[input * units()], Eigen::Index(units()));
        if (directions_[input] > 0)
            weights = weights.max(0.0f);
        else if (directions_[input] < 0)
            weights = weights.min(0.0f);
    }
    VectorView outputs(&parameters[outputWeights()], Eigen::Index(units()));
    outputs = outputs.max(0.0f);
    outputs[outputs.size() - 1] = 1;
}

void MonotoneNetwork::forward(std::span<const float> rows, Batch& batch) const {
    const auto count = Eigen::Index(rows.size() / columns());
    const auto width = Eigen::Index(units());
    multiply(ConstMatrixView(parameters.data(), width, Eigen::Index(columns())),
             ConstMatrixView(rows.data(), Eigen::Index(columns()), count), batch.values);
    batch.values.colwise() += ConstVectorView(&parameters[biases()], width);
    batch.slopes = (batch.values.square() + 1).sqrt().inverse();
    batch.logits.resize(std::size_t(count));
    const int kind = unitsOfEachKind_;
    for (Eigen::Index sample = 0; sample < count; ++sample) {
        float* values = &batch.values(0, sample);
        float* slopes = &batch.slopes(0, sample); // so far 1 / sqrt(z² + 1)
        for (int unit = 0; unit < 2 * kind; ++unit) {
            const float z = values[unit];
            const float bend = slopes[unit] * (unit < kind ? 1.0f : -1.0f);
            values[unit] = (z + (z * z + 1) * bend) / 2;
            slopes[unit] = (1 + z * bend) / 2;
        }
        for (int unit = 2 * kind; unit < 3 * kind; ++unit) {
            values[unit] *= slopes[unit];
            slopes[unit] *= slopes[unit] * slopes[unit];
        }
        slopes[width - 1] = 1;
        batch.logits[std::size_t(sample)] =
            (batch.values.col(sample) * ConstVectorView(&parameters[outputWeights()], width)).sum();
    }
}

std::vector<float> MonotoneNetwork::logOdds(std::span<const float> rows) const {
    std::vector<float> result;
    Batch batch;
    const std::size_t block = 256 * columns();
    for (std::size_t first = 0; first < rows.size(); first += block) {
        forward(rows.subspan(first, std::min(block, rows.size() - first)), batch);
        result.insert(result.end(), batch.logits.begin(), batch.logits.end());
    }
    return result;
}

Differentiable::Pass MonotoneNetwork::trainingPass() {
    return [this, batch = std::make_shared<Batch>()](const Samples& samples, Random&, std::span<float> gradient) {
        forward(samples.values, *batch);
        const double loss = crossEntropyAndSlopes(batch->logits, samples);
        const auto width = Eigen::Index(units());
        const ConstVectorView outputs(&parameters[outputWeights()], width);
        VectorView byOutput(&gradient[outputWeights()], width);
        VectorView byBias(&gradient[biases()], width);
        byOutput.setZero();
        byBias.setZero();
        for (Eigen::Index sample = 0; sample < batch->values.cols(); ++sample) {
            const float slope = batch->logits[std::size_t(sample)];
            byOutput += slope * batch->values.col(sample);
            batch->slopes.col(sample) *= slope * outputs;
            byBias += batch->slopes.col(sample);
        }
        const ConstMatrixView inputs(samples.values.data(), Eigen::Index(columns()), Eigen::Index(samples.size()));
        multiply(batch->slopes, transposed(inputs), gradient.data());
        return loss;
    };
}

QCborMap MonotoneNetwork::toCbor() const {
    return {{"directions", storeNumbers(directions_)},
            {"units", unitsOfEachKind_},
            {"parameters", storeNumbers(parameters)}};
}

MonotoneNetwork MonotoneNetwork::fromCbor(const QCborMap& stored) {
    const auto directions = loadNumbers<int>(stored["directions"]);
    const qint64 units = stored["units"].toInteger();
    const std::vector<float> loaded = loadFiniteNumbers(stored["parameters"]);
    requireSoundModel(!directions.empty() && units > 0 && units < 10'000 &&
                      loaded.size() == std::size_t(3 * units + 1) * (directions.size() + 2));
    MonotoneNetwork network(directions, int(units), 0, 0);
    network.parameters = loaded;
    return network;
}

} // namespace rondo
