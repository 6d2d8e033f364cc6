#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

// Every value is a double. An object is its number, counted from 1. Text is a NaN that carries an index into the
// program's texts; no other NaN is ever stored, because arithmetic that gives one is an error.
namespace sojourn {

inline double textValue(std::uint32_t index) {
    return std::bit_cast<double>(std::uint64_t{0x7ff8'0001'0000'0000} | index);
}

inline bool isText(double value) {
    return std::isnan(value);
}

inline std::uint32_t textIndex(double value) {
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value));
}

/// What a method that returns nothing leaves on the stack.
inline double noResult() {
    return textValue(~std::uint32_t{0});
}

inline bool sameValue(double a, double b) {
    return a == b || std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// The same for values that compare equal.
inline std::uint64_t keyOf(double value) {
    return std::bit_cast<std::uint64_t>(value == 0 ? 0.0 : value);
}

/// The whole number that a value differs from only by rounding, or else the value.
inline double snappedToWhole(double value) {
    const double nearest = std::round(value);
    return std::abs(value - nearest) < 1e-9 ? nearest : value;
}

}  // namespace sojourn
