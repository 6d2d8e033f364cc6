#pragma once

#include <string_view>

namespace sojourn {

/// Takes a cell's text apart from the left.
struct CellCursor {
    std::string_view rest;

    bool take(std::string_view word) {
        const bool found = rest.starts_with(word);
        rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    /// The character that was taken, or 0.
    char takeOneOf(std::string_view characters) {
        const char first = !rest.empty() && characters.find(rest.front()) != std::string_view::npos ? rest.front() : 0;
        rest.remove_prefix(first != 0 ? 1 : 0);
        return first;
    }

    /// Spreadsheets put spaces that do not break into numbers and times.
    bool takeSpace() { return take(" ") || take("\u00a0") || take("\u202f") || take("\u2009"); }

    std::string_view takeDigits() {
        return takeWhile([](char c) { return c >= '0' && c <= '9'; });
    }

    std::string_view takeLetters() {
        return takeWhile([](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
    }

    std::string_view takeWhile(auto belongs) {
        std::size_t size = 0;
        while (size < rest.size() && belongs(rest[size])) {
            ++size;
        }
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(size);
        return taken;
    }
};

}  // namespace sojourn
