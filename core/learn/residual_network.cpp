#include "learn/residual_network.h"

#include "learn/network_layers.h"
#include "learn/stored_numbers.h"

namespace rondo {
namespace {

constexpr std::size_t networkBlockRows = 256;

struct Embedding {
    int values;
    int size;
    int firstInput; ///< of the first linear layer
    std::size_t table;

    /// Where the vector of one value lies among the parameters.
    std::size_t of(float value) const { return table + std::size_t(std::clamp(int(value), 0, values - 1) * size); }
};

std::vector<Embedding> embeddingsOf(const ResidualNetwork::Shape& shape, ParameterLayout& layout) {
    std::vector<Embedding> embeddings;
    int next = shape.numbers;
    for (const int values : shape.categories) {
        const int size = std::min(50, (values + 1) / 2);
        embeddings.push_back({values, size, std::exchange(next, next + size), layout.takeMatrix(size, values)});
    }
    return embeddings;
}

struct ResidualBlock {
    ResidualBlock(ParameterLayout& layout, int width) : norm(layout, width), linear(layout, width, width) {}

    BatchNorm norm;
    LinearLayer linear;
    Matrix branch;
    Matrix output;
};

/// The layers, with what one batch leaves in them.
struct NetworkLayers {
    NetworkLayers(const ResidualNetwork::Shape& shape, std::size_t matrixParameters)
        : layout{0, matrixParameters}, columns(Eigen::Index(shape.columns())), embeddings(embeddingsOf(shape, layout)),
          numberNorm(layout, shape.numbers),
          first(layout, embeddings.empty() ? shape.numbers : embeddings.back().firstInput + embeddings.back().size,
                shape.width),
          blocks{{{layout, shape.width}, {layout, shape.width}}}, lastNorm(layout, shape.width),
          last(layout, shape.width, 1) {}

    std::array<BatchNorm*, 4> norms() { return {&numberNorm, &blocks[0].norm, &blocks[1].norm, &lastNorm}; }

    /// A training pass where there is `dropout`.
    void forward(const float* parameters, std::span<const float> values, Dropout* dropout) {
        const ConstMatrixView rows(values.data(), columns, Eigen::Index(values.size()) / columns);
        const bool training = dropout != nullptr;
        numbers = rows.topRows(numberNorm.size);
        numberNorm.forward(parameters, numbers, training);
        input.resize(first.inputs, rows.cols());
        input.topRows(numberNorm.size) = numberNorm.output;
        inputMask.setOnes(first.inputs, rows.cols());
        const int embedded = first.inputs - numberNorm.size;
        for (Eigen::Index sample = 0; sample < rows.cols(); ++sample) {
            Eigen::Index column = numberNorm.size;
            for (const Embedding& embedding : embeddings)
                std::copy_n(parameters + embedding.of(rows(column++, sample)), embedding.size,
                            &input(embedding.firstInput, sample));
            if (training)
                inputMask.col(sample).tail(embedded) = dropout->mask(embedded);
        }
        input *= inputMask;

        first.forward(parameters, input, hidden);
        rectify(hidden, dropout);
        const Matrix* stream = &hidden;
        for (ResidualBlock& block : blocks) {
            block.norm.forward(parameters, *stream, training);
            block.linear.forward(parameters, block.norm.output, block.branch);
            rectify(block.branch, dropout);
            block.output = *stream + block.branch;
            stream = &block.output;
        }
        lastNorm.forward(parameters, *stream, training);
        last.forward(parameters, lastNorm.output, logits);
    }

    /// `logits` holds the loss's slopes by them.
    void backward(const float* parameters, const Samples& batch, const Dropout& dropout, float* gradient) {
        last.backward(parameters, lastNorm.output, logits, gradient, streamSlopes);
        lastNorm.backward(parameters, blocks.back().output, streamSlopes, gradient);
        for (std::size_t index = blocks.size(); index-- > 0;) {
            const ResidualBlock& block = blocks[index];
            rectifyBackward(block.branch, dropout, streamSlopes, linearSlopes);
            block.linear.backward(parameters, block.norm.output, linearSlopes, gradient, normSlopes);
            block.norm.backward(parameters, index > 0 ? blocks[index - 1].output : hidden, normSlopes, gradient);
            streamSlopes += normSlopes;
        }
        rectifyBackward(hidden, dropout, streamSlopes, linearSlopes);
        first.backward(parameters, input, linearSlopes, gradient, inputSlopes);
        inputSlopes *= inputMask;

        Matrix numberSlopes = inputSlopes.topRows(numberNorm.size);
        numberNorm.backward(parameters, numbers, numberSlopes, gradient);
        auto column = std::size_t(numberNorm.size);
        for (const Embedding& embedding : embeddings) {
            std::fill_n(gradient + embedding.table, embedding.size * embedding.values, 0.0f);
            for (std::size_t sample = 0; sample < batch.size(); ++sample)
                VectorView(gradient + embedding.of(batch.row(sample)[column]), embedding.size) +=
                    ConstVectorView(&inputSlopes(embedding.firstInput, Eigen::Index(sample)), embedding.size);
            ++column;
        }
    }

