def find(m, n, grid):
    found = set()
    for y in range(1, m):
        for x in range(1, n):
            if grid[y][x] == 0:
                continue
            if grid[y][x] == grid[y - 1][x] == grid[y][x - 1] == grid[y - 1][x - 1]:
                found |= {(y, x), (y - 1, x), (y, x - 1), (y - 1, x - 1)}
    return found

def fall(m, n, grid):
    for x in range(n):
        for y in range(m - 2, -1, -1):
            k = y
            while k + 1 < m and grid[k + 1][x] == 0:
                grid[k + 1][x] = grid[k][x]
                grid[k][x] = 0
                k += 1

def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        gone = find(m, n, grid)
        if not gone:
            break
        answer += len(gone)
        for y, x in gone:
            grid[y][x] = 0
        fall(m, n, grid)
    return answer
