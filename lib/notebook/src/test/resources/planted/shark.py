EMPTY = -2

def bfs(sr, sc, visited):
    color = a[sr][sc]
    cells = [(sr, sc)]
    rainbow = []
    visited[sr][sc] = True
    for r, c in cells:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc]:
                if a[nr][nc] == color or a[nr][nc] == 0:
                    visited[nr][nc] = True
                    cells.append((nr, nc))
                    if a[nr][nc] == 0:
                        rainbow.append((nr, nc))
    for r, c in rainbow:
        visited[r][c] = False
    return len(cells), len(rainbow), sr, sc, cells

def gravity():
    for c in range(n):
        floor = n - 1
        for r in range(n - 1, -1, -1):
            if a[r][c] == -1:
                floor = r - 1
            elif a[r][c] >= 0:
                tile = a[r][c]
                a[r][c] = EMPTY
                a[floor][c] = tile
                floor -= 1

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    visited = [[False] * n for _ in range(n)]
    groups = []
    for i in range(n):
        for j in range(n):
            if a[i][j] > 0 and not visited[i][j]:
                g = bfs(i, j, visited)
                if g[0] >= 2:
                    groups.append(g)
    if not groups:
        break
    groups.sort(reverse=True)
    score += groups[0][0] ** 2
    for i, j in groups[0][4]:
        a[i][j] = EMPTY
    gravity()
    a = [list(row) for row in zip(*a)][::-1]
    gravity()
print(score)
