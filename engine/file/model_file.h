#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"

namespace sojourn {

inline constexpr int kFileFormat = 1;

/// Throws a Failure only if the text cannot be held as a model without loss. Other faults are left for the check.
Model parseModel(const QByteArray& utf8);
Model loadModel(const QString& path);

/// One object to a line, keys in the order of their description, defaults left out.
QByteArray modelText(const Model& model);
/// Throws a Failure, and then leaves the old file whole.
void saveModel(const Model& model, const QString& path);

}  // namespace sojourn
