from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]


def bfs(r, c):
    seen = {(r, c)}
    q = deque([(r, c)])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in seen and a[nx][ny] in (0, a[r][c]):
                seen.add((nx, ny))
                q.append((nx, ny))
    return seen


def gravity():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            k = r
            while a[k][c] >= 0 and k + 1 < n and a[k + 1][c] == -2:
                a[k + 1][c], a[k][c] = a[k][c], -2
                k += 1


total = 0
while True:
    groups = []
    done = set()
    for r in range(n):
        for c in range(n):
            if a[r][c] > 0 and (r, c) not in done:
                cells = bfs(r, c)
                done |= cells
                rainbow = sum(a[x][y] == 0 for x, y in cells)
                if len(cells) >= 2:
                    groups.append((len(cells), rainbow, r, c, cells))
    if not groups:
        break
    best = max(groups)
    total += best[0] ** 2
    for x, y in best[4]:
        a[x][y] = -2
    gravity()
    a = [list(row) for row in zip(*a)][::-1]
    gravity()
print(total)
