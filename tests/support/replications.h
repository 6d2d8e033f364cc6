#pragma once

#include "engine/run/figures.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>

// Ways to finish replications and compare what they give.
namespace sojourn::testing {

inline bool areClose(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max({1.0, std::abs(a), std::abs(b)});
}

inline QByteArray bitsOf(const Replication& finished) {
    const std::vector<RowFigure> figures = figuresOf(finished);
    return {reinterpret_cast<const char*>(figures.data()), static_cast<qsizetype>(figures.size() * sizeof(RowFigure))};
}

inline Replication finished(Replication replication) {
    std::uint64_t moves = ~std::uint64_t{0};
    replication.advance(kInfinity, moves);
    return replication;
}

}  // namespace sojourn::testing
