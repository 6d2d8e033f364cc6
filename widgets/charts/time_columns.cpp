#include "widgets/charts/time_columns.h"

#include <algorithm>
#include <bit>

namespace sojourn {

// With a power of two in each column, the columns stay put as a live series grows or halves its slices.
TimeColumns::TimeColumns(const std::vector<double>& ends, int mostColumns)
    : ends_(ends),
      slicesEach_(std::bit_ceil((ends.size() + std::max(mostColumns, 1) - 1) / std::max(mostColumns, 1))) {}

double TimeColumns::startOf(std::size_t slice) const {
    return slice == 0 ? 0 : ends_[std::min(slice, ends_.size()) - 1];
}

std::vector<double> TimeColumns::means(const std::vector<float>& slices) const {
    return means(std::vector<double>(slices.begin(), slices.end()));
}

std::vector<double> TimeColumns::means(const std::vector<double>& slices) const {
    std::vector<double> means(size());
    for (std::size_t slice = 0; slice < std::min(slices.size(), ends_.size()); ++slice) {
        means[slice / slicesEach_] += slices[slice] * (ends_[slice] - startOf(slice));
    }
    for (std::size_t column = 0; column < means.size(); ++column) {
        const double length = startOf((column + 1) * slicesEach_) - startOf(column * slicesEach_);
        means[column] = length > 0 ? means[column] / length : 0;
    }
    return means;
}

std::vector<double> TimeColumns::peaks(const std::vector<float>& slices) const {
    std::vector<double> peaks(size());
    for (std::size_t slice = 0; slice < std::min(slices.size(), ends_.size()); ++slice) {
        peaks[slice / slicesEach_] = std::max<double>(peaks[slice / slicesEach_], slices[slice]);
    }
    return peaks;
}

QPolygonF TimeColumns::steps(const std::vector<double>& values) const {
    QPolygonF line;
    for (std::size_t column = 0; column < values.size(); ++column) {
        if (column > 0 && values[column] == values[column - 1]) {
            line.removeLast();
        } else {
            line << QPointF(startOf(column * slicesEach_), values[column]);
        }
        line << QPointF(startOf((column + 1) * slicesEach_), values[column]);
    }
    return line;
}

QPolygonF TimeColumns::area(const std::vector<double>& values, double level) const {
    return steps(values) << QPointF(startOf(ends_.size()), level) << QPointF(0, level);
}

}  // namespace sojourn
