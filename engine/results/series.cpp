#include "engine/results/series.h"

namespace sojourn {

Message StateName::label() const {
    for (const char* builtIn : {QT_TRANSLATE_NOOP("Engine", "Idle"), QT_TRANSLATE_NOOP("Engine", "Busy"),
                                QT_TRANSLATE_NOOP("Engine", "Inactive"), QT_TRANSLATE_NOOP("Engine", "Failed")}) {
        if (role != StateRole::Custom && name == builtIn) {
            return builtIn;
        }
    }
    return name;
}

}  // namespace sojourn