    ParameterLayout layout;
    Eigen::Index columns;
    std::vector<Embedding> embeddings;
    BatchNorm numberNorm;
    LinearLayer first;
    std::array<ResidualBlock, 2> blocks;
    BatchNorm lastNorm;
    LinearLayer last;
    Matrix numbers, input, inputMask, hidden, logits;
    Matrix streamSlopes, linearSlopes, normSlopes, inputSlopes;
};

} // namespace

ResidualNetwork::ResidualNetwork(const Shape& shape, std::uint64_t seed) : shape_(shape) {
    matrixParameters = NetworkLayers(shape, 0).layout.matrices;
    NetworkLayers layers(shape, matrixParameters);
    parameters.resize(layers.layout.vectors);
    Random random(seed);
    for (const Embedding& embedding : layers.embeddings) {
        const double bound = std::sqrt(6.0 / (embedding.values + embedding.size));
        std::generate_n(&parameters[embedding.table], embedding.size * embedding.values,
                        [&] { return float(random.uniform(-bound, bound)); });
    }
    for (const LinearLayer* linear : {&layers.first, &layers.blocks[0].linear, &layers.blocks[1].linear, &layers.last})
        linear->initialise(parameters.data(), random);
    for (const BatchNorm* norm : layers.norms())
        norm->initialise(parameters.data());
}

std::vector<float> ResidualNetwork::logOdds(std::span<const float> rows) const {
    const std::size_t columns = shape_.columns();
    std::vector<float> result(rows.size() / columns);
    NetworkLayers layers(shape_, matrixParameters);
    for (std::size_t first = 0; first < result.size(); first += networkBlockRows) {
        const std::size_t count = std::min(networkBlockRows, result.size() - first);
        layers.forward(parameters.data(), rows.subspan(first * columns, count * columns), nullptr);
        std::copy_n(layers.logits.data(), count, &result[first]);
    }
    return result;
}

Differentiable::Pass ResidualNetwork::trainingPass() {
    const auto layers = std::make_shared<NetworkLayers>(shape_, matrixParameters);
    return [this, layers](const Samples& batch, Random& random, std::span<float> gradient) {
        Dropout dropout(shape_.dropout, random);
        layers->forward(parameters.data(), batch.values, &dropout);
        for (const BatchNorm* norm : layers->norms())
            norm->updateRunningStatistics(parameters.data());
        const double loss = crossEntropyAndSlopes({layers->logits.data(), batch.size()}, batch);
        layers->backward(parameters.data(), batch, dropout, gradient.data());
        return loss;
    };
}

QCborMap ResidualNetwork::toCbor() const {
    return {{"numbers", shape_.numbers},
            {"categories", storeNumbers(shape_.categories)},
            {"width", shape_.width},
            {"parameters", storeNumbers(parameters)}};
}

ResidualNetwork ResidualNetwork::fromCbor(const QCborMap& stored) {
    const Shape shape{int(stored["numbers"].toInteger()), loadNumbers<int>(stored["categories"]),
                      int(stored["width"].toInteger())};
    const auto fits = [](int size) { return size > 0 && size <= Dropout::maxSize; };
    requireSoundModel(fits(shape.numbers) && fits(shape.width) && shape.categories.size() <= 20 &&
                      std::ranges::all_of(shape.categories, fits));
    ResidualNetwork network(shape, 0);
    const std::vector<float> loaded = loadFiniteNumbers(stored["parameters"]);
    requireSoundModel(loaded.size() == network.parameters.size());
    network.parameters = loaded;
    return network;
}

} // namespace rondo
