#pragma once

#include <string_view>

namespace sojourn {

/// Takes a cell's text apart from the left.
struct CellCursor {
    std::string_view rest;

    bool take(std::string_view word) {
        const bool found = !rest.empty() && rest.front() == word.front() && rest.starts_with(word);
        rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    /// The character that was taken, or 0.
    char takeOneOf(std::string_view characters) {
        for (const char character : characters) {
            if (rest.starts_with(character)) {
                rest.remove_prefix(1);
                return character;
            }
        }
        return 0;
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
