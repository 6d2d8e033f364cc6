#pragma once

#include "engine/model/object.h"
#include "engine/table/sheet.h"
#include "widgets/tables/resizing_model.h"

#include <QJsonArray>

#include <memory>

namespace sojourn {

/// The cells of a table: those in the model, which can be typed in, or those of a file. It copies none of them.
class CellModel : public ResizingModel {
    Q_OBJECT

public:
    using ResizingModel::ResizingModel;

    void showRows(const Object& table);
    /// Null shows nothing.
    void showSheet(const std::shared_ptr<const Sheet>& sheet);
    QJsonValue valueAt(int row, int column) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& input, int role) override;

Q_SIGNALS:
    void typed(QPoint cell, const QString& text);
    void headingsChanged();

private:
    void show(const QStringList& headings, const QJsonArray& rows, const std::shared_ptr<const Sheet>& sheet);

    QStringList headings_;
    QJsonArray rows_;
    std::shared_ptr<const Sheet> sheet_;
};

}  // namespace sojourn
