#pragma once

#include "engine/model/schema.h"

#include <QIcon>

namespace sojourn {

/// resources/icons/NAME.svg in the palette's text colour.
QIcon icon(const QString& name);
QIcon icon(const QString& name, const QColor& color);
/// In the type's colour.
QIcon iconFor(const TypeSpec& type);

QString iconNameOf(const TypeSpec& type);
/// Draws the icon as vectors, so that it is sharp at any zoom and on paper.
void paintIcon(QPainter& painter, const QString& name, const QRectF& target, const QColor& color);

}  // namespace sojourn
