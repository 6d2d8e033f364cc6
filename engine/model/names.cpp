#include "engine/model/names.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sojourn {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours. Only the start of a very long name is compared.
qsizetype typingDistance(const QString& one, const QString& other) {
    constexpr qsizetype kCompared = 64;
    const QString a = foldName(one).left(kCompared);
    const QString b = foldName(other).left(kCompared);
    std::vector<qsizetype> older(b.size() + 1);
    std::vector<qsizetype> previous(b.size() + 1);
    std::vector<qsizetype> current(b.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                current[j] = std::min(current[j], older[j - 2] + 1);
            }
        }
    }
    return current.back();
}

}  // namespace

QString foldName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
}

QString nearestName(const QString& name, const QStringList& candidates) {
    QString nearest;
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (const QString& candidate : candidates) {
        if (const qsizetype distance = typingDistance(name, candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

Message withSuggestion(Message message, const QString& name, const QStringList& candidates) {
    const QString nearest = nearestName(name, candidates);
    if (nearest.isEmpty() || typingDistance(name, nearest) > std::max(name.size(), nearest.size()) * 2 / 5) {
        return message;
    }
    return {QT_TRANSLATE_NOOP("Engine", "%1 Did you mean \"%2\"?"), {std::move(message), nearest}};
}

}  // namespace sojourn
