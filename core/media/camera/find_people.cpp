#include "media/camera/find_people.h"

#include "base/parallel.h"
#include "base/statistics.h"
#include "media/camera/kits.h"

#include <opencv2/imgproc.hpp>

namespace rondo {
namespace {

constexpr double personWidth = 0.5;
constexpr double smallestPerson = 10; // pixels tall
constexpr double runOff = 0.5;        // metres beyond the lines, where a player may still stand
/// Of figureScore(), which is 1 for a box that is full and has nothing around it.
constexpr double leastFigureScore = 0.27;
constexpr int sampleStep = 8; // pixels between the samples of the grass

/// Colour without brightness, which sun, shade and mown stripes leave nearly as it is.
cv::Vec2f hueOf(const cv::Vec4b& pixel) {
    const float sum = float(pixel[0] + pixel[1] + pixel[2]) + 24; // so that noise gives no colour to black
    return {(float(pixel[0]) + 8) / sum, (float(pixel[1]) + 8) / sum};
}

float brightnessOf(const cv::Vec4b& pixel) {
    return float(pixel[0] + pixel[1] + pixel[2]) + 1;
}

/// The grass's colour around each sample. What is off the pitch or far from the usual colour takes no part.
cv::Mat4b grassOf(const cv::Mat4b& picture, const CameraView& view) {
    cv::Mat4b samples;
    cv::resize(picture, samples, {}, 1.0 / sampleStep, 1.0 / sampleStep, cv::INTER_AREA);
    cv::Mat1f weight = cv::Mat1f::zeros(samples.size());
    std::array<std::vector<float>, 2> hues;
    for (int y = 0; y < samples.rows; ++y) {
        for (int x = 0; x < samples.cols; ++x) {
            if (view.pitch().contains(view.unmap(QPointF(x + 0.5, y + 0.5) * sampleStep))) {
                weight(y, x) = 1;
                hues[0].push_back(hueOf(samples(y, x))[0]);
                hues[1].push_back(hueOf(samples(y, x))[1]);
            }
        }
    }
    if (hues[0].empty())
        return {};
    const cv::Vec2f usual(median(hues[0]), median(hues[1]));
    constexpr double grassSpread = 0.07;
    cv::Mat4f sums(samples.size());
    for (int y = 0; y < samples.rows; ++y) {
        for (int x = 0; x < samples.cols; ++x) {
            const float share = cv::norm(hueOf(samples(y, x)) - usual) < grassSpread ? weight(y, x) : 0;
            sums(y, x) = cv::Vec4f(samples(y, x)[0], samples(y, x)[1], samples(y, x)[2], 1) * share;
        }
    }
    const cv::Scalar whole = cv::mean(sums);
    cv::blur(sums, sums, {25, 9});
    cv::Mat4b grass(samples.size());
    for (int y = 0; y < samples.rows; ++y) {
        for (int x = 0; x < samples.cols; ++x) {
            const cv::Vec4f near = sums(y, x) + cv::Vec4f(cv::Vec4d(whole)) * 1e-3F; // for where no grass is near
            grass(y, x) = near / near[3];
        }
    }
    return grass;
}

/// 1 where a pixel is of another colour than the grass, or much lighter or darker. A shadow is neither.
cv::Mat1b notGrass(const cv::Mat4b& picture, const cv::Mat4b& grass) {
    constexpr float otherHue = 0.085F;
    constexpr float lighter = 1.6F;
    constexpr float darker = 0.35F;
    cv::Mat1b mask(picture.size());
    parallelFor(std::size_t(picture.rows), [&](std::size_t row) {
        const auto y = int(row);
        for (int x = 0; x < picture.cols; ++x) {
            const cv::Vec4b& lawn =
                grass(std::min(y / sampleStep, grass.rows - 1), std::min(x / sampleStep, grass.cols - 1));
            const cv::Vec2f hue = hueOf(picture(y, x)) - hueOf(lawn);
            const float ratio = brightnessOf(picture(y, x)) / brightnessOf(lawn);
            mask(y, x) = hue.dot(hue) > otherHue * otherHue || ratio > lighter || ratio < darker;
        }
    });
    return mask;
}

/// The share of any box that is not grass, in constant time.
class Coverage {
public:
    explicit Coverage(const cv::Mat1b& mask) { cv::integral(mask, sums_, CV_32S); }

