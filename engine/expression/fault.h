#pragma once

#include "engine/model/message.h"

#include <exception>

namespace sojourn {

/// Thrown by code that knows what went wrong but not where. Whoever knows the place makes a Problem of it.
struct Fault : std::exception {
    Fault(const char* faultCode, Message faultMessage) : code(faultCode), message(std::move(faultMessage)) {}
    const char* what() const noexcept override { return code; }

    const char* code;
    Message message;
};

}  // namespace sojourn
