#include "widgets/form/path_editor.h"

#include "editor/document/document.h"
#include "widgets/form/labels.h"

#include <QDir>
#include <QFileDialog>
#include <QToolButton>

namespace sojourn {

PathEditor::PathEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : LineEditor(subject, field, path, parent) {
    QToolButton* button = iconButton("folder2-open", tr("Browse…"), this);
    button->setObjectName(subject.editorName(path) + ":browse");
    button->setAutoRaise(false);
    addBesideInput(button);
    connect(button, &QToolButton::clicked, this, &PathEditor::browse);
}

void PathEditor::browse() {
    const QString modelFolder = subject().document().fileAccess().folder;
    if (modelFolder.isEmpty()) {
        Q_EMIT refused(tr("Save the model first, because the path starts from its folder."));
        return;
    }
    const QDir folder(modelFolder);
    const bool writes = subject().object().kind == Kind::Module;
    QFileDialog dialog(window(), writes ? tr("File to write") : tr("File to read"), folder.path());
    if (writes) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("csv");
        dialog.setNameFilter(tr("CSV files (*.csv)"));
    } else {
        dialog.setFileMode(QFileDialog::ExistingFile);
        dialog.setNameFilters({tr("CSV files (*.csv *.tsv *.txt)"), tr("All files (*)")});
    }
    if (dialog.exec() == QDialog::Accepted) {
        store(folder.relativeFilePath(dialog.selectedFiles().value(0)));
    }
}

}  // namespace sojourn
