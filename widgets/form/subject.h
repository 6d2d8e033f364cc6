#pragma once

#include "engine/model/model.h"

namespace sojourn {

class Document;

/// The object that an editor is bound to for life, so that late input can never reach another one.
class Subject {
public:
    enum class Part {
        Itself,
        Queue,  ///< The queue of a module or method. It gets an entry when it is first edited.
    };

    Subject(Document& document, ObjectId id, Part part = Part::Itself) : document_(document), id_(id), part_(part) {}

    Document& document() const { return document_; }
    Part part() const { return part_; }
    bool exists() const;
    /// Whether the rest of the model gives this key no effect, as a Hold does its queue's overtaking.
    bool hasNoUseFor(const QString& key) const;
    /// Has no fields unless the subject exists.
    Object object() const;
    QJsonValue value(const FieldPath& path) const { return valueAt(object().fields, path); }
    /// The objectName for the editor of a field.
    QString editorName(const FieldPath& path) const;

    /// One undo step. Throws a Failure for a name that is empty or taken.
    void set(const FieldPath& path, const QJsonValue& value);
    void setFields(const QJsonObject& fields);
    /// Ignores all further edits. Another model may give the id to another object.
    void detach() { id_ = ObjectId::None; }

private:
    Document& document_;
    ObjectId id_;
    Part part_;
};

}  // namespace sojourn
