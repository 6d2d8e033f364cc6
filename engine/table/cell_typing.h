#pragma once

#include "engine/table/sheet.h"
#include "engine/table/text_grid.h"

namespace sojourn {

/// Where cells come from, which says something about their decimal mark.
enum class CellOrigin { Model, SemicolonFile, OtherFile };

struct GridColumn {
    int index = 0;  ///< In the grid.
    QString name;
    bool staysText = false;
};

/// Gives the cells from `firstRow` on their types. A cell with two meanings is settled by its column, or else by the
/// other columns. Throws a Failure if nothing settles it.
Sheet typedSheet(const TextGrid& grid, int firstRow, const std::vector<GridColumn>& columns, CellOrigin origin);

}  // namespace sojourn
