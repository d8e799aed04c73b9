"""A right solution to 20061, with a line as a bit mask. Tests plant faults in it."""

import sys


def play(lines, kind, at):
    mask = (3 if kind == 2 else 1) << at
    height = len(lines)
    while height > 0 and not lines[height - 1] & mask:
        height -= 1
    for level in range(height, height + (2 if kind == 3 else 1)):
        if level == len(lines):
            lines.append(0)
        lines[level] |= mask
    points = lines.count(15)
    lines[:] = [line for line in lines if line != 15]
    lines[:] = lines[-4:]
    return points


green, blue, score = [], [], 0
for _ in range(int(sys.stdin.readline())):
    t, x, y = map(int, sys.stdin.readline().split())
    score += play(green, t, y) + play(blue, {1: 1, 2: 3, 3: 2}[t], x)
print(score)
print(sum(bin(line).count("1") for line in green + blue))
