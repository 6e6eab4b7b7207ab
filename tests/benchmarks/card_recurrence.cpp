// Cards by the O(n^2) interval recurrence, on one rolling array so that it vectorises. Prints the margin.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 2;
    std::vector<long long> cards(n), lead(n + 1);
    for (auto& card : cards)
        if (scanf("%lld", &card) != 1) return 2;
    for (int length = 1; length <= n; ++length)
        for (int start = 0; start + length <= n; ++start)
            lead[start] = std::max(cards[start] - lead[start + 1], cards[start + length - 1] - lead[start]);
    printf("%lld\n", lead[0]);
}
