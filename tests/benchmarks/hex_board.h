// What the plain rivals for Hex Penguins share: the board, the moves and the clock.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>

typedef uint64_t Set;

const int FAR = 10000, UNIT = 4;
int fishOn[64], nextCell[64][6];
Set withFish[10];
int mostFish;
long visited;
clock_t finish;
struct OutOfTime {};

Set only(int cell) { return 1ull << cell; }

Set neighbours(Set cells) {
    const Set odd = 0xFF00FF00FF00FF00;
    Set right = cells << 1 & 0xFEFEFEFEFEFEFEFE, left = cells >> 1 & 0x7F7F7F7F7F7F7F7F;
    Set spread = cells | (right & odd) | (left & ~odd);
    return right | left | spread << 8 | spread >> 8;
}

int fishIn(Set cells) {
    int sum = 0;
    for (int fish = 1; fish <= mostFish; fish++) sum += fish * __builtin_popcountll(cells & withFish[fish]);
    return sum;
}

template <class Visit> void eachSlide(Set penguins, Set free, Visit visit) {
    for (; penguins; penguins &= penguins - 1)
        for (int origin = __builtin_ctzll(penguins), way = 0; way < 6; way++)
            for (int cell = nextCell[origin][way]; cell >= 0 && free >> cell & 1; cell = nextCell[cell][way])
                visit(origin, cell);
}

template <class Visit> void eachMove(Set penguins, Set free, int unplaced, Visit visit) {
    if (!unplaced) eachSlide(penguins, free, visit);
    else for (int cell = 0; cell < 64; cell++) if ((free & withFish[1]) >> cell & 1) visit(cell, cell);
}

void checkTime() {
    if (++visited % 512 == 0 && clock() > finish) throw OutOfTime();
}

Set setOf(const char* word) { return strtoull(word, nullptr, 10); }

void setUp(const char* seconds, const char* fish) {
    for (int cell = 0; cell < 64; cell++) {
        fishOn[cell] = fish[cell] - '0';
        withFish[fishOn[cell]] |= only(cell);
        mostFish = std::max(mostFish, fishOn[cell]);
        int shift = cell / 8 % 2, down[] = {0, 0, 1, 1, -1, -1}, across[] = {1, -1, shift, shift - 1, shift, shift - 1};
        for (int way = 0; way < 6; way++) {
            unsigned row = cell / 8 + down[way], place = cell % 8 + across[way];
            nextCell[cell][way] = row < 8 && place < 8 ? 8 * row + place : -1;
        }
    }
    finish = clock() + atof(seconds) * CLOCKS_PER_SEC;
}
