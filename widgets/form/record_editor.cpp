#include "widgets/form/record_editor.h"

#include "editor/style/icons.h"
#include "engine/model/common_fields.h"
#include "widgets/form/field_editor.h"
#include "widgets/form/field_row.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/form/record_edits.h"
#include "widgets/form/stray_keys.h"

#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace sojourn {
namespace {

FieldRow::Input placeOfInput(const FieldSpec& field) {
    if (isOptionalGroup(field)) {
        return FieldRow::Input::Alone;
    }
    constexpr int kLongestChoiceBeside = 28;
    const auto isLong = [](const Choice& choice) { return choice.label.translated().size() > kLongestChoiceBeside; };
    const bool isTall = field.record != nullptr || field.type == FieldType::References ||
                        field.type == FieldType::Timetable || field.isProse;
    return isTall || std::ranges::any_of(field.choices, isLong) ? FieldRow::Input::Below : FieldRow::Input::Beside;
}

/// Whether its help would tell a form's reader nothing new, or only the syntax of the file.
bool speaksForItself(const FieldSpec& field) {
    const QString help = field.help.english();
    return field.type == FieldType::Name || field.type == FieldType::Timetable ||
           help == fields::next().help.english() || help == fields::units().help.english();
}

void stackRowsIn(QWidget* parent, RecordEditor::Help help) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(help == RecordEditor::Help::Shown ? 8 : 4);
}

}  // namespace

RecordEditor::RecordEditor(Subject& subject, const RecordSpec& record, FieldPath path, Help help, QWidget* parent)
    : QWidget(parent), subject_(subject), record_(record), path_(std::move(path)) {
    stackRowsIn(this, help);
    strays_ = new StrayKeys(subject, path_, this);
    layout()->addWidget(strays_);
    std::vector<const FieldSpec*> longLists;  // They would push the choice that they depend on out of sight.
    for (const FieldSpec& field : record.fields) {
        if (chooser_ == nullptr && record.oneOf.contains(field.key)) {
            addChooser();
        }
        if (chooser_ == nullptr && !record.oneOf.isEmpty() && field.type == FieldType::Rows) {
            longLists.push_back(&field);
        } else if (hasRow(field) && !field.advanced) {
            addRow(field, help, this);
        }
    }
    for (const FieldSpec* field : longLists) {
        addRow(*field, help, this);
    }
    if (std::ranges::any_of(record.fields, [&](const FieldSpec& field) { return hasRow(field) && field.advanced; })) {
        addFold(help);
    }
}

bool RecordEditor::hasRow(const FieldSpec& field) const {
    // A module's queue takes its name from the module, and its rare settings are left to its own form.
    const bool leftOut = subject_.part() == Subject::Part::Queue && (field.type == FieldType::Name || field.advanced);
    return field.type != FieldType::Position && !leftOut;
}

void RecordEditor::addChooser() {
    auto* row = new FieldRow({}, this);
    chooser_ = new FormComboBox(row);
    chooser_->setObjectName(subject_.editorName(path_) + ":type");
    chooser_->setAccessibleName(tr("Type"));
    for (const QString& key : record_.oneOf) {
        chooser_->addItem(record_.field(key, {})->label.translated(), key);
    }
    if (!record_.noneOf.isEmpty()) {
        chooser_->addItem(record_.noneOf.translated(), QString(""));
    }
    row->arrange(tr("Type"), chooser_, FieldRow::Input::Beside, {});
    layout()->addWidget(row);
    connect(chooser_, &QComboBox::activated, this, [this] { choose(chooser_->currentData().toString()); });
}

void RecordEditor::addRow(const FieldSpec& field, Help help, QWidget* parent) {
    auto* row = new FieldRow(path_ / field.key, parent);
    FieldEditor* editor = makeFieldEditor(subject_, field, row->path(), row);
    const bool explain = help == Help::Shown && !speaksForItself(field);
    row->arrange(field.label.translated(), editor, placeOfInput(field), explain ? field.help.translated() : QString());
    if (!explain) {
        row->setToolTip(plainToolTip(field.help.translated()));
    }
    connect(editor, &FieldEditor::refused, row, &FieldRow::showRefusal);
    parent->layout()->addWidget(row);
    entries_.push_back({&field, row, editor});
}

