import sys

board = [[0] * 10 for _ in range(10)]


def make_block(t, x, y):
    if t == 1:
        return [(x, y)]
    if t == 2:
        return [(x, y), (x, y + 1)]
    return [(x, y), (x + 1, y)]


def can_move(block, dx, dy):
    for x, y in block:
        nx = x + dx
        ny = y + dy
        if nx > 9 or ny > 9:
            return False
        if board[nx][ny] == 1:
            return False
    return True


def push(block, dx, dy):
    while can_move(block, dx, dy):
        block = [(x + dx, y + dy) for x, y in block]
    for x, y in block:
        board[x][y] = 1


def line_sum(color, k):
    if color == "green":
        return sum(board[k][:4])
    return sum(board[i][k] for i in range(4))


def pull(color, k):
    for j in range(k, 3, -1):
        for i in range(4):
            if color == "green":
                board[j][i] = board[j - 1][i]
            else:
                board[i][j] = board[i][j - 1]


def get_points(color):
    points = 0
    k = 9
    while k >= 6:
        if line_sum(color, k) == 4:
            pull(color, k)
            points += 1
        else:
            k -= 1
    return points


def special_lines(color):
    count = 0
    for k in (4, 5):
        if line_sum(color, k) > 0:
            count += 1
    for _ in range(count):
        pull(color, 9)


def main():
    n = int(sys.stdin.readline())
    score = 0
    for _ in range(n):
        t, x, y = map(int, sys.stdin.readline().split())
        block = make_block(t, x, y)
        push(block, 1, 0)
        push(block, 0, 1)
        for color in ("green", "blue"):
            score += get_points(color)
            special_lines(color)
    print(score)
    print(sum(map(sum, board)))


main()
