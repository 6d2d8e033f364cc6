#include "engine/model/reference.h"

#include "engine/model/object.h"

namespace sojourn {
namespace {

QString code(const QStringList& words) {
    return '`' + words.join("`, `") + '`';
}

QString defaultOf(const FieldSpec& field) {
    if (!field.defaultValue.isUndefined() && !field.defaultValue.isArray()) {
        return code({expressionText(field.defaultValue)});
    }
    return field.required ? "required" : field.whenUnset.english();
}

QString meaningOf(const FieldSpec& field) {
    QString meaning = field.help.english();
    QStringList choices;
    for (const Choice& choice : field.choices) {
        choices.append(choice.value);
    }
    if (!choices.isEmpty()) {
        meaning += " One of " + code(choices) + '.';
    }
    if (const auto& [key, values] = field.onlyIf; !key.isEmpty()) {
        meaning += " Only with " + code({key}) + (values.isEmpty() ? "." : ": " + code(values) + '.');
    }
    if (!field.unless.isEmpty()) {
        meaning += " Not with " + code(field.unless) + '.';
    }
    return meaning;
}

QString rowsOf(const RecordSpec& record, const QString& prefix) {
    QString rows;
    for (const FieldSpec& field : record.fields) {
        const bool isOnEveryObject = field.type == FieldType::Name || field.key == "stream" || field.key == "in" ||
                                     field.type == FieldType::Position;
        if (isOnEveryObject) {
            continue;
        }
        const QString standard = record.oneOf.contains(field.key)
                                     ? (record.noneOf.isEmpty() ? "one of " : "at most one of ") + code(record.oneOf)
                                     : defaultOf(field);
        rows += "| " + code({prefix + field.key}) + " | " + standard + " | " + meaningOf(field) + " |\n";
        if (field.record != nullptr) {
            rows += rowsOf(*field.record, prefix + field.key + (field.type == FieldType::Rows ? "[]." : "."));
        }
    }
    return rows;
}

QString sectionOf(const TypeSpec& spec) {
    const QString key = spec.type.isEmpty() ? QString() : " (" + code({spec.type}) + ')';
    return "\n### " + spec.label.english() + key + "\n\n" + spec.help.english() +
           "\n\n| Key | Default | Meaning |\n|---|---|---|\n" + rowsOf(spec, {});
}

}  // namespace

QString referenceText() {
    QString text =
        "# Modules and data\n\nThis page is the output of `sojourn-cli reference`. The keys `name`, `stream`, `in` and "
        "`at` "
        "are under\n"
        "[The model file](model-file.md).\n\n## Modules\n";
    for (const TypeSpec& spec : moduleSpecs()) {
        text += sectionOf(spec);
    }
    text += "\n## Data\n";
    for (std::size_t kind = 0; kind < static_cast<std::size_t>(Kind::Module); ++kind) {
        text += sectionOf(specOf(static_cast<Kind>(kind)));
    }
    return text;
}

}  // namespace sojourn
