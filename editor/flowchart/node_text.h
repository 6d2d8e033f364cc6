#pragma once

#include "engine/model/object.h"

namespace sojourn {

/// What is written on a node. All of it is plain text.
struct NodeText {
    QString name;
    QStringList settings;    ///< At most two lines, such as "TRIA(1, 3, 6) min".
    QStringList exitLabels;  ///< As in exitsOf.
};

NodeText textOf(const Object& node, const QString& baseUnit);

/// The line of a method that says most about it: the first that does something, else the first that is not blank.
QString gistOf(const QStringList& sourceLines);

}  // namespace sojourn
