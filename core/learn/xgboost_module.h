#pragma once

#include <QtGlobal>
#include <xgboost/c_api.h>

namespace rondo {

struct XgboostCalls {
    decltype(&XGBGetLastError) lastError = XGBGetLastError;
    decltype(&XGDMatrixCreateFromMat) createMatrix = XGDMatrixCreateFromMat;
    decltype(&XGDMatrixSetFloatInfo) setInfo = XGDMatrixSetFloatInfo;
    decltype(&XGDMatrixFree) freeMatrix = XGDMatrixFree;
    decltype(&XGBoosterCreate) createBooster = XGBoosterCreate;
    decltype(&XGBoosterSetParam) setParameter = XGBoosterSetParam;
    decltype(&XGBoosterUpdateOneIter) boost = XGBoosterUpdateOneIter;
    decltype(&XGBoosterEvalOneIter) evaluate = XGBoosterEvalOneIter;
    decltype(&XGBoosterSaveModelToBuffer) save = XGBoosterSaveModelToBuffer;
    decltype(&XGBoosterFree) freeBooster = XGBoosterFree;
};

extern "C" Q_DECL_EXPORT const XgboostCalls* rondoXgboostCalls();

} // namespace rondo
