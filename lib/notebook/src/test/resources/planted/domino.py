import sys
input = sys.stdin.readline

def drop(board, cells):
    step = 0
    while all(r + step + 1 < 6 and board[r + step + 1][c] == 0 for r, c in cells):
        step += 1
    for r, c in cells:
        board[r + step][c] = 1

def clean(board):
    got = 0
    row = 5
    while row >= 2:
        if sum(board[row]) == 4:
            del board[row]
            board.insert(0, [0, 0, 0, 0])
            got += 1
        else:
            row -= 1
    over = 0
    for i in range(2):
        if 1 in board[i]:
            over += 1
    for _ in range(over):
        board.pop()
        board.insert(0, [0] * 4)
    return got

green = [[0] * 4 for _ in range(6)]
blue = [[0] * 4 for _ in range(6)]
point = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    if t == 1:
        drop(green, [(0, y)])
        drop(blue, [(0, x)])
    elif t == 2:
        drop(green, [(0, y), (0, y + 1)])
        drop(blue, [(0, x), (1, x)])
    else:
        drop(green, [(0, y), (1, y)])
        drop(blue, [(0, x), (0, x + 1)])
    point += clean(green)
    point += clean(blue)
print(point)
print(sum(map(sum, green)) + sum(map(sum, blue)))
