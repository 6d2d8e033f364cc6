#pragma once

#include "engine/model/model.h"

#include <QJsonArray>
#include <QPoint>

// Edits of a Table whose cells are in the model. A point is a column and a row, from 0.
namespace sojourn {

QStringList columnNamesOf(const Object& table);

/// Gives the table the columns that it had at these indices, and a new one with an unused name for each -1.
QJsonObject withColumns(const Object& table, const std::vector<int>& order);
/// Adds rows and columns if the block reaches past the last ones.
QJsonObject withCells(const Object& table, QPoint corner, const QJsonArray& block);
/// Names the columns anew. One whose name stays keeps its settings. Throws a Failure if a heading is there twice.
QJsonObject withContents(const Object& table, const QStringList& headings, const QJsonArray& rows);

/// Whether the column's cells are names or text, even where they look like numbers.
bool holdsText(const Object& table, int column);

}  // namespace sojourn
