// The module rondo-capture. OpenCV's videoio brings some 130 libraries with it, which take 0.14 s to load. So only this
// module links it, and CaptureDecoder loads the module for its first frame. Every function that it then calls is
// virtual.
#include <QtGlobal>
#include <opencv2/videoio.hpp>

/// The caller owns the result.
extern "C" Q_DECL_EXPORT cv::VideoCapture* rondoNewCapture() {
    return new cv::VideoCapture;
}
