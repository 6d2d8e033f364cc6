#pragma once

#include "engine/model/object.h"
#include "engine/table/file_access.h"
#include "engine/table/sheet.h"

namespace sojourn {

/// The cells of a Table, from its `rows` or its `file`. Columns that hold text or objects stay Text as written.
/// Throws a Failure whose place is that key.
Sheet loadTable(const Object& table, const FileAccess& access, const QStringList& expectedColumns = {});

}  // namespace sojourn
