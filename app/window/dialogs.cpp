#include "app/window/dialogs.h"

#include "engine/model/problem.h"
#include "engine/version.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace sojourn {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(sojourn::Dialogs)
};

QString filterOf(const FileType& type) {
    return QString("%1 (*.%2)").arg(type.label, type.suffix);
}

QString chosenFile(QFileDialog& dialog) {
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

int showMessage(QWidget& parent, QMessageBox::Icon icon, const QString& text,
                QMessageBox::StandardButtons buttons = QMessageBox::Ok) {
    // One text, since the informative text of a message box ignores the format.
    QMessageBox box(icon, "Sojourn", {}, buttons, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(text);
    if (buttons.testFlag(QMessageBox::No)) {
        box.setDefaultButton(QMessageBox::No);
    }
    return box.exec();
}

}  // namespace

QString askFileToOpen(QWidget& parent, const QString& title, const FileType& type, const QString& folder) {
    QFileDialog dialog(&parent, title, folder);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({filterOf(type), Dialogs::tr("All files (*)")});
    return chosenFile(dialog);
}

QString askFileToWrite(QWidget& parent, const QString& title, const std::vector<FileType>& types,
                       const QString& suggestion) {
    QFileDialog dialog(&parent, title, QFileInfo(suggestion).path());
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(filterOf(type));
    }
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(QFileInfo(suggestion).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[std::max<qsizetype>(filters.indexOf(filter), 0)].suffix);
    });
    return chosenFile(dialog);
}

UnsavedChoice askAboutUnsavedChanges(QWidget& parent, const QString& documentName) {
    const QString question = Dialogs::tr("\"%1\" has changes that are not saved. Save them?").arg(documentName);
    switch (showMessage(parent, QMessageBox::Warning, question,
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)) {
    case QMessageBox::Save:
        return UnsavedChoice::Save;
    case QMessageBox::Discard:
        return UnsavedChoice::Discard;
    default:
        return UnsavedChoice::Cancel;
    }
}

bool askToAllowFolders(QWidget& parent, const QStringList& folders) {
    const QString question = Dialogs::tr(
        "This model uses files outside its own folder, in:\n\n%1\n\n"
        "Allow it to read files and to write CSV files there, and in the folders below, until it is closed?");
    return showMessage(parent, QMessageBox::Warning, question.arg(QDir::toNativeSeparators(folders.join('\n'))),
                       QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

void showFailure(QWidget& parent, const QString& summary, const Failure& failure) {
    showMessage(parent, QMessageBox::Critical, summary + "\n\n" + failure.problem().describe().translated());
}

void showAbout(QWidget& parent) {
    showMessage(parent, QMessageBox::Information,
                Dialogs::tr("Sojourn %1\nDiscrete-event simulation\n\n"
                            "This is free software, under the GNU General Public License, version 3 or later "
                            "(GPL-3.0-or-later). It comes with no warranty.\n\n"
                            "It uses Qt %2, QCustomPlot and Bootstrap Icons.")
                    .arg(version(), qVersion()));
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

}  // namespace sojourn
