import sys

input = sys.stdin.readline
green = [[0] * 4 for _ in range(6)]
blue = [[0] * 6 for _ in range(4)]
score = 0


def on_green(cells):
    global score
    low = min(x for x, _ in cells)
    d = 0
    while all(x - low + d + 1 < 6 and not green[x - low + d + 1][y] for x, y in cells):
        d += 1
    for x, y in cells:
        green[x - low + d][y] = 1
    for i in range(6):
        if sum(green[i]) == 4:
            score += 1
            del green[i]
            green.insert(0, [0] * 4)
    while sum(green[1]) > 0:
        green.pop()
        green.insert(0, [0] * 4)


def on_blue(cells):
    global score
    low = min(y for _, y in cells)
    d = 0
    while all(y - low + d + 1 < 6 and not blue[x][y - low + d + 1] for x, y in cells):
        d += 1
    for x, y in cells:
        blue[x][y - low + d] = 1
    for j in range(6):
        if sum(row[j] for row in blue) == 4:
            score += 1
            for row in blue:
                del row[j]
                row.insert(0, 0)
    while sum(row[1] for row in blue) > 0:
        for row in blue:
            row.pop()
            row.insert(0, 0)


for _ in range(int(input())):
    t, x, y = map(int, input().split())
    block = [(x, y)]
    if t == 2:
        block.append((x, y + 1))
    elif t == 3:
        block.append((x + 1, y))
    on_green(block)
    on_blue(block)
print(score)
print(sum(map(sum, green)) + sum(map(sum, blue)))
