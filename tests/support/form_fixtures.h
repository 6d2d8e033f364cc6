#pragma once

#include "editor/document/document.h"
#include "engine/file/json_text.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"
#include "widgets/form/property_form.h"
#include "widgets/tables/data_tables.h"

#include <QComboBox>

namespace sojourn::testing {

/// A shown panel, with one object of a model selected.
template <class Panel>
struct PanelOn {
    PanelOn(const QByteArray& keys, const QString& name, Kind kind = Kind::Module) {
        document.reset(modelWith(keys));
        id = named(document.model(), name, kind).id;
        document.select({id});
        widget.resize(std::is_same_v<Panel, PropertyForm> ? QSize(340, 700) : QSize(1000, 300));
        present(widget);
    }

    QString json(const QString& key) const {
        const QJsonValue value = document.model().find(id)->fields.value(key);
        return value.isUndefined() ? "absent" : jsonLine(value);
    }
    QWidget& operator[](const QString& name) const { return shown(widget, name); }
    bool shows(const QString& name) const { return findShown(widget, name) != nullptr; }
    void choose(const QString& name, const QString& text) const { pick(shown<QComboBox>(widget, name), text); }
    void enter(const QString& name, const QString& text) const {
        typeInto((*this)[name], text);
        press(Qt::Key_Return);
    }
    /// The entries of a list, once it has been clicked.
    QStringList offers(const QString& name) const {
        auto& box = shown<QComboBox>(widget, name);
        click(box);
        QStringList entries;
        for (int row = 0; row < box.count(); ++row) {
            entries.append(box.itemText(row));
        }
        return entries;
    }

    Document document;
    Panel widget{document};
    ObjectId id;
};

using Form = PanelOn<PropertyForm>;
using DataPane = PanelOn<DataTables>;

}  // namespace sojourn::testing
