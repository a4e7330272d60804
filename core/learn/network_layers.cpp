#include "learn/network_layers.h"

#include "base/parallel.h"

#include <bit>

namespace rondo {
namespace {

constexpr float normEpsilon = 1e-5f;
constexpr float normMomentum = 0.1f;

Vector sumOverSamples(const Matrix& batch) {
    Vector sum = Vector::Zero(batch.rows());
    for (Eigen::Index sample = 0; sample < batch.cols(); ++sample)
        sum += batch.col(sample);
    return sum;
}

/// Calls `work(0)` and `work(1)`: on two cores where they take enough multiplications to repay waking a thread.
void runPair(Eigen::Index multiplications, const std::function<void(std::size_t)>& work) {
    if (multiplications > 4'000'000)
        return parallelFor(2, work);
    work(0);
    work(1);
}

} // namespace

LinearLayer::LinearLayer(ParameterLayout& layout, int inputCount, int outputCount)
    : inputs(inputCount), outputs(outputCount), weights(layout.takeMatrix(outputs, inputs)),
      biases(layout.takeVector(outputs)) {}

void LinearLayer::initialise(float* parameters, Random& random) const {
    const double bound = std::sqrt(6.0 / inputs);
    std::generate_n(parameters + weights, inputs * outputs, [&] { return float(random.uniform(-bound, bound)); });
    std::fill_n(parameters + biases, outputs, 0.01f);
}

void LinearLayer::forward(const float* parameters, const Matrix& input, Matrix& output) const {
    output.resize(outputs, input.cols());
    runPair(input.size() * outputs, [&](std::size_t half) {
        const Eigen::Index first = half == 0 ? 0 : input.cols() / 2;
        const Eigen::Index end = half == 0 ? input.cols() / 2 : input.cols();
        for (Eigen::Index sample = first; sample < end; ++sample)
            std::copy_n(parameters + biases, outputs, &output(0, sample));
        addProduct(ConstMatrixView(parameters + weights, outputs, inputs), input.middleCols(first, end - first),
                   output.data() + first * outputs);
    });
}

void LinearLayer::backward(const float* parameters, const Matrix& input, const Matrix& slopes, float* gradient,
                           Matrix& inputSlopes) const {
    runPair(input.size() * outputs, [&](std::size_t part) {
        if (part == 1)
            return multiply(slopes, transposed(input), gradient + weights);
        multiply(transposed(ConstMatrixView(parameters + weights, outputs, inputs)), slopes, inputSlopes);
        VectorView(gradient + biases, outputs) = sumOverSamples(slopes);
    });
}

BatchNorm::BatchNorm(ParameterLayout& layout, int count)
    : size(count), gains(layout.takeVector(size)), shifts(layout.takeVector(size)),
      runningMeans(layout.takeVector(size)), runningVariances(layout.takeVector(size)) {}

void BatchNorm::initialise(float* parameters) const {
    std::fill_n(parameters + gains, size, 1.0f);
    std::fill_n(parameters + runningVariances, size, 1.0f);
}

void BatchNorm::forward(const float* parameters, const Matrix& input, bool training) {
    if (training) {
        mean = sumOverSamples(input) / float(input.cols());
        variance.setZero(size);
        for (Eigen::Index sample = 0; sample < input.cols(); ++sample)
            variance += (input.col(sample) - mean).square();
        variance /= float(input.cols());
    } else {
        mean = ConstVectorView(parameters + runningMeans, size);
        variance = ConstVectorView(parameters + runningVariances, size).max(0.0f);
    }
    const Vector scale = ConstVectorView(parameters + gains, size) / (variance + normEpsilon).sqrt();
    const Vector shift = ConstVectorView(parameters + shifts, size) - mean * scale;
    output.resizeLike(input);
    for (Eigen::Index sample = 0; sample < input.cols(); ++sample)
        output.col(sample) = input.col(sample) * scale + shift;
}

void BatchNorm::updateRunningStatistics(float* parameters) const {
    const float unbias = float(output.cols()) / float(std::max<Eigen::Index>(1, output.cols() - 1));
    VectorView means(parameters + runningMeans, size);
    VectorView variances(parameters + runningVariances, size);
    means += normMomentum * (mean - means);
    variances += normMomentum * (variance * unbias - variances);
}

void BatchNorm::backward(const float* parameters, const Matrix& input, Matrix& slopes, float* gradient) const {
    const Vector precision = (variance + normEpsilon).sqrt().inverse();
    VectorView byGain(gradient + gains, size);
    VectorView byShift(gradient + shifts, size);
    byShift.setZero();
    byGain.setZero();
    for (Eigen::Index sample = 0; sample < input.cols(); ++sample) {
        byShift += slopes.col(sample);
        byGain += slopes.col(sample) * (input.col(sample) - mean);
    }
    byGain *= precision;

    const Vector scale = ConstVectorView(parameters + gains, size) * precision;
    const Vector tilt = scale * precision * byGain / float(input.cols());
    const Vector level = scale * byShift / float(input.cols()) - tilt * mean;
    for (Eigen::Index sample = 0; sample < input.cols(); ++sample)
        slopes.col(sample) = slopes.col(sample) * scale - input.col(sample) * tilt - level;
}

Dropout::Dropout(double rate, Random& random)
    : random_(random), keptScale_(float(1 / (1 - rate))), draws_(std::size_t(4) * maxSize) {
    for (float& draw : draws_)
        draw = float(!random.chance(rate)) * keptScale_;
}

ConstVectorView Dropout::mask(Eigen::Index size) {
    return {draws_.data() + random_.index(draws_.size() - std::size_t(size)), size};
}

void rectify(Matrix& values, Dropout* dropout) {
    if (!dropout) {
        values = values.max(0.0f);
        return;
    }
    for (Eigen::Index sample = 0; sample < values.cols(); ++sample)
        values.col(sample) = values.col(sample).max(0.0f) * dropout->mask(values.rows());
}

void rectifyBackward(const Matrix& output, const Dropout& dropout, const Matrix& slopes, Matrix& inputSlopes) {
    inputSlopes.resizeLike(slopes);
    const float* values = output.data();
    const float* incoming = slopes.data();
    float* outgoing = inputSlopes.data();
    const float scale = dropout.keptScale();
    // A mask of bits, since GCC vectorises no choice between computed floats.
    for (Eigen::Index index = 0, count = output.size(); index < count; ++index)
        outgoing[index] = std::bit_cast<float>(std::bit_cast<int>(incoming[index] * scale) & -int(values[index] > 0));
}

} // namespace rondo
