def find(m, n, b):
    pos = set()
    for y in range(m - 1):
        for x in range(n - 1):
            if b[y][x] and b[y][x] == b[y][x + 1] == b[y + 1][x] == b[y + 1][x + 1]:
                pos.update([(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)])
    return pos


def solution(m, n, board):
    b = list(map(list, board))
    answer = 0
    pos = find(m, n, b)
    while pos:
        answer += len(pos)
        for y, x in pos:
            b[y][x] = None
        for x in range(n):
            for y in range(m - 1, 0, -1):
                up = y
                while up > 0 and b[up][x] is None:
                    up -= 1
                b[y][x], b[up][x] = b[up][x], b[y][x]
        pos = find(m, n, b)
    return answer
