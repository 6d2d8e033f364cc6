#pragma once

#include "engine/results/results.h"

namespace sojourn {

struct Program;

struct RunOptions {
    int threads = 1;
    bool series = false;  ///< Also record the course of the first replication, for charts.
};

/// Runs every replication and waits for them. Throws a Failure on an error during the run.
Results runAll(const std::shared_ptr<const Program>& program, const RunOptions& options = {});

}  // namespace sojourn
