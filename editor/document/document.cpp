#include "editor/document/document.h"

#include "editor/document/edits.h"
#include "editor/document/renaming.h"
#include "editor/document/state_renaming.h"
#include "editor/document/submodel_edits.h"
#include "editor/document/table_references.h"
#include "editor/layout/layout.h"
#include "engine/file/model_file.h"

#include <QUndoStack>

#include <unordered_set>
#include <utility>

namespace sojourn {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Changes changes, Merge merge)
        : QUndoCommand(text), document_(document), changes_(std::move(changes)), merge_(merge) {}

    void redo() override { document_.apply(changes_); }
    void undo() override { document_.apply(inverted(changes_)); }
    int id() const override { return merge_ == Merge::WithRepeats ? 0 : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        return next->text() == text() && mergeChanges(changes_, static_cast<const Command*>(next)->changes_);
    }

private:
    Document& document_;
    Changes changes_;
    Merge merge_;
};

Document::Document(QObject* parent) : QObject(parent), undoStack_(new QUndoStack(this)), check_(model_, access_) {
    connect(undoStack_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(this, &Document::modelChanged, &check_, &BackgroundCheck::schedule);
    connect(&check_, &BackgroundCheck::finished, this, [this](const std::vector<Problem>& problems) {
        problems_ = problems;
        Q_EMIT problemsChanged();
    });
}

Document::~Document() = default;

const Model& Document::model() const {
    return model_;
}

QUndoStack* Document::undoStack() const {
    return undoStack_;
}

bool Document::isModified() const {
    return !undoStack_->isClean();
}

QString Document::filePath() const {
    return filePath_;
}

const FileAccess& Document::fileAccess() const {
    return access_;
}

void Document::allowFolder(const QString& folder) {
    access_.allowed.append(folder);
    check_.schedule();
}

void Document::reset(Model model, const QString& filePath) {
    followExitPorts(Model(model), model);
    placeNewNodes(model);
    undoStack_->clear();
    model_ = std::move(model);
    filePath_ = filePath;
    access_ = {folderOfModel(filePath)};
    selection_.clear();
    scope_ = {};
    problems_.clear();
    Q_EMIT modelReset();
    Q_EMIT modelChanged();
    Q_EMIT selectionChanged();
    Q_EMIT scopeChanged();
    Q_EMIT problemsChanged();
    Q_EMIT fileChanged();
}

void Document::open(const QString& path) {
    reset(loadModel(path), path);
}

void Document::save(const QString& path) {
    saveModel(model_, path);
    filePath_ = path;
    access_.folder = folderOfModel(path);
    check_.schedule();
    undoStack_->setClean();
    Q_EMIT fileChanged();
}

ObjectId Document::add(const TypeSpec& type, const QJsonObject& fields) {
    ObjectId id = ObjectId::None;
    edit(tr("Add %1").arg(type.label.translated()),
         [&](Model& model) { id = addObject(model, type, fields, scope_.submodel); });
    return id;
}

void Document::remove(const std::vector<ObjectId>& ids) {
    edit(tr("Delete"), [&](Model& model) { removeObjects(model, ids); });
}

void Document::setValue(ObjectId id, const FieldPath& path, const QJsonValue& value) {
    const Object* object = model_.find(id);
    if (object == nullptr) {
        return;
    }
    const FieldSpec* field = object->fieldAt(path);
    if (field != nullptr && field->type == FieldType::Name) {
        edit(tr("Rename"), [&](Model& model) {
            renameObject(model, id, value.toString());
            checkMeaningAfterRename(model_, model, id);
        });
    } else if (isStateName(*object, path)) {
        edit(tr("Rename"), [&](Model& model) {
            renameState(model, id, path, value.toString());
            checkMeaningAfterRename(model_, model, id);
        });
    } else if (isColumnName(*object, path)) {
        edit(tr("Rename"), [&](Model& model) { renameColumn(model, id, path, value.toString()); });
    } else if (valueAt(object->fields, path) != value) {
        edit(tr("Change %1").arg(field != nullptr ? field->label.translated() : pathText(path)),
             [&](Model& model) { setField(model, id, path, value); });
    }
}

void Document::setFields(ObjectId id, const QJsonObject& fields) {
    if (const Object* object = model_.find(id)) {
        edit(tr("Change %1").arg(object->spec().label.translated()),
             [&](Model& model) { model.setFields(id, fields); });
    }
}

void Document::edit(const QString& text, const std::function<void(Model&)>& change, Merge merge) {
    Model draft = model_;
    change(draft);
    followExitPorts(model_, draft);
    Changes changes = changesBetween(model_, draft);
    if (changes.empty()) {
        return;
    }
    // The ids that the draft gave out must never be given out again.
    for (const ObjectId unused = draft.newId(); model_.newId() < unused;) {
    }
    undoStack_->push(new Command(*this, text, std::move(changes), merge));
}

const std::vector<ObjectId>& Document::selection() const {
    return selection_;
}

void Document::select(std::vector<ObjectId> ids) {
    std::unordered_set<ObjectId> seen;
    std::erase_if(ids, [&](ObjectId id) { return model_.find(id) == nullptr || !seen.insert(id).second; });
    if (ids != selection_) {
        selection_ = std::move(ids);
        Q_EMIT selectionChanged();
    }
}

const ModelScope& Document::scope() const {
    return scope_;
}

void Document::setScope(const ModelScope& scope) {
    if (const ModelScope before = std::exchange(scope_, settled(model_, scope)); before != scope_) {
        Q_EMIT scopeChanged();
    }
}

const std::vector<Problem>& Document::problems() const {
    return problems_;
}

void Document::checkAgain() {
    check_.schedule();
}

void Document::apply(const Changes& changes) {
    applyChanges(changes, model_);
    const ModelScope oldScope = std::exchange(scope_, settled(model_, scope_));
    const auto deselected = std::erase_if(selection_, [this](ObjectId id) { return model_.find(id) == nullptr; });
    for (const auto& [before, after] : changes) {
        if (before && after) {
            Q_EMIT objectChanged(after->object.id);
        } else if (after) {
            Q_EMIT objectAdded(after->object.id);
        } else if (before) {
            Q_EMIT objectRemoved(before->object.id, before->object.kind);
        }
    }
    Q_EMIT modelChanged();
    if (scope_ != oldScope) {
        Q_EMIT scopeChanged();
    }
    if (deselected > 0) {
        Q_EMIT selectionChanged();
    }
}

}  // namespace sojourn
