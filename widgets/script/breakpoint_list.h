#pragma once

#include "engine/run/method_view.h"

#include <QObject>
#include <QStringList>

#include <map>

namespace sojourn {

class Document;
class Model;

/// The breakpoints of a document's methods. They follow their lines through edits, until another model is opened.
class BreakpointList : public QObject {
    Q_OBJECT

public:
    explicit BreakpointList(const Document& document, QObject* parent = nullptr);

    std::set<int> linesOf(ObjectId method) const;
    /// Numbered as in an earlier version of the model, without those on lines that it does not have.
    Breakpoints in(const Model& earlier) const;

    /// A line without a statement, such as a comment or `else`, stands for the next line that has one.
    void toggle(MethodLine at);
    void clear();

Q_SIGNALS:
    void changed();

private:
    struct Marks {
        QStringList source;  ///< The text that `lines` are counted in.
        std::set<int> lines;
    };

    void follow(ObjectId id);

    const Document& document_;
    std::map<ObjectId, Marks> marks_;
};

}  // namespace sojourn
