#pragma once

#include <QString>

#include <array>

namespace rondo {

enum class XgMethod { Blend, Network, Logistic };

inline constexpr std::array allXgMethods{XgMethod::Blend, XgMethod::Network, XgMethod::Logistic};

/// In files and on the command line: "default", "network" or "logistic".
QString xgMethodKey(XgMethod method);
QString xgMethodTitle(XgMethod method);

} // namespace rondo
