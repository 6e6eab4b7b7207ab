// Plain rivals for three and four sides. Both deepen an alpha-beta search of their own lead over the others' average,
// and count the fish that each side is nearest to. "paranoid" has every rival move against it in turn; "brs" (best
// reply search) has only the most harmful one move between its own turns.
// Usage: hex_table_rival paranoid|brs SECONDS FISH FREE UNPLACED PENGUINS...
// The mover's penguins come first, and then the others' in their order. The rest is as for hex_rival.cpp.
#include <cstring>

#include "hex_board.h"

struct Position { Set free, penguins[4]; int unplaced; };
struct Move { int promise, side, origin, cell; };

int sides, refuted[4][4096];
bool isBestReply;

int weight(int side) { return side ? -1 : sides - 1; }

int estimate(const Position& p) {
    Set lands[4] = {}, reached = 0;
    int value = 0;
    for (int side = 0; side < sides; side++) {
        eachSlide(p.penguins[side], p.free, [&](int, int cell) { lands[side] |= only(cell); });
        value += weight(side) * fishIn(lands[side]);
        reached |= lands[side];
    }
    for (Set rest; rest = p.free & ~reached, neighbours(reached) & rest;)
        for (int side = 0; side < sides; side++) reached |= lands[side] |= neighbours(lands[side]) & rest;
    for (int side = 0; side < sides; side++) value += weight(side) * (UNIT - 1) * fishIn(lands[side]);
    return value;
}

Position after(Position p, const Move& move) {
    p.free &= ~only(move.cell);
    p.penguins[move.side] = (p.penguins[move.side] & ~only(move.origin)) | only(move.cell);
    p.unplaced -= p.unplaced > 0;
    return p;
}

int search(const Position& p, int side, int depth, int alpha, int beta, int* choice = nullptr) {
    checkTime();
    if (depth == 0) return estimate(p);
    bool isAnyRival = isBestReply && side && !p.unplaced;
    int next = isAnyRival ? 0 : (side + 1) % sides, size = 0;
    Move moves[288];
    for (int mover = side; mover < (isAnyRival ? sides : side + 1); mover++)
        eachMove(p.penguins[mover], p.free, p.unplaced, [&](int origin, int cell) {
            Move move{refuted[mover][64 * origin + cell] + fishOn[cell], mover, origin, cell};
            if (depth >= 3) move.promise = (side ? -1 : 1) * estimate(after(p, move)) + UNIT * fishOn[cell];
            if (choice && *choice == 64 * origin + cell) move.promise = FAR;
            moves[size++] = move;
        });
    if (!size) return search(p, next, depth - 1, alpha, beta);
    for (int i = 0; i < size && alpha < beta; i++) {
        auto isLess = [](const Move& a, const Move& b) { return a.promise < b.promise; };
        std::iter_swap(moves + i, std::max_element(moves + i, moves + size, isLess));
        const Move& move = moves[i];
        int gain = weight(move.side) * UNIT * fishOn[move.cell];
        int value = gain + search(after(p, move), next, depth - 1, alpha - gain, beta - gain);
        if (side) beta = std::min(beta, value);
        else if (value > alpha) {
            alpha = value;
            if (choice) *choice = 64 * move.origin + move.cell;
        }
        refuted[move.side][64 * move.origin + move.cell] += alpha >= beta;
    }
    return side ? beta : alpha;
}

int main(int count, char** words) {
    isBestReply = !strcmp(words[1], "brs");
    setUp(words[2], words[3]);
    Position root{setOf(words[4]), {}, atoi(words[5])};
    for (sides = 0; 6 + sides < count; sides++) root.penguins[sides] = setOf(words[6 + sides]);
    int choice = -1;
    try {
        for (int depth = 1; depth <= sides * __builtin_popcountll(root.free); depth++)
            search(root, 0, depth, -FAR, FAR, &choice);
    } catch (OutOfTime) {}
    printf("%d\n", choice);
}
