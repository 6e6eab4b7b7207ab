// Penguins by plain alpha-beta over the four placements, with the claim game's closed forms at the leaves.
// Tiles are tried in this order: the ply's last best, the placed penguins' neighbours, then a fixed shuffle.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>
using std::max;
using std::min;
using Fish = long long;

static int n, placed[4], killer[4];
static std::vector<Fish> sums;
static std::vector<int> shuffled;

static Fish two_largest(Fish x, Fish y, Fish z) { return x + y + z - min({x, y, z}); }

static inline Fish leaf() {
    int p[4];  // twice the tile, plus the side
    Fish lead = 0;
    for (int ply = 0; ply < 4; ++ply) {
        p[ply] = placed[ply] * 2 + (ply & 1);
        lead += (ply & 1 ? -1 : 1) * (sums[placed[ply] + 1] - sums[placed[ply]]);
    }
    auto order = [&](int i, int j) { const int low = min(p[i], p[j]); p[j] = max(p[i], p[j]); p[i] = low; };
    order(0, 1), order(2, 3), order(0, 2), order(1, 3), order(1, 2);
    auto gap = [&](int i) { return sums[p[i + 1] / 2] - sums[p[i] / 2 + 1]; };
    Fish a = sums[p[0] / 2], b = gap(0), c = gap(1), d = gap(2), e = sums[n] - sums[p[3] / 2 + 1];
    switch ((p[0] & 1) << 2 | (p[1] & 1) << 1 | (p[2] & 1)) {
    case 0b110: std::swap(a, e), std::swap(b, d); [[fallthrough]];
    case 0b001: return lead + max(a + b - two_largest(c, d, e), max(a, b) + c - d - e);
    case 0b101: std::swap(a, e), std::swap(b, d); [[fallthrough]];
    case 0b010:
        return lead + max({min(b - c + d - e, b + c - d), a - b + c - max(d, e), d - e + min(a - b, max(a, b) - c)});
    case 0b011: return lead + max({a + e - two_largest(b, c, d), b - c - d + e, a - b - c + d});
    default: return lead + max(min(b + max(c, d) - a - e, b + c - a - d), min(max(b, c) + d - a - e, c + d - b - e));
    }
}

template <int ply> static Fish search(Fish alpha, Fish beta) {
    if constexpr (ply == 4) {
        return leaf();
    } else {
        auto cuts = [&](int tile) {
            if (tile < 0 || tile >= n || std::find(placed, placed + ply, tile) != placed + ply) return false;
            placed[ply] = tile;
            if (const Fish value = -search<ply + 1>(-beta, -alpha); value > alpha) alpha = value, killer[ply] = tile;
            return alpha >= beta;
        };
        if (cuts(killer[ply])) return alpha;
        for (int earlier = ply - 1; earlier >= 0; --earlier)
            if (cuts(placed[earlier] - 1) || cuts(placed[earlier] + 1)) return alpha;
        for (int tile : shuffled)
            if (cuts(tile)) break;
        return alpha;
    }
}

int main() {
    if (scanf("%d", &n) != 1) return 2;
    sums.resize(n + 1), shuffled.resize(n);
    for (int tile = 0; tile < n; ++tile) {
        if (scanf("%lld", &sums[tile + 1]) != 1) return 2;
        sums[tile + 1] += sums[tile];
    }
    std::iota(shuffled.begin(), shuffled.end(), 0);
    std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(1));
    printf("%lld\n", search<0>(-(1LL << 60), 1LL << 60));
}
