#pragma once

#include "engine/table/text_grid.h"

#include <QStringList>

namespace sojourn {

struct SheetLayout {
    char separator = kNoSeparator;
    int headerRow = 0;  ///< Among the rows that are not blank.
};

/// Finds the separator and the header from the start of a CSV text.
SheetLayout findLayout(std::string_view text, const QStringList& expectedColumns);

/// The separator of cells from the clipboard, which have no header.
char findPastedSeparator(std::string_view text);

/// Whether a cell is a number, a date or a time.
bool isValue(std::string_view cell);

}  // namespace sojourn
