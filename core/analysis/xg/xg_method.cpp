#include "analysis/xg/xg_method.h"

#include "base/tr.h"

namespace rondo {

QString xgMethodKey(XgMethod method) {
    return std::array{"default", "network", "logistic"}[std::size_t(method)];
}

QString xgMethodTitle(XgMethod method) {
    return std::array{Tr::tr("Trees and smooth networks"), Tr::tr("Published network"),
                      Tr::tr("Logistic baseline")}[std::size_t(method)];
}

} // namespace rondo
