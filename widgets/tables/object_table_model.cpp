#include "widgets/tables/object_table_model.h"

#include "editor/document/document.h"
#include "editor/style/colors.h"
#include "widgets/form/field_row.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/form/subject.h"
#include "widgets/problems/problem_style.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace sojourn {

ObjectTableModel::ObjectTableModel(Document& document, Kind kind, QObject* parent)
    : QAbstractTableModel(parent), document_(document), type_(specOf(kind)), ids_(idsInModel()) {
    for (const FieldSpec& field : type_.fields) {
        if (field.type != FieldType::Position && !field.advanced) {
            columns_.push_back(&field);
        }
    }
    connect(&document, &Document::modelReset, this, &ObjectTableModel::resetRows);
    connect(&document, &Document::modelChanged, this, &ObjectTableModel::followModel);
    connect(&document, &Document::problemsChanged, this, &ObjectTableModel::indexProblems);
    indexProblems();
}

std::vector<ObjectId> ObjectTableModel::idsInModel() const {
    std::vector<ObjectId> ids;
    std::ranges::transform(document_.model().objects(type_.kind), std::back_inserter(ids), &Object::id);
    return ids;
}

void ObjectTableModel::resetRows() {
    beginResetModel();
    ids_ = idsInModel();
    endResetModel();
}

/// Replaces the one stretch of rows that differs, so that a view keeps its place and a big edit costs two signals.
void ObjectTableModel::followModel() {
    const std::vector<ObjectId> ids = idsInModel();
    const auto [oldStart, newStart] = std::ranges::mismatch(ids_, ids);
    const auto [oldEnd, newEnd] =
        std::mismatch(ids_.rbegin(), std::reverse_iterator(oldStart), ids.rbegin(), std::reverse_iterator(newStart));
    const auto first = static_cast<int>(oldStart - ids_.begin());
    const auto removed = static_cast<int>(oldEnd.base() - oldStart);
    const auto added = static_cast<int>(newEnd.base() - newStart);
    if (removed > 0) {
        beginRemoveRows({}, first, first + removed - 1);
        ids_.erase(oldStart, oldEnd.base());
        endRemoveRows();
    }
    if (added > 0) {
        beginInsertRows({}, first, first + added - 1);
        ids_ = ids;
        endInsertRows();
    }
    repaintCells();
}

void ObjectTableModel::indexProblems() {
    problemsByCell_.clear();
    for (const Problem& problem : document_.problems()) {
        const Object* object = document_.model().find(problem.place.object);
        if (object != nullptr && object->kind == type_.kind) {
            const auto found = std::ranges::find_if(
                columns_, [&](const FieldSpec* field) { return startsWith(problem.place.field, {field->key}); });
            const int column = found != columns_.end() ? static_cast<int>(found - columns_.begin()) : 0;
            problemsByCell_[{object->id, column}].push_back(problem);
        }
    }
    repaintCells();
}

void ObjectTableModel::repaintCells() {
    if (!ids_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int ObjectTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int ObjectTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QJsonObject ObjectTableModel::fieldsOf(const QModelIndex& index) const {
    const Object* object = document_.model().find(idOf(index.row()));
    return object != nullptr ? object->fields : QJsonObject();
}

bool ObjectTableModel::needsForm(const QModelIndex& index) const {
    const FieldSpec& field = fieldOf(index.column());
    return field.record != nullptr || field.type == FieldType::References || field.type == FieldType::Source ||
           !fitsField(field, fieldsOf(index).value(field.key));
}

QVariant ObjectTableModel::data(const QModelIndex& index, int role) const {
    const FieldSpec& field = fieldOf(index.column());
    const QJsonObject fields = fieldsOf(index);
    const QJsonValue value = fields.value(field.key);
    const bool isCheckBox = field.type == FieldType::Flag && fitsField(field, value);
    switch (role) {
    case Qt::DisplayRole:
        if (isCheckBox || (value.isUndefined() && !type_.applies(field, fields))) {
            return {};
        }
        return value.isUndefined() ? unsetText(field) : fieldText(field, value);
    case Qt::EditRole:
        return field.type == FieldType::Choice ? value.toString(field.defaultValue.toString())
                                               : fieldText(field, value);
    case Qt::CheckStateRole:
        return isCheckBox ? QVariant(value.toBool(field.defaultValue.toBool()) ? Qt::Checked : Qt::Unchecked)
                          : QVariant();
    case Qt::ForegroundRole:
        return value.isUndefined() ? QGuiApplication::palette().color(QPalette::PlaceholderText) : QVariant();
    default:
        return problemData(index, role);
    }
}

QVariant ObjectTableModel::problemData(const QModelIndex& index, int role) const {
    const auto found = problemsByCell_.find({idOf(index.row()), index.column()});
    if (found == problemsByCell_.end()) {
        return {};
    }
    const Severity severity = worstSeverity(found->second);
    switch (role) {
    case Qt::DecorationRole:
        return severityIcon(severity);
    case Qt::BackgroundRole:
        return blend(QGuiApplication::palette().color(QPalette::Base), severityColor(severity), 0.12F);
    case Qt::ToolTipRole:
        return plainToolTip(messagesOf(found->second));
    default:
        return {};
    }
}

QVariant ObjectTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return fieldOf(section).label.translated();
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return plainToolTip(fieldOf(section).help.translated());
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ObjectTableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || needsForm(index) || !type_.applies(fieldOf(index.column()), fieldsOf(index))) {
        return flags;
    }
    return flags | (fieldOf(index.column()).type == FieldType::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ObjectTableModel::setData(const QModelIndex& index, const QVariant& input, int role) {
    if (input == data(index, role)) {
        return true;
    }
    const FieldSpec& field = fieldOf(index.column());
    const QJsonValue value =
        role == Qt::CheckStateRole ? QJsonValue(input.toInt() == Qt::Checked) : fieldValue(field, input.toString());
    try {
        Subject(document_, idOf(index.row())).set({field.key}, value);
        return true;
    } catch (const Failure& failure) {
        Q_EMIT editRefused(failure.problem().message.translated());
        return false;
    }
}

}  // namespace sojourn
