#pragma once

#include "engine/model/problem.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <optional>
#include <vector>

class QSettings;

namespace sojourn {

class Document;
class Workspace;
struct Results;

/// Opens, saves and exports, with the questions and messages that keep work from being lost.
class FileHandler : public QObject {
    Q_OBJECT

public:
    struct Example {
        QString name;
        QString path;
    };

    FileHandler(Document& document, Workspace& workspace, QSettings& settings, QWidget& window);

    /// Sorted by name.
    static std::vector<Example> examples();
    /// The file's name, else the model's.
    QString documentName() const;

    /// Opens `path`. If that is empty it opens the last file, or the first example if there is none.
    void openAtStart(const QString& path);
    void newModel();
    void open();
    /// As a copy that has no file yet.
    void openExample(const QString& path);
    /// These two are false if the user cancelled or the file could not be written.
    bool save();
    bool saveAs();
    /// Asks for a file, and writes it in the background.
    void exportReport(std::shared_ptr<const Results> results);
    bool isExporting() const { return pendingExports_ > 0; }

    /// Offers to save any changes. False if the model must stay.
    bool mayDiscardModel();

Q_SIGNALS:
    /// A failure has been shown to the user by now.
    void exportEnded(bool succeeded);

private:
    void endExport(const QString& path, const std::optional<Failure>& failure);
    bool load(const QString& path);
    bool saveTo(const QString& path);
    QString lastFolder() const;
    QString suggestedPath(const QString& suffix) const;

    Document& document_;
    Workspace& workspace_;
    QSettings& settings_;
    QWidget& window_;
    int pendingExports_ = 0;
    QThreadPool exports_;  ///< Waits for its work when it ends, so quitting never cuts a report short.
};

}  // namespace sojourn
