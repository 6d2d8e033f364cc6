#include "engine/file/files.h"
#include "engine/file/json_text.h"
#include "engine/file/model_file.h"
#include "engine/model/names.h"

#include <QJsonArray>

namespace sojourn {
namespace {

constexpr qint64 kLargestFile = 64 << 20;

void requireKnownFormat(const QJsonValue& format) {
    if (format.isUndefined()) {
        throw Failure(
            "bad_file",
            {QT_TRANSLATE_NOOP("Engine", "This is not a Sojourn model: it has no \"format\": %1."), {kFileFormat}});
    }
    if (format.toDouble() > kFileFormat) {
        throw Failure(
            "newer_format",
            {QT_TRANSLATE_NOOP("Engine", "The file has format %1, from a newer Sojourn. This version reads format %2."),
             {format.toDouble(), kFileFormat}});
    }
    if (format.toDouble() != kFileFormat) {
        throw Failure("bad_file", {QT_TRANSLATE_NOOP("Engine", "\"format\" is %1, but must be %2."),
                                   {jsonLine(format).left(40), kFileFormat}});
    }
}

/// Puts a module's type and each choice in its usual letter case, so that "Minutes" is "minutes".
QJsonObject withUsualCase(Kind kind, const QJsonObject& fields) {
    Object object{ObjectId::None, kind, fields};
    if (const TypeSpec* spec = kind == Kind::Module ? moduleSpec(foldName(object.type())) : nullptr) {
        object.fields.insert("type", spec->type);
    }
    // One choice can decide which choices another has, so this repeats until nothing changes.
    for (Object before; before != object;) {
        before = object;
        forEachField(before, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
            for (const Choice& choice : field.choices) {
                if (value != choice.value && foldName(value.toString()) == choice.value) {
                    object.fields = withValueAt(object.fields, path, choice.value);
                }
            }
        });
    }
    return object.fields;
}

void readList(Kind kind, const QJsonValue& list, Model& model) {
    const QString& key = specOf(kind).type;
    if (!list.isUndefined() && !list.isArray()) {
        throw Failure("bad_file", {QT_TRANSLATE_NOOP("Engine", "\"%1\" must be a list in square brackets."), {key}});
    }
    for (const auto& entry : list.toArray()) {
        if (!entry.isObject()) {
            throw Failure("bad_file",
                          {QT_TRANSLATE_NOOP("Engine", "Entry %1 of \"%2\" must be an object in curly brackets."),
                           {model.objects(kind).size() + 1, key}});
        }
        model.append(kind, withUsualCase(kind, entry.toObject()));
    }
}

}  // namespace

Model parseModel(const QByteArray& utf8) {
    QJsonObject root = parseJson(utf8).toObject();
    requireKnownFormat(root.take("format"));
    Model model;
    const QJsonValue run = root.take("run");
    if (!run.isUndefined() && !run.isObject()) {
        throw Failure("bad_file", QT_TRANSLATE_NOOP("Engine", "\"run\" must be an object in curly brackets."));
    }
    model.setFields(model.run().id, withUsualCase(Kind::Run, run.toObject()));
    for (const Kind kind : kListedKinds) {
        readList(kind, root.take(specOf(kind).type), model);
    }
    model.setFields(model.header().id, root);
    return model;
}

Model loadModel(const QString& path) {
    return parseModel(readFile(path, kLargestFile));
}

}  // namespace sojourn
