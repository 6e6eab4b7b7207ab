// A plain rival for Hex Penguins: iterative deepening with a table, which counts the fish that each side is nearer to.
// Usage: hex_rival SECONDS FISH FREE MINE THEIRS UNPLACED
// FISH is 64 digits, the sets are numbers with a bit for each cell, and odd rows are the shifted ones.
// Prints its move as 64 * origin + target; a placement has its target as its origin.
#include <vector>

#include "hex_board.h"

struct Position { Set free, mine, theirs; int unplaced; };
struct Note { Set key; int depth, value, move; bool isFloor, isCeiling; };

int refuted[4096];
std::vector<Note> notes(1 << 17);

int estimate(const Position& p) {
    Set mine = 0, theirs = 0;
    eachSlide(p.mine, p.free, [&](int, int cell) { mine |= only(cell); });
    eachSlide(p.theirs, p.free, [&](int, int cell) { theirs |= only(cell); });
    int inSight = fishIn(mine) - fishIn(theirs);
    Set myStep = neighbours(p.mine), theirStep = neighbours(p.theirs);
    mine &= myStep | ~theirStep;
    theirs &= theirStep | ~myStep;
    for (Set rest; rest = p.free & ~(mine | theirs), neighbours(mine | theirs) & rest;) {
        mine |= neighbours(mine) & rest;
        theirs |= neighbours(theirs) & rest;
    }
    return inSight + (UNIT - 1) * (fishIn(mine) - fishIn(theirs));
}

Position after(const Position& p, int move) {
    Set tile = only(move % 64);
    return {p.free & ~tile, p.theirs, (p.mine & ~only(move / 64)) | tile, p.unplaced - (p.unplaced > 0)};
}

int negamax(const Position& p, int depth, int alpha, int beta, int* choice = nullptr) {
    checkTime();
    if (!p.unplaced && !(neighbours(p.mine) & p.free))
        return neighbours(p.theirs) & p.free ? -negamax({p.free, p.theirs, p.mine, 0}, depth, -beta, -alpha) : 0;
    if (depth == 0) return estimate(p);
    Set key = p.free * 0x2545F4914F6CDD1D + (p.mine ^ p.mine >> 31) * 0x9FB21C651E98DF25 + p.theirs * 0xFF51AFD7ED558CCD;
    Note old = notes[key >> 47];
    if (old.key != key) old = {0, -1, 0, -1, false, false};
    if (!choice && old.depth >= depth && (old.isFloor || old.value <= alpha) && (old.isCeiling || old.value >= beta))
        return old.value;

    std::pair<int, int> moves[96];  // promise and move
    int size = 0;
    auto add = [&](int origin, int cell) {
        int move = 64 * origin + cell;
        int promise = depth >= 3 ? UNIT * fishOn[cell] - estimate(after(p, move)) : refuted[move] + fishOn[cell];
        moves[size++] = {move == old.move ? INT32_MAX : promise, move};
    };
    eachMove(p.mine, p.free, p.unplaced, add);

    int best = -FAR, bestMove = -1;
    for (int i = 0; i < size && best < beta; i++) {
        std::iter_swap(moves + i, std::max_element(moves + i, moves + size));
        int move = moves[i].second, gain = UNIT * fishOn[move % 64], bar = std::max(alpha, best);
        auto look = [&](int top) { return gain - negamax(after(p, move), depth - 1, gain - top, gain - bar); };
        int value = look(i ? bar + 1 : beta);
        if (i && bar < value && value < beta) value = look(beta);
        if (value <= best) continue;
        best = value, bestMove = move;
        if (choice) *choice = move;
    }
    if (best >= beta) refuted[bestMove]++;
    notes[key >> 47] = {key, depth, best, bestMove, best > alpha, best < beta};
    return best;
}

int main(int, char** words) {
    setUp(words[1], words[2]);
    Position root{setOf(words[3]), setOf(words[4]), setOf(words[5]), atoi(words[6])};
    int choice = -1;
    try {
        for (int depth = 1; depth <= __builtin_popcountll(root.free); depth++) negamax(root, depth, -FAR, FAR, &choice);
    } catch (OutOfTime) {}
    printf("%d\n", choice);
}
