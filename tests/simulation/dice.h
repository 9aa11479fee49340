#pragma once

#include <QList>
#include <random>

namespace keyturn::simulation {

/// All of an interleaving's chance. It avoids the standard distributions, which differ between libraries.
class Dice {
public:
    explicit Dice(quint64 seed) : m_engine(seed) {}

    int below(qsizetype bound) { return static_cast<int>(m_engine() % static_cast<quint64>(bound)); }
    bool chance(int percent) { return below(100) < percent; }

    template <class T>
    T pick(const QList<T>& choices) {
        return choices[below(choices.size())];
    }

    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(std::ssize(choices))];
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace keyturn::simulation
