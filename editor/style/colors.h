#pragma once

#include "engine/model/allocation.h"
#include "engine/model/problem.h"
#include "engine/model/schema.h"
#include "engine/results/series.h"

#include <QColor>

// The colours that carry a meaning, the same on the canvas, in charts and in reports. They come from the sets of
// Okabe and Ito and of Paul Tol, which stay apart for the colour-blind.
namespace sojourn {

QColor stateColor(const StateName& state);
QColor allocationColor(Allocation allocation);
/// For entity types, queues and other things that are merely numbered. The colours repeat after a while.
QColor seriesColor(int index);
/// By the type's family: arriving and leaving, time, resources, logic, waiting, routing and so on.
QColor typeColor(const TypeSpec& type);
QColor severityColor(Severity severity);

/// Black or white, whichever reads better on `background`.
QColor textColorOn(const QColor& background);
/// `base` with a share of `tint` in it.
QColor blend(const QColor& base, const QColor& tint, float share);

}  // namespace sojourn
