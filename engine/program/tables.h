#pragma once

#include "engine/program/steps.h"

#include <QStringList>

#include <unordered_map>

namespace sojourn {

struct TableColumn {
    std::vector<double> cells;
    std::unordered_map<std::uint64_t, std::uint32_t> firstRows;  ///< By `keyOf` a cell, if LOOKUP searches it.
};

struct TableInfo {
    QString name;
    QStringList header;
    std::size_t rows = 0;
    int firstColumn = 0;  ///< Index into Program::columns.
};

/// The rows of a table as arrivals.
struct ArrivalLog {
    struct Arrival {
        double time = 0;
        std::uint32_t row = 0;
    };

    std::vector<Arrival> arrivals;  ///< Earliest first.
    int typeColumn = kNone;
    int quantityColumn = kNone;
    std::vector<Operand> assignments;  ///< They read RunState::row.
};

}  // namespace sojourn
