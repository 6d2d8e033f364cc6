#include "widgets/tables/object_table_model.h"

#include "editor/document/document.h"
#include "editor/style/colors.h"
#include "engine/expression/symbols.h"
#include "widgets/form/field_row.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/form/offered_names.h"
#include "widgets/form/record_edits.h"
#include "widgets/form/subject.h"
#include "widgets/problems/problem_style.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <unordered_set>

namespace sojourn {

ObjectTableModel::ObjectTableModel(Document& document, Kind kind, QObject* parent)
    : QAbstractTableModel(parent),
      document_(document),
      type_(specOf(kind)),
      columns_(tableColumnsOf(type_)),
      rows_(rowsInModel()) {
    connect(&document, &Document::modelReset, this, &ObjectTableModel::resetRows);
    connect(&document, &Document::modelChanged, this, &ObjectTableModel::followModel);
    connect(&document, &Document::problemsChanged, this, &ObjectTableModel::indexProblems);
    indexProblems();
}

std::vector<ObjectTableModel::Row> ObjectTableModel::rowsInModel() const {
    const Model& model = document_.model();
    std::vector<Row> rows;
    std::unordered_set<ObjectId> listed;
    if (const auto kind = symbolKindOf(type_.kind); kind && needsNoEntry(type_.kind)) {
        const SymbolTable symbols(model);
        for (const Symbol& symbol : symbols.all(*kind)) {
            const Object* owner = model.find(symbol.owner);
            if (owner != nullptr && owner->kind != type_.kind) {
                rows.push_back({ObjectId::None, symbol.name});
            } else if (owner != nullptr && listed.insert(owner->id).second) {
                rows.push_back({owner->id, symbol.name});
            }
        }
    }
    for (const Object& object : model.objects(type_.kind)) {
        if (!listed.contains(object.id)) {
            rows.push_back({object.id});
        }
    }
    return rows;
}

void ObjectTableModel::resetRows() {
    beginResetModel();
    rows_ = rowsInModel();
    endResetModel();
}

/// Replaces the one stretch of rows that differs, so that a view keeps its place and a big edit costs two signals.
void ObjectTableModel::followModel() {
    const std::vector<Row> rows = rowsInModel();
    const auto [oldStart, newStart] = std::mismatch(rows_.begin(), rows_.end(), rows.begin(), rows.end());
    const auto [oldEnd, newEnd] =
        std::mismatch(rows_.rbegin(), std::reverse_iterator(oldStart), rows.rbegin(), std::reverse_iterator(newStart));
    const auto first = static_cast<int>(oldStart - rows_.begin());
    const auto removed = static_cast<int>(oldEnd.base() - oldStart);
    const auto added = static_cast<int>(newEnd.base() - newStart);
    if (removed > 0) {
        beginRemoveRows({}, first, first + removed - 1);
        rows_.erase(oldStart, oldEnd.base());
        endRemoveRows();
    }
    if (added > 0) {
        beginInsertRows({}, first, first + added - 1);
        rows_ = rows;
        endInsertRows();
    }
    rows_ = rows;
    repaintCells();
}

void ObjectTableModel::indexProblems() {
    problemsByCell_.clear();
    for (const Problem& problem : document_.problems()) {
        const Object* object = document_.model().find(problem.place.object);
        if (object != nullptr && object->kind == type_.kind) {
            const auto found = std::ranges::find_if(columns_, [&](const FieldColumn& column) {
                return startsWith(problem.place.field, {column.fieldIn(type_, object->fields).key});
            });
            const int column = found != columns_.end() ? static_cast<int>(found - columns_.begin()) : 0;
            problemsByCell_[{object->id, column}].push_back(problem);
        }
    }
    repaintCells();
}

void ObjectTableModel::repaintCells() {
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int ObjectTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ObjectTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

int ObjectTableModel::rowOf(ObjectId id) const {
    return static_cast<int>(std::ranges::find(rows_, id, &Row::id) - rows_.begin());
}

Object ObjectTableModel::objectOf(int row) const {
    const Object* object = document_.model().find(idOf(row));
    return object != nullptr ? *object : Object{ObjectId::None, type_.kind, {{"name", rows_[row].name}}};
}

const FieldSpec& ObjectTableModel::fieldOf(const QModelIndex& index) const {
    return columns_[index.column()].fieldIn(type_, objectOf(index.row()).fields);
}

bool ObjectTableModel::needsForm(const QModelIndex& index) const {
    const FieldSpec& field = fieldOf(index);
    return field.record != nullptr || field.type == FieldType::References || field.type == FieldType::Source ||
           field.isProse || !fitsField(field, objectOf(index.row()).fields.value(field.key));
}

/// Whether the cell has no meaning in its row, or only repeats the row's type.
bool ObjectTableModel::isBlank(const QModelIndex& index) const {
    const FieldSpec& field = fieldOf(index);
    const QJsonObject fields = objectOf(index.row()).fields;
    if (columns_[index.column()].shows == FieldColumn::Shows::ChosenValue) {
        return field.type == FieldType::Flag;
    }
    return !fields.contains(field.key) && !type_.applies(field, fields);
}

QVariant ObjectTableModel::data(const QModelIndex& index, int role) const {
    const FieldSpec& field = fieldOf(index);
    const QJsonValue value = columns_[index.column()].valueIn(type_, objectOf(index.row()).fields);
    const bool isCheckBox = field.type == FieldType::Flag && fitsField(field, value) && !isBlank(index);
    switch (role) {
    case Qt::DisplayRole:
        if (isCheckBox || isBlank(index)) {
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
        return headingOf(section).label.translated();
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return plainToolTip(headingOf(section).help.translated());
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ObjectTableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || needsForm(index) || isBlank(index)) {
        return flags;
    }
    const FieldType type = fieldOf(index).type;
    if (type == FieldType::Name && idOf(index.row()) == ObjectId::None) {
        return flags;
    }
    return flags | (type == FieldType::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ObjectTableModel::setData(const QModelIndex& index, const QVariant& input, int role) {
    if (input == data(index, role)) {
        return true;
    }
    const FieldSpec& field = fieldOf(index);
    const QJsonValue value =
        role == Qt::CheckStateRole ? QJsonValue(input.toInt() == Qt::Checked) : fieldValue(field, input.toString());
    try {
        store(index, value);
        return true;
    } catch (const Failure& failure) {
        Q_EMIT editRefused(failure.problem().message.translated());
        return false;
    }
}

void ObjectTableModel::store(const QModelIndex& index, const QJsonValue& value) {
    const Object object = objectOf(index.row());
    const FieldPath path = {fieldOf(index).key};
    if (object.id == ObjectId::None) {
        document_.select({document_.add(type_, fieldsAfterEdit(object, path, value))});
    } else if (columns_[index.column()].shows == FieldColumn::Shows::ChosenKey) {
        document_.setFields(object.id, fieldsAfterChoosing(object, {}, value.toString()));
    } else {
        Subject(document_, object.id).set(path, value);
    }
}

}  // namespace sojourn
