#include "app/window/file_handler.h"

#include "app/window/dialogs.h"
#include "app/window/workspace.h"
#include "editor/document/document.h"
#include "engine/file/model_file.h"
#include "widgets/report/report.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace sojourn {
namespace {

constexpr auto kLastFileKey = "lastFile";
constexpr auto kFirstExample = ":/examples/drill-press.sojourn";

FileType modelFiles() {
    return {FileHandler::tr("Sojourn models"), "sojourn"};
}

}  // namespace

FileHandler::FileHandler(Document& document, Workspace& workspace, QSettings& settings, QWidget& window)
    : document_(document), workspace_(workspace), settings_(settings), window_(window) {
    exports_.setMaxThreadCount(1);
}

std::vector<FileHandler::Example> FileHandler::examples() {
    std::vector<Example> examples;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList(QDir::Files)) {
        examples.push_back({loadModel(file.filePath()).header().name(), file.filePath()});
    }
    std::ranges::sort(examples, {}, &Example::name);
    return examples;
}

QString FileHandler::documentName() const {
    if (!document_.filePath().isEmpty()) {
        return QFileInfo(document_.filePath()).fileName();
    }
    const QString name = document_.model().header().name();
    return name.isEmpty() ? tr("Untitled") : name;
}

void FileHandler::openAtStart(const QString& path) {
    if (!path.isEmpty()) {
        load(path);
        return;
    }
    const QString last = settings_.value(kLastFileKey).toString();
    if (!QFileInfo::exists(last) || !load(last)) {
        openExample(kFirstExample);
    }
}

void FileHandler::newModel() {
    if (mayDiscardModel()) {
        // With no length, the endless arrivals of a new Create would make a first run that never ends.
        constexpr int kOneShiftInMinutes = 480;
        Model model;
        model.setFields(model.run().id, {{"length", kOneShiftInMinutes}});
        document_.reset(std::move(model));
    }
}

void FileHandler::open() {
    if (!mayDiscardModel()) {
        return;
    }
    if (const QString path = askFileToOpen(window_, tr("Open"), modelFiles(), lastFolder()); !path.isEmpty()) {
        load(path);
    }
}

void FileHandler::openExample(const QString& path) {
    if (mayDiscardModel()) {
        document_.reset(loadModel(path));
    }
}

bool FileHandler::load(const QString& path) {
    try {
        document_.open(QFileInfo(path).absoluteFilePath());
    } catch (const Failure& failure) {
        showFailure(window_, tr("\"%1\" was not opened.").arg(QDir::toNativeSeparators(path)), failure);
        return false;
    }
    settings_.setValue(kLastFileKey, document_.filePath());
    return true;
}

bool FileHandler::save() {
    workspace_.commitTyping();
    return document_.filePath().isEmpty() ? saveAs() : saveTo(document_.filePath());
}

bool FileHandler::saveAs() {
    workspace_.commitTyping();
    const QString path = askFileToWrite(window_, tr("Save as"), {modelFiles()}, suggestedPath(modelFiles().suffix));
    return !path.isEmpty() && saveTo(path);
}

bool FileHandler::saveTo(const QString& path) {
    try {
        document_.save(path);
    } catch (const Failure& failure) {
        showFailure(window_, tr("The model was not saved."), failure);
        return false;
    }
    settings_.setValue(kLastFileKey, path);
    workspace_.notify(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void FileHandler::exportReport(std::shared_ptr<const Results> results) {
    const std::vector<FileType> types = {
        {tr("PDF report"), "pdf"}, {tr("Web page"), "html"}, {tr("CSV table"), "csv"}, {tr("JSON data"), "json"}};
    const QString path = askFileToWrite(window_, tr("Export report"), types, suggestedPath(types.front().suffix));
    if (path.isEmpty()) {
        return;
    }
    workspace_.notify(tr("Exporting %1...").arg(QDir::toNativeSeparators(path)));
    ++pendingExports_;
    exports_.start([this, path, write = prepareReport(std::move(results), path)] {
        std::optional<Failure> failure;
        try {
            write();
        } catch (const Failure& thrown) {
            failure = thrown;
        }
        QMetaObject::invokeMethod(this, [this, path, failure] { endExport(path, failure); });
    });
}

void FileHandler::endExport(const QString& path, const std::optional<Failure>& failure) {
    workspace_.notify(failure ? QString() : tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    if (failure) {
        showFailure(window_, tr("The report was not exported."), *failure);
    }
    --pendingExports_;
    Q_EMIT exportEnded(!failure);
}

bool FileHandler::mayDiscardModel() {
    workspace_.commitTyping();
    if (!document_.isModified()) {
        return true;
    }
    const UnsavedChoice choice = askAboutUnsavedChanges(window_, documentName());
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && save());
}

QString FileHandler::lastFolder() const {
    const QString last = settings_.value(kLastFileKey).toString();
    return !last.isEmpty() && QFileInfo(last).dir().exists() ? QFileInfo(last).path() : QDir::homePath();
}

QString FileHandler::suggestedPath(const QString& suffix) const {
    if (const QFileInfo file(document_.filePath()); !document_.filePath().isEmpty()) {
        return file.dir().filePath(file.completeBaseName() + '.' + suffix);
    }
    static const QRegularExpression kNotInFileNames(R"([/\\:*?"<>|\n])");
    return QDir(lastFolder()).filePath(documentName().replace(kNotInFileNames, "-") + '.' + suffix);
}

}  // namespace sojourn
