#pragma once

#include "engine/table/sheet.h"

#include <array>
#include <limits>
#include <string_view>

namespace sojourn {

/// What a cell can mean, before the rest of its column is known.
struct CellReading {
    static constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

    SheetCell::Type type = SheetCell::Type::Text;
    /// Its value in each of two conventions, or NaN if it does not fit that one. For a Number they are a decimal
    /// point and a decimal comma, and for a Moment, day first and month first.
    std::array<double, 2> values = {kNone, kNone};
    std::optional<int> zoneMinutes;  ///< The offset from UTC, if a Moment has one.
};

/// Each gives Text if the cell is not of its kind.
CellReading readNumberCell(std::string_view text);
CellReading readTimeCell(std::string_view text);

inline CellReading readCell(std::string_view text) {
    if (text.empty()) {
        return {.type = SheetCell::Type::Empty};
    }
    const CellReading number = readNumberCell(text);
    return number.type == SheetCell::Type::Text ? readTimeCell(text) : number;
}

}  // namespace sojourn
