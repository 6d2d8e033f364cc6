#include "engine/version.h"

namespace sojourn {

QString version() {
    return SOJOURN_VERSION;
}

}  // namespace sojourn
