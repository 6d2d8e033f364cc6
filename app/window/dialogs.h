#pragma once

#include <QStringList>

#include <vector>

class QWidget;

// The window's questions and messages. Their text is never read as rich text.
namespace sojourn {

class Failure;

struct FileType {
    QString label;
    QString suffix;  ///< With no dot.
};

/// These two give an empty path if the user cancels.
QString askFileToOpen(QWidget& parent, const QString& title, const FileType& type, const QString& folder);
/// A name with no suffix gets that of the chosen type.
QString askFileToWrite(QWidget& parent, const QString& title, const std::vector<FileType>& types,
                       const QString& suggestion);

enum class UnsavedChoice { Save, Discard, Cancel };
UnsavedChoice askAboutUnsavedChanges(QWidget& parent, const QString& documentName);

bool askToAllowFolders(QWidget& parent, const QStringList& folders);

void showFailure(QWidget& parent, const QString& summary, const Failure& failure);
void showAbout(QWidget& parent);

/// Text for a menu, in which "&" would otherwise mark a shortcut.
QString menuText(QString text);

}  // namespace sojourn
