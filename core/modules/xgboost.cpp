// The module rondo-xgboost, for training trees.
#include "learn/xgboost_module.h"

const rondo::XgboostCalls* rondo::rondoXgboostCalls() {
    static const XgboostCalls calls;
    return &calls;
}
