#pragma once

#include <QPolygonF>

#include <cstddef>
#include <vector>

namespace sojourn {

/// A series' time slices, merged into columns wide enough to be seen.
class TimeColumns {
public:
    /// `ends` is where each slice ends, and must outlive this.
    TimeColumns(const std::vector<double>& ends, int mostColumns);

    std::size_t size() const { return (ends_.size() + slicesEach_ - 1) / slicesEach_; }
    /// For each column, the average of its slices weighted by their lengths.
    std::vector<double> means(const std::vector<float>& slices) const;
    std::vector<double> means(const std::vector<double>& slices) const;
    std::vector<double> peaks(const std::vector<float>& slices) const;

    /// The line that holds each column's value from the column's start to its end.
    QPolygonF steps(const std::vector<double>& values) const;
    /// The outline of the area between that line and a level.
    QPolygonF area(const std::vector<double>& values, double level) const;

private:
    double startOf(std::size_t slice) const;

    const std::vector<double>& ends_;
    std::size_t slicesEach_;
};

}  // namespace sojourn