    int width() const { return sums_.cols - 1; }
    /// The part of `box` between shares of its width and of its height, which may lie outside 0 to 1.
    double of(const QRectF& box, double left, double right, double top, double bottom) const {
        const auto column = [&](double share) {
            return std::clamp(int(std::lround(box.left() + share * box.width())), 0, sums_.cols - 1);
        };
        const auto row = [&](double share) {
            return std::clamp(int(std::lround(box.top() + share * box.height())), 0, sums_.rows - 1);
        };
        const int x0 = column(left);
        const int x1 = column(right);
        const int y0 = row(top);
        const int y1 = row(bottom);
        return double(sums_(y1, x1) - sums_(y0, x1) - sums_(y1, x0) + sums_(y0, x0)) /
               std::max(1, (x1 - x0) * (y1 - y0));
    }

private:
    cv::Mat1i sums_;
};

/// A person fills the trunk and part of the legs, and has grass below the feet and on one side at least. A line fails
/// since it is thin or goes on, and a board since it has no grass beside it.
double figureScore(const Coverage& covered, const QRectF& box) {
    const double trunk = covered.of(box, 0.1, 0.9, 0.15, 0.5);
    const double thighs = covered.of(box, 0, 1, 0.5, 0.75);
    const double shins = covered.of(box, -0.2, 1.2, 0.75, 1);
    if (trunk < 0.4 || thighs < 0.2 || shins < 0.08)
        return 0;
    const double beside = std::min(covered.of(box, -0.9, -0.2, 0.3, 0.8), covered.of(box, 1.2, 1.9, 0.3, 0.8));
    const double below = covered.of(box, -0.2, 1.2, 1.02, 1.25);
    const double above = covered.of(box, 0, 1, -0.25, -0.03);
    const double widthBelow = 2 * covered.of(box, -0.5, 1.5, 1.02, 1.25);
    if (trunk < 0.6 && widthBelow > 0.5 * trunk)
        return 0;
    return (2 * trunk + thighs + shins) / 4 - 0.7 * beside - 0.6 * below - 0.1 * above;
}

/// Whoever is seen against the stands, a board or the goal must have grass on both sides of the legs, or any part of
/// those would pass for a person.
bool standsOut(const Coverage& covered, const QRectF& box, const CameraView& view) {
    if (view.pitch().contains(view.unmap(box.center())))
        return true;
    const double sides = std::max(covered.of(box, -1.3, -0.3, 0.55, 0.95), covered.of(box, 1.3, 2.3, 0.55, 0.95));
    const bool sidesAreInView = box.left() > 1.3 * box.width() && box.right() + 1.3 * box.width() < covered.width();
    return sidesAreInView && covered.of(box, 0, 1, 0.55, 0.95) > sides + 0.3 && covered.of(box, 0, 1, 0.75, 1) > 0.25;
}

bool isAtPost(Point place, const Pitch& pitch) {
    constexpr double reach = 1; // metres, which allows for the calibration's error
    return distance({std::abs(place.x), std::abs(place.y)}, {pitch.length / 2, Pitch::goalWidth / 2}) < reach;
}

struct Candidate {
    double score = 0;
    QRectF box;
    Point place;
};

std::vector<Candidate> candidatesIn(const cv::Mat1b& mask, const CameraView& view) {
    const Coverage covered(mask);
    std::vector<Candidate> candidates;
    for (int y = 1; y < mask.rows; ++y) {
        for (int x = 0; x < mask.cols; ++x) {
            // Most of the picture is bare grass, which rules out feet at a glance.
            constexpr int reach = 12;
            if (covered.of(QRectF(x - reach, y - reach, 2 * reach, reach), 0, 1, 0, 1) == 0)
                continue;
            const Point place = view.unmap(QPointF(x, y));
            if (!view.pitch().contains(place, runOff) || isAtPost(place, view.pitch()))
                continue;
            const double width = personWidth * view.scaleAt(place);
            const double height = std::max(width, personHeight * view.uprightScaleAt(place));
            const QRectF box(x - width / 2, y - height, width, height);
            if (const double score = height >= smallestPerson ? figureScore(covered, box) : 0;
                score >= leastFigureScore && standsOut(covered, box, view))
                candidates.push_back({score, box, place});
            x += int(width / 10);
        }
    }
    return candidates;
}

QColor shirtIn(const QRectF& box, const cv::Mat4b& picture, const cv::Mat1b& mask) {
    const cv::Rect chest = cv::Rect(int(box.left()), int(box.top() + 0.18 * box.height()), int(box.width()) + 1,
                                    int(0.3 * box.height()) + 1) &
                           cv::Rect({}, picture.size());
    const cv::Scalar mean = cv::mean(picture(chest), mask(chest));
    return {int(mean[2]), int(mean[1]), int(mean[0])};
}

} // namespace

std::vector<SeenPerson> findPeople(const QImage& picture, const CameraView& view) {
    QImage image = picture.convertToFormat(QImage::Format_RGB32);
    const cv::Mat4b pixels(image.height(), image.width(), reinterpret_cast<cv::Vec4b*>(image.bits()),
                           std::size_t(image.bytesPerLine()));
    const cv::Mat4b grass = grassOf(pixels, view);
    if (grass.empty())
        return {};
    cv::Mat1b mask = notGrass(pixels, grass);
    std::vector<Candidate> candidates = candidatesIn(mask, view);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

    // Each person takes their pixels, so that another must have a body of their own.
    std::vector<SeenPerson> people;
    const cv::Rect whole({}, mask.size());
    const auto pixelsOf = [&](const QRectF& box) {
        return cv::Rect(int(box.left()), int(box.top()), int(box.width()) + 1, int(box.height()) + 1) & whole;
    };
    for (const Candidate& candidate : candidates) {
        const QRectF& box = candidate.box;
        const cv::Rect body = pixelsOf(box.adjusted(0, 0.15 * box.height(), 0, -0.25 * box.height()));
        if (body.empty() || cv::countNonZero(mask(body)) < 0.4 * body.area())
            continue;
        people.push_back({candidate.place, box, shirtIn(box, pixels, mask)});
        mask(pixelsOf(box.adjusted(-0.2 * box.width(), -0.1 * box.height(), 0.2 * box.width(), 0))) = 0;
    }
    sortIntoKits(people);
    return people;
}

} // namespace rondo
