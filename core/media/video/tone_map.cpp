#include "media/video/tone_map.h"
#include "base/parallel.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace rondo {
namespace {

constexpr double referenceWhite = 203; // cd/m²
constexpr double screenGamma = 2.4;    // BT.1886
constexpr int curveSteps = 4096;

/// The curves of ITU-R BT.2100, from a signal of 0 to 1 to light. That of HLG is the scene's, from 0 to 1; the others
/// are the screen's, where reference white is 1.
double lightOf(double signal, Transfer transfer) {
    if (transfer == Transfer::Hlg)
        return signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    if (transfer == Transfer::Pq) {
        const double root = std::pow(signal, 1 / 78.84375);
        const double ratio = std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root);
        return 10'000 / referenceWhite * std::pow(ratio, 1 / 0.1593017578125);
    }
    return std::pow(signal, screenGamma);
}

/// A function of 0 to 1 as a table, with finer steps near 0, where such curves are steep.
class LightCurve {
public:
    template <class Function>
    explicit LightCurve(Function function) {
        for (int step = 0; step <= curveSteps; ++step)
            values_[std::size_t(step)] = float(function(std::pow(double(step) / curveSteps, 2)));
    }

    float operator()(float value) const {
        return values_[std::size_t(std::sqrt(std::clamp(value, 0.0F, 1.0F)) * curveSteps)];
    }

private:
    std::array<float, curveSteps + 1> values_;
};

/// Light up to `knee` stays as it is, and all above it approaches 1.
float compressionOf(float brightest) {
    constexpr float knee = 0.7F;
    const float over = brightest - knee;
    return over <= 0 ? 1 : (knee + (1 - knee) * over / (over + 1 - knee)) / brightest;
}

} // namespace

void toneMap(cv::Mat& pixels, Transfer transfer) {
    // An HLG screen of 1,000 cd/m² raises the scene's luminance to the power of 1.2.
    static const LightCurve hlgGain([](double luminance) { return 1000 / referenceWhite * std::pow(luminance, 0.2); });
    static const LightCurve signalOf([](double light) { return 255 * std::pow(light, 1 / screenGamma) + 0.5; });
    // ITU-R BT.2087, in the order blue, green, red.
    const cv::Matx33f toBt709(1.1187F, -0.1006F, -0.0182F, -0.0083F, 1.1329F, -0.1246F, -0.0728F, -0.5876F, 1.6605F);
    std::array<float, 256> lights{};
    for (std::size_t value = 0; value < lights.size(); ++value)
        lights[value] = float(lightOf(double(value) / 255, transfer));
    parallelFor(std::size_t(pixels.rows), [&](std::size_t row) {
        for (cv::Vec3b& pixel : std::span(pixels.ptr<cv::Vec3b>(int(row)), std::size_t(pixels.cols))) {
            const cv::Vec3f wide(lights[pixel[0]], lights[pixel[1]], lights[pixel[2]]);
            const cv::Vec3f light = toBt709 * wide;
            float gain = transfer == Transfer::Hlg ? hlgGain(wide.dot({0.0593F, 0.6780F, 0.2627F})) : 1;
            if (transfer != Transfer::Ordinary)
                gain *= compressionOf(gain * std::max({light[0], light[1], light[2]}));
            for (const int channel : {0, 1, 2})
                pixel[channel] = uchar(signalOf(gain * light[channel]));
        }
    });
}

} // namespace rondo