void RecordEditor::addFold(Help help) {
    fold_ = textButton("chevron-right", tr("Advanced"), this);
    fold_->setObjectName(subject_.editorName(path_) + ":advanced");
    fold_->setAutoRaise(true);
    fold_->setCheckable(true);
    auto* folded = new QWidget(this);
    stackRowsIn(folded, help);
    for (const FieldSpec& field : record_.fields) {
        if (hasRow(field) && field.advanced) {
            addRow(field, help, folded);
        }
    }
    folded->hide();
    layout()->addWidget(fold_);
    layout()->addWidget(folded);
    connect(fold_, &QToolButton::toggled, folded, [this, folded](bool open) {
        fold_->setIcon(icon(open ? "chevron-down" : "chevron-right"));
        folded->setVisible(open);
    });
}

void RecordEditor::choose(const QString& key) {
    chosenKey_ = key;
    subject_.setFields(fieldsAfterChoosing(subject_.object(), path_, key));
    refresh();
}

QString RecordEditor::keyIn(const QJsonObject& values) const {
    const auto found = std::ranges::find_if(record_.oneOf, [&](const QString& key) { return values.contains(key); });
    return found != record_.oneOf.end() ? *found : QString();
}

void RecordEditor::updateChosenKey(const QJsonObject& values) {
    if (const QString key = keyIn(values); !key.isEmpty() || !record_.noneOf.isEmpty()) {
        chosenKey_ = key;
    }
    if (chosenKey_.isEmpty() && !path_.empty() && std::holds_alternative<int>(path_.back())) {
        // A new row is most likely of the same type as the first.
        FieldPath firstRow = path_;
        firstRow.back() = 0;
        chosenKey_ = keyIn(subject_.value(firstRow).toObject());
    }
    if (chosenKey_.isEmpty() && record_.noneOf.isEmpty()) {
        chosenKey_ = record_.oneOf.front();
    }
    chooser_->setCurrentIndex(chooser_->findData(chosenKey_));
}

bool RecordEditor::shows(const FieldSpec& field, const QJsonObject& values) const {
    if (applyingField(record_, field.key, values) != &field || isStray(field.key, values)) {
        return false;
    }
    if (!values.contains(field.key) && subject_.hasNoUseFor(field.key)) {
        return false;
    }
    if (!record_.oneOf.contains(field.key)) {
        return true;
    }
    const bool saidByChooser = field.key == chosenKey_ && field.type == FieldType::Flag && values[field.key].toBool();
    return !saidByChooser && (field.key == chosenKey_ || values.contains(field.key));
}

bool RecordEditor::isStray(const QString& key, const QJsonObject& values) const {
    if (path_.empty() && key == "type" && subject_.object().kind == Kind::Module) {
        return moduleSpec(values.value(key).toString()) == nullptr;
    }
    const FieldSpec* field = applyingField(record_, key, values);
    // A name cannot be removed, so a wrong one is typed over.
    return field == nullptr || (field->type != FieldType::Name && !fitsField(*field, values.value(key)));
}

void RecordEditor::refresh() {
    const QJsonObject values = subject_.value(path_).toObject();
    if (chooser_ != nullptr) {
        updateChosenKey(values);
    }
    for (const auto& [field, row, editor] : entries_) {
        const bool shown = shows(*field, values);
        if (shown) {
            editor->refresh();
        }
        row->clearRefusal();
        row->setVisible(shown);
    }
    if (fold_ != nullptr) {
        refreshFold(values);
    }
    QJsonObject strays;
    for (const QString& key : values.keys()) {
        if (isStray(key, values)) {
            strays.insert(key, values.value(key));
        }
    }
    strays_->setKeys(strays);
}

/// It starts open if it would hide a setting, other than those that the editor makes itself.
void RecordEditor::refreshFold(const QJsonObject& values) {
    const auto isShown = [](const Entry& entry) { return entry.field->advanced && !entry.row->isHidden(); };
    fold_->setVisible(std::ranges::any_of(entries_, isShown));
    const auto isSetting = [&](const Entry& entry) {
        const QString& key = entry.field->key;
        return entry.field->advanced && values.contains(key) && key != "stream" && key != "in";
    };
    if (std::exchange(isFresh_, false) && std::ranges::any_of(entries_, isSetting)) {
        fold_->setChecked(true);
    }
}

void RecordEditor::unfoldFor(const FieldPath& path) {
    for (const Entry& entry : entries_) {
        if (entry.field->advanced && startsWith(path, entry.row->path())) {
            fold_->setChecked(true);
        }
    }
}

}  // namespace sojourn
