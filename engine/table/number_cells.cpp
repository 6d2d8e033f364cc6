#include "engine/table/cell_cursor.h"
#include "engine/table/cell_reading.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>
#include <string>

namespace sojourn {
namespace {

/// The whole part, as in 1234, 1,234, 1 234, 1'234 or 1,23,456. False if its groups are not thousands.
bool takeWholePart(CellCursor& cursor, std::string_view groupMark, std::string& plain) {
    std::string_view group = cursor.takeDigits();
    plain += group;
    const bool mayBeGrouped = !group.empty() && group.size() <= 3 && group.front() != '0';
    bool isGrouped = false;
    while (mayBeGrouped && !cursor.rest.empty() &&
           (cursor.take(groupMark) || cursor.takeSpace() || cursor.take("'") || cursor.take("\u2019"))) {
        group = cursor.takeDigits();
        plain += group;
        isGrouped = true;
        const bool isIndian = group.size() == 2 && groupMark == "," && cursor.rest.starts_with(',');
        if (group.size() != 3 && !isIndian) {
            return false;
        }
    }
    return !isGrouped || group.size() == 3;
}

double numberWith(std::string_view text, std::string_view decimalMark, std::string_view groupMark) {
    CellCursor cursor{text};
    std::string plain = cursor.takeOneOf("+-") == '-' || (cursor.rest == text && cursor.take("\u2212")) ? "-" : "";
    if (!takeWholePart(cursor, groupMark, plain)) {
        return CellReading::kNone;
    }
    if (cursor.take(decimalMark)) {
        plain.append(".").append(cursor.takeDigits());
    }
    if (cursor.takeOneOf("eE") != 0) {
        plain.append(cursor.takeOneOf("+-") == '-' ? "e-" : "e").append(cursor.takeDigits());
    }
    bool isNumber = false;
    const double number = cursor.rest.empty() ? QByteArrayView(plain).toDouble(&isNumber) : 0;
    return isNumber ? number : CellReading::kNone;
}

}  // namespace

CellReading readNumberCell(std::string_view text) {
    const double withPoint = numberWith(text, ".", ",");
    const bool hasMark = std::ranges::any_of(text, [](char c) { return c == '.' || c == ','; });
    const double withComma = hasMark ? numberWith(text, ",", ".") : withPoint;
    if (std::isnan(withPoint) && std::isnan(withComma)) {
        return {};
    }
    return {SheetCell::Type::Number, {withPoint, withComma}};
}

}  // namespace sojourn
