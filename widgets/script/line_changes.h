#pragma once

#include <QStringList>

#include <optional>

// Finds a line of one version of a text in another version.
namespace sojourn {

/// How many items two sequences share at their start, and then at their end.
struct SharedEnds {
    qsizetype head = 0;
    qsizetype tail = 0;

    template <class Sequence>
    SharedEnds(const Sequence& one, const Sequence& other) {
        const qsizetype most = std::min(one.size(), other.size());
        while (head < most && one[head] == other[head]) {
            ++head;
        }
        while (head + tail < most && one[one.size() - 1 - tail] == other[other.size() - 1 - tail]) {
            ++tail;
        }
    }
};

/// Nothing if the line was changed or removed, or cannot be told from others like it.
std::optional<int> unchangedLine(const QStringList& before, const QStringList& after, int line);
/// Also follows a line that was changed. Nothing if it was removed.
std::optional<int> followedLine(const QStringList& before, const QStringList& after, int line);

}  // namespace sojourn
