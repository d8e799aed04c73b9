# 20061: each board is a growing list of 4-bit masks, index 0 at the wall, with no empty lines kept
FULL = 15


def shapes(t, x, y):
    if t == 1:
        return [1 << y], [1 << x]
    if t == 2:
        return [3 << y], [1 << x, 1 << x]
    return [1 << y, 1 << y], [3 << x]


def drop(stack, block):
    h = len(stack)
    while h > 0 and stack[h - 1] & block[0] == 0:
        h -= 1
    for mask in block:
        if h == len(stack):
            stack.append(0)
        stack[h] |= mask
        h += 1


def clear(stack):
    cnt = 0
    i = 0
    while i < len(stack):
        if stack[i] == FULL:
            stack.pop(i)
            cnt += 1
        else:
            i += 1
    return cnt


def trim(stack):
    over = len(stack) - 4
    if over > 0:
        del stack[:over]


def tiles(stack):
    total = 0
    for mask in stack:
        for b in range(4):
            total += mask >> b & 1
    return total


def main():
    n = int(input())
    green, blue = [], []
    ans = 0
    for _ in range(n):
        t, x, y = map(int, input().split())
        g, b = shapes(t, x, y)
        for stack, block in ((green, g), (blue, b)):
            drop(stack, block)
            ans += clear(stack)
            trim(stack)
    print(ans)
    print(tiles(green) + tiles(blue))


if __name__ == "__main__":
    main()
