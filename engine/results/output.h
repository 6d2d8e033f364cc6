#pragma once

#include <QString>

#include <vector>

namespace sojourn {

/// What one `print` wrote.
struct OutputLine {
    int replication = 0;
    double time = 0;  ///< In the base unit.
    QString text;
};

/// The first lines that were printed, in bounded memory.
class Output {
public:
    static constexpr std::size_t kMostLines = 1'000'000;
    static constexpr qsizetype kMostCharacters = 50'000'000;

    /// Asked before each line. Once it says no, the output is cut.
    bool acceptsMore() {
        isCut_ |= lines_.size() >= kMostLines || characters_ >= kMostCharacters;
        return !isCut_;
    }

    void add(OutputLine line) {
        characters_ += line.text.size();
        lines_.push_back(std::move(line));
    }

    void append(const Output& later) {
        for (std::size_t i = 0; i < later.lines_.size() && acceptsMore(); ++i) {
            add(later.lines_[i]);
        }
        isCut_ |= later.isCut_;
    }

    const std::vector<OutputLine>& lines() const { return lines_; }
    bool isCut() const { return isCut_; }

private:
    std::vector<OutputLine> lines_;
    qsizetype characters_ = 0;
    bool isCut_ = false;
};

}  // namespace sojourn
