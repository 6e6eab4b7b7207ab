// Penguins by memoised search over the written rules. Reads the judge's input, of at most 24 tiles.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <unordered_map>

static int n;
static long long fish[24];
static std::unordered_map<uint64_t, long long> memo;
constexpr int OUT = 31;  // the tile of a penguin that has left

// The mover's lead. `blocked` has a bit for each hole or penguin; the mover has a and b, the other c and d.
static long long play(uint32_t blocked, int a, int b, int c, int d) {
    if (a == OUT && c == OUT) return 0;
    if (a > b) std::swap(a, b);
    if (c > d) std::swap(c, d);
    const uint64_t key = uint64_t(blocked) << 20 | a << 15 | b << 10 | c << 5 | d;
    if (auto known = memo.find(key); known != memo.end()) return known->second;
    long long best = INT64_MIN;
    for (int turn = 0; a != OUT && turn < 2; ++turn, std::swap(a, b))
        for (int step : {-1, 1})
            for (int to = a + step; to >= 0 && to < n && !(blocked >> to & 1); to += step)
                best = std::max(best, fish[a] - play(blocked | 1u << to, c, d, to, b));
    if (best == INT64_MIN) best = (a == OUT ? 0 : fish[a] + fish[b]) - play(blocked, c, d, OUT, OUT);
    return memo[key] = best;
}

static long long place(int ply, uint32_t blocked, int* tiles) {
    if (ply == 4) return play(blocked, tiles[0], tiles[2], tiles[1], tiles[3]);
    long long best = INT64_MIN;
    for (int tile = 0; tile < n; ++tile)
        if (!(blocked >> tile & 1)) {
            tiles[ply] = tile;
            best = std::max(best, -place(ply + 1, blocked | 1u << tile, tiles));
        }
    return best;
}

int main() {
    if (scanf("%d", &n) != 1 || n > 24) return 2;
    for (int tile = 0; tile < n; ++tile)
        if (scanf("%lld", fish + tile) != 1) return 2;
    int tiles[4];
    printf("%lld\n", place(0, 0, tiles));
}
