#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/table/file_access.h"

namespace sojourn {

/// The folders that the user could allow in order to mend the problems with the code "outside_folder".
QStringList foldersToAllow(const Model& model, const FileAccess& access, const std::vector<Problem>& problems);

}  // namespace sojourn
