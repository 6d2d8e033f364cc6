#pragma once

#include "engine/expression/functions.h"

namespace sojourn {

void addStatusFunctions(std::vector<Function>& all);

}  // namespace sojourn
