#include "engine/results/results.h"

#include <algorithm>

namespace sojourn {

const Statistic* Results::find(RowKind kind, const QString& name, const QString& statistic,
                               const QString& category) const {
    const auto found = std::ranges::find_if(statistics, [&](const Statistic& row) {
        return row.kind == kind && row.name == name && row.statistic == statistic && row.category == category;
    });
    return found != statistics.end() ? &*found : nullptr;
}

QString rowKindKey(RowKind kind) {
    constexpr std::array kKeys = {"entity",  "queue",  "resource", "unit",  "module",
                                  "storage", "record", "user",     "system"};
    return kKeys[static_cast<std::size_t>(kind)];
}

Message rowKindLabel(RowKind kind) {
    constexpr std::array kLabels = {
        QT_TRANSLATE_NOOP("Engine", "Entities"),  QT_TRANSLATE_NOOP("Engine", "Queues"),
        QT_TRANSLATE_NOOP("Engine", "Resources"), QT_TRANSLATE_NOOP("Engine", "Units of resources"),
        QT_TRANSLATE_NOOP("Engine", "Modules"),   QT_TRANSLATE_NOOP("Engine", "Storages"),
        QT_TRANSLATE_NOOP("Engine", "Records"),   QT_TRANSLATE_NOOP("Engine", "Your statistics"),
        QT_TRANSLATE_NOOP("Engine", "System")};
    return kLabels[static_cast<std::size_t>(kind)];
}

}  // namespace sojourn
