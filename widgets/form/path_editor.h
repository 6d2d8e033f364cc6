#pragma once

#include "widgets/form/typed_editor.h"

namespace sojourn {

/// A file's path, which can be typed or browsed for.
class PathEditor : public LineEditor {
    Q_OBJECT

public:
    PathEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

private:
    void browse();
};

}  // namespace sojourn
