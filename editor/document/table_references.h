#pragma once

#include "editor/document/renaming.h"

#include <QSet>

// The names in the cells of a table, and the names of its columns. A table in a file is never changed.
namespace sojourn {

/// The different names of objects of that kind in the table's own cells. A column holds such names if the table says
/// so, or if a sequence or a Create reads it as such.
QSet<QString> namesInCells(const Model& model, const Object& table, Kind kind);
/// Gives the new name to each such cell that holds an old one.
void redirectCells(Model& model, const Renamings& names);

/// Whether `path` leads to the name of a column in a table.
bool isColumnName(const Object& object, const FieldPath& path);
/// Renames the column at `path`. The fields, expressions and methods that named it follow. Throws a Failure for a name
/// that is empty, or taken in this table.
void renameColumn(Model& model, ObjectId table, const FieldPath& path, const QString& name);

}  // namespace sojourn
