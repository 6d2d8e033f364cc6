#include "widgets/tables/field_delegate.h"

#include "editor/document/document.h"
#include "widgets/form/field_text.h"
#include "widgets/form/offered_names.h"
#include "widgets/form/reference_editor.h"
#include "widgets/tables/object_table_model.h"

#include <QLineEdit>

namespace sojourn {

QWidget* FieldDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const {
    const FieldSpec& field = table_.fieldOf(index);
    const QString text = index.data(Qt::EditRole).toString();
    if (field.type != FieldType::Choice && !offersNames(field)) {
        auto* line = new QLineEdit(parent);
        allowLongText(*line);
        line->setFrame(false);
        line->setPlaceholderText(unsetText(field));
        line->setText(text);
        return line;
    }
    auto* box = new FormComboBox(parent);
    if (field.type == FieldType::Choice) {
        box->addChoices(field, document_.model());
        box->showChoice(text);
    } else {
        acceptTypedNames(*box, field);
        box->addItems(offeredNames(document_, table_.objectOf(index.row()), field));
        box->setCurrentIndex(box->findText(text));
        box->setEditText(text);
    }
    connect(box, &QComboBox::activated, this,
            [delegate = const_cast<FieldDelegate*>(this), box] { Q_EMIT delegate->commitData(box); });
    return box;
}

void FieldDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (const auto* box = qobject_cast<QComboBox*>(editor)) {
        model->setData(index, box->isEditable() ? box->currentText() : box->currentData());
    } else {
        QStyledItemDelegate::setModelData(editor, model, index);
    }
}

}  // namespace sojourn
