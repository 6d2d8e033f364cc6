#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/table/file_access.h"

#include <memory>

namespace sojourn {

struct Program;

struct Compilation {
    std::shared_ptr<const Program> program;  ///< Null if any of the problems is an error.
    std::vector<Problem> problems;
};

/// Checks a model, finding all of its faults at once, and makes the program that replications run.
Compilation compile(const Model& model, const FileAccess& access = {});

}  // namespace sojourn
