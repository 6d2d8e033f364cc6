#include "engine/model/field_path.h"

#include <QJsonArray>

#include <span>

namespace sojourn {
namespace {

QJsonValue child(const QJsonValue& parent, const PathStep& step) {
    return std::visit([&](const auto& keyOrIndex) { return parent[keyOrIndex]; }, step);
}

QJsonValue replaced(const QJsonValue& parent, std::span<const PathStep> path, const QJsonValue& value) {
    if (path.empty()) {
        return value;
    }
    const QJsonValue inner = replaced(child(parent, path.front()), path.subspan(1), value);
    if (const auto* key = std::get_if<QString>(&path.front())) {
        QJsonObject record = parent.toObject();
        record.insert(*key, inner);
        return record;
    }
    QJsonArray list = parent.toArray();
    const int index = std::get<int>(path.front());
    if (inner.isUndefined()) {
        list.removeAt(index);
    } else if (index < list.size()) {
        list.replace(index, inner);
    } else {
        list.append(inner);
    }
    return list;
}

}  // namespace

FieldPath operator/(FieldPath path, PathStep step) {
    path.push_back(std::move(step));
    return path;
}

QString pathText(const FieldPath& path) {
    QString text;
    for (const PathStep& step : path) {
        if (const auto* key = std::get_if<QString>(&step)) {
            text += text.isEmpty() ? *key : '.' + *key;
        } else {
            text += QString("[%1]").arg(std::get<int>(step) + 1);
        }
    }
    return text;
}

QJsonValue valueAt(const QJsonObject& fields, const FieldPath& path) {
    QJsonValue value = fields;
    for (const PathStep& step : path) {
        value = child(value, step);
    }
    return value;
}

QJsonObject withValueAt(const QJsonObject& fields, const FieldPath& path, const QJsonValue& value) {
    return replaced(fields, path, value).toObject();
}

}  // namespace sojourn
