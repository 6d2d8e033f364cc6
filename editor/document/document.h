#pragma once

#include "editor/document/background_check.h"
#include "editor/document/changes.h"
#include "editor/document/scopes.h"
#include "engine/model/model.h"
#include "engine/model/problem.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace sojourn {

/// A model that is being edited, with its file, undo history, selection and problems. Every edit is one undo
/// command; the canvas, forms and tables only call these functions and listen.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Model& model() const;
    QUndoStack* undoStack() const;
    bool isModified() const;
    /// Empty until the model has been saved or opened.
    QString filePath() const;
    /// The file's folder, and those that were allowed since the last reset.
    const FileAccess& fileAccess() const;
    void allowFolder(const QString& folder);

    /// Starts again with this model, unmodified and with no history. Nodes with no position are laid out.
    void reset(Model model, const QString& filePath = {});
    /// These two throw a Failure, and then change nothing.
    void open(const QString& path);
    void save(const QString& path);

    /// Adds an object with the type's starter values, an unused name and stream key, and `fields` on top.
    /// A module or resource that is given no position gets a free one. What can be in a submodel goes into the scope's.
    /// A new submodel comes with an Entry and an Exit, and a use that names no submodel comes with a new one.
    ObjectId add(const TypeSpec& type, const QJsonObject& fields = {});
    /// Also disconnects the exits that led to them, and takes a resource or failure out of the lines and sets that
    /// named it. A submodel takes its contents along.
    void remove(const std::vector<ObjectId>& ids);
    /// An undefined value removes the key or row. Changing the name also updates what refers to the object, and
    /// keeps its stream key. Throws a Failure for a name that is empty or taken. No change makes no command.
    void setValue(ObjectId id, const FieldPath& path, const QJsonValue& value);
    /// Replaces all fields in one command, where several change together. The name must stay the same.
    void setFields(ObjectId id, const QJsonObject& fields);

    enum class Merge { Never, WithRepeats };
    /// Makes one command, called `text`, of whatever `change` does to a copy of the model. If it throws, or changes
    /// nothing, there is no command. Repeats have the same text and change the same objects. The exits of each use of
    /// a submodel follow its ports in the same command.
    void edit(const QString& text, const std::function<void(Model&)>& change, Merge merge = Merge::Never);

    const std::vector<ObjectId>& selection() const;
    void select(std::vector<ObjectId> ids);

    /// The flowchart that is being edited. Like the selection, it is no part of the file or the history.
    const ModelScope& scope() const;
    void setScope(const ModelScope& scope);

    /// From the latest check, which runs in the background shortly after each edit.
    const std::vector<Problem>& problems() const;
    /// For when a file that the model reads may have changed.
    void checkAgain();

Q_SIGNALS:
    void modelReset();
    /// These three are emitted when the whole edit is already in the model.
    void objectAdded(sojourn::ObjectId id);
    void objectRemoved(sojourn::ObjectId id, sojourn::Kind kind);
    void objectChanged(sojourn::ObjectId id);
    /// Once after each whole edit, undo, redo or reset.
    void modelChanged();
    void selectionChanged();
    void scopeChanged();
    void problemsChanged();
    /// The path or the modified state.
    void fileChanged();

private:
    class Command;

    void apply(const Changes& changes);

    Model model_;
    QString filePath_;
    FileAccess access_;
    QUndoStack* undoStack_;
    std::vector<ObjectId> selection_;
    ModelScope scope_;
    std::vector<Problem> problems_;
    BackgroundCheck check_;
};

}  // namespace sojourn
