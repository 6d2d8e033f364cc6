#include "editor/document/background_check.h"

#include "engine/compile/compiler.h"

namespace sojourn {

BackgroundCheck::BackgroundCheck(const Model& model, const FileAccess& access) : model_(model), access_(access) {
    constexpr int kPauseMilliseconds = 150;
    pool_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &BackgroundCheck::start);
}

void BackgroundCheck::schedule() {
    ++revision_;
    pool_.clear();
    pause_.start();
}

void BackgroundCheck::start() {
    pool_.start([this, model = model_, access = access_, revision = revision_] {
        QMetaObject::invokeMethod(this, [this, revision, problems = compile(model, access).problems] {
            if (revision == revision_) {
                Q_EMIT finished(problems);
            }
        });
    });
}

}  // namespace sojourn
