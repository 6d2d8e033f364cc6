#pragma once

#include "widgets/form/field_editor.h"

namespace sojourn {

/// For a Source, Timetable or Cells, which have roomier editors elsewhere: a glimpse, and a button that asks for that.
FieldEditor* makePreviewEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

}  // namespace sojourn
