from collections import deque

def squeeze(line):
    nums = [v for v in line if v != 0]
    out = []
    i = 0
    while i < len(nums):
        if i + 1 < len(nums) and nums[i] == nums[i + 1]:
            out.append(nums[i] * 2)
            i += 2
        else:
            out.append(nums[i])
            i += 1
    return out + [0] * (n - len(out))

def move(board, d):
    if d == 0:
        return [squeeze(row) for row in board]
    if d == 1:
        return [squeeze(row[::-1])[::-1] for row in board]
    if d == 2:
        cols = [squeeze(col) for col in zip(*board)]
    else:
        cols = [squeeze(col[::-1])[::-1] for col in zip(*board)]
    return [list(line) for line in zip(*cols)]

n = int(input())
first = [list(map(int, input().split())) for _ in range(n)]
ans = 0
q = deque([(first, 0)])
while q:
    cur, cnt = q.popleft()
    ans = max(ans, max(map(max, cur)))
    if cnt >= 5:
        continue
    for way in range(4):
        q.append((move(cur, way), cnt + 1))
print(ans)
