#pragma once

#include "base/random.h"
#include "learn/matrices.h"

#include <vector>

// Layers own their working memory; their parameters lie at offsets into the network's one array.
namespace rondo {

/// Hands out places in the parameter array: matrices from its start, vectors from `vectors` on.
struct ParameterLayout {
    std::size_t matrices = 0;
    std::size_t vectors = 0;

    std::size_t takeMatrix(int rows, int columns) {
        return std::exchange(matrices, matrices + std::size_t(rows) * std::size_t(columns));
    }
    std::size_t takeVector(int size) { return std::exchange(vectors, vectors + std::size_t(size)); }
};

struct LinearLayer {
    LinearLayer(ParameterLayout& layout, int inputCount, int outputCount);

    void initialise(float* parameters, Random& random) const;
    void forward(const float* parameters, const Matrix& input, Matrix& output) const;
    /// From the loss's slopes by the output, writes the layer's gradient and the slopes by the input.
    void backward(const float* parameters, const Matrix& input, const Matrix& slopes, float* gradient,
                  Matrix& inputSlopes) const;

    int inputs;
    int outputs;
    std::size_t weights;
    std::size_t biases;
};

struct BatchNorm {
    BatchNorm(ParameterLayout& layout, int count);

    void initialise(float* parameters) const;
    /// Normalises by the batch's own statistics in training, and otherwise by the running ones.
    void forward(const float* parameters, const Matrix& input, bool training);
    /// After a training pass: moves the running statistics towards the batch's.
    void updateRunningStatistics(float* parameters) const;
    /// Turns the slopes by the output into those by the input, and writes the layer's gradient.
    void backward(const float* parameters, const Matrix& input, Matrix& slopes, float* gradient) const;

    int size;
    std::size_t gains;
    std::size_t shifts;
    std::size_t runningMeans;
    std::size_t runningVariances;
    Vector mean;
    Vector variance;
    Matrix output;
};

/// Dropout for one batch. Each sample's mask is a random window on one long run of random draws, which costs a
/// fiftieth of a draw for every unit.
class Dropout {
public:
    Dropout(double rate, Random& random);

    /// Returns `size` factors, each 0 or keptScale().
    ConstVectorView mask(Eigen::Index size);
    float keptScale() const { return keptScale_; }

    static constexpr int maxSize = 1024;

private:
    Random& random_;
    float keptScale_;
    std::vector<float> draws_;
};

/// Applies ReLU, then dropout unless that is null.
void rectify(Matrix& values, Dropout* dropout);
/// Turns the slopes by rectify()'s `output` into those by its input.
void rectifyBackward(const Matrix& output, const Dropout& dropout, const Matrix& slopes, Matrix& inputSlopes);

} // namespace rondo
