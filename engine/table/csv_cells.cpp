#include "engine/table/csv_cells.h"

#include "engine/model/object.h"

#include <algorithm>
#include <cmath>

namespace sojourn {

QString csvText(QString text) {
    if (const QString visible = text.trimmed(); !visible.isEmpty() && QStringView(u"=+-@").contains(visible.front())) {
        text.prepend('\'');
    }
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar character) { return QStringView(u",;\"\t\r\n").contains(character); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csvNumber(double number) {
    return std::isfinite(number) ? expressionText(number) : QString();
}

}  // namespace sojourn
