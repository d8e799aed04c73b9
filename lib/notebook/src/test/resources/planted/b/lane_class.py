# 20061: a class whose field is four lanes (columns) of six booleans, index 0 at the wall; one object per colour.
class Zone:
    def __init__(self):
        self.lanes = [[False] * 6 for _ in range(4)]
        self.score = 0

    def free_level(self, lane):
        level = 6
        while level > 0 and not self.lanes[lane][level - 1]:
            level -= 1
        return level

    def add(self, used, length):
        level = max(self.free_level(lane) for lane in used)
        for lane in used:
            for step in range(length):
                self.lanes[lane][level + step] = True

    def cut(self, level):
        for lane in self.lanes:
            lane.pop(level)
            lane.append(False)

    def burst(self):
        level = 0
        while level < 4:
            if all(lane[level] for lane in self.lanes):
                self.cut(level)
                self.score += 1
            else:
                level += 1

    def trim(self):
        busy = [lv for lv in (4, 5) if any(lane[lv] for lane in self.lanes)]
        for _ in busy:
            self.cut(0)

    def size(self):
        return sum(lane.count(True) for lane in self.lanes)


def run():
    green = Zone()
    blue = Zone()
    for _ in range(int(input())):
        t, x, y = map(int, input().split())
        if t == 1:
            green.add([y], 1)
            blue.add([x], 1)
        elif t == 2:
            green.add([y, y + 1], 1)
            blue.add([x], 2)
        else:
            green.add([y], 2)
            blue.add([x, x + 1], 1)
        for zone in (green, blue):
            zone.burst()
            zone.trim()
    print(green.score + blue.score)
    print(green.size() + blue.size())


run()
