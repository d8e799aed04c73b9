#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int n, best;

void go(int from[20][20], int depth) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) best = max(best, from[i][j]);
    if (depth == 5) return;
    int cur[20][20];
    memcpy(cur, from, sizeof(cur));
    for (int dir = 0; dir < 4; dir++) {
        int next[20][20] = {}, spun[20][20] = {};
        for (int i = 0; i < n; i++) {
            int k = 0;
            bool open = false;
            for (int j = 0; j < n; j++) {
                if (cur[i][j] == 0) continue;
                if (open && next[i][k - 1] == cur[i][j]) {
                    next[i][k - 1] *= 2;
                    open = false;
                } else {
                    next[i][k++] = cur[i][j];
                    open = true;
                }
            }
        }
        go(next, depth + 1);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) spun[j][n - 1 - i] = cur[i][j];
        memcpy(cur, spun, sizeof(cur));
    }
}

int main() {
    int start[20][20] = {};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &start[i][j]);
    go(start, 0);
    printf("%d\n", best);
}
