#pragma once

#include "editor/style/theme.h"

class QPainter;
class QRectF;

namespace sojourn {

/// Fills the area, with dots that thin out as the view zooms out.
void drawGrid(QPainter& painter, const Theme& theme, const QRectF& area);

/// Tells a new user how to begin, in the middle of the painter's device.
void drawEmptyHint(QPainter& painter, const Theme& theme);

}  // namespace sojourn
