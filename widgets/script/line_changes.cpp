#include "widgets/script/line_changes.h"

namespace sojourn {

std::optional<int> unchangedLine(const QStringList& before, const QStringList& after, int line) {
    if (line < 0 || line >= before.size()) {
        return std::nullopt;
    }
    const SharedEnds shared(before, after);
    if (line < shared.head) {
        return line;
    }
    if (line >= before.size() - shared.tail) {
        return line + after.size() - before.size();
    }
    const auto middleOf = [&](const QStringList& lines) {
        QStringList middle = lines.sliced(shared.head, lines.size() - shared.head - shared.tail);
        for (QString& text : middle) {
            text = text.trimmed();
        }
        return middle;
    };
    const QString text = before[line].trimmed();
    const QStringList candidates = middleOf(after);
    if (middleOf(before).count(text) == 1 && candidates.count(text) == 1) {
        return shared.head + candidates.indexOf(text);
    }
    return std::nullopt;
}

std::optional<int> followedLine(const QStringList& before, const QStringList& after, int line) {
    if (const std::optional<int> same = unchangedLine(before, after, line)) {
        return same;
    }
    return line < after.size() - SharedEnds(before, after).tail ? std::optional(line) : std::nullopt;
}

}  // namespace sojourn
