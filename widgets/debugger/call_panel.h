#pragma once

#include "engine/run/method_view.h"

#include <QSplitter>

#include <memory>

namespace sojourn {

class TextTable;

/// The call stack of a paused run, and the variables that the chosen call sees.
class CallPanel : public QSplitter {
    Q_OBJECT

public:
    explicit CallPanel(QWidget* parent = nullptr);

    /// Shows the running calls, and chooses the innermost. Null means that the run is not paused.
    void setView(std::shared_ptr<const MethodView> view);
    /// Adds the calls of one of the view's suspended methods below those, and chooses its innermost.
    void showSuspended(int index);

Q_SIGNALS:
    /// `isNext` if the run goes on from that very line.
    void callChosen(sojourn::MethodLine at, bool isNext);

private:
    /// What a row stands for. A heading has neither.
    struct Frame {
        const MethodView::Run* run = nullptr;
        const MethodView::Call* call = nullptr;
    };

    void listCalls(const MethodView::Suspended* suspended);
    void choose(int row);
    void listVariables(const Frame& frame);

    TextTable* calls_;
    TextTable* variables_;
    std::shared_ptr<const MethodView> view_;
    std::vector<Frame> frames_;
};

}  // namespace sojourn
