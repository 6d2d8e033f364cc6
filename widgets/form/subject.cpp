#include "widgets/form/subject.h"

#include "editor/document/document.h"
#include "editor/document/references.h"
#include "widgets/form/record_edits.h"

namespace sojourn {

bool Subject::exists() const {
    const Object* owner = document_.model().find(id_);
    return owner != nullptr && (part_ == Part::Itself || !waitingQueueOf(*owner).isEmpty());
}

bool Subject::hasNoUseFor(const QString& key) const {
    if (key == "in") {
        return document_.model().objects(Kind::Submodel).empty();
    }
    if (part_ != Part::Queue || !exists()) {
        return false;
    }
    const Object& owner = *document_.model().find(id_);
    return (key == "capacity" && !owner.uses("balked")) ||
           (key == "overtaking" && owner.kind == Kind::Module && !owner.uses("resources"));
}

Object Subject::object() const {
    if (!exists()) {
        return {};
    }
    const Object& owner = *document_.model().find(id_);
    if (part_ == Part::Itself) {
        return owner;
    }
    const QString name = waitingQueueOf(owner);
    const Object* entry = document_.model().find(Kind::Queue, name);
    return entry != nullptr ? *entry : Object{ObjectId::None, Kind::Queue, {{"name", name}}};
}

QString Subject::editorName(const FieldPath& path) const {
    return part_ == Part::Queue ? "queue." + pathText(path) : pathText(path);
}

void Subject::set(const FieldPath& path, const QJsonValue& value) {
    if (!exists()) {
        return;
    }
    const Object before = object();
    const QJsonObject fields = fieldsAfterEdit(before, path, value);
    if (before.id != ObjectId::None && fields == withValueAt(before.fields, path, value)) {
        document_.setValue(before.id, path, value);
    } else {
        setFields(fields);
    }
}

void Subject::setFields(const QJsonObject& fields) {
    const Object before = object();
    if (!exists() || fields == before.fields) {
        return;
    }
    if (before.id == ObjectId::None) {
        document_.add(before.spec(), fields);
    } else {
        document_.setFields(before.id, fields);
    }
}

}  // namespace sojourn
