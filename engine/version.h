#pragma once

#include <QString>

namespace sojourn {

QString version();

}  // namespace sojourn
