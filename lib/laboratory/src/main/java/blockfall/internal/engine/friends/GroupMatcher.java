package blockfall.internal.engine.friends;

import static blockfall.internal.engine.friends.Columns.above;
import static blockfall.internal.engine.friends.Columns.below;

/**
 * Marks the groups of one letter that have at least some size.
 *
 * <p>Call a tile's neighbours of the same letter its links, and a tile with two or more a joint. A
 * group has three tiles or more if it has a joint. It has four or more if a joint has a third link,
 * or is linked to another joint. So up to a size of four, nothing needs counting. Larger groups are
 * counted by a flood fill, which starts only where five tiles are likely.
 */
final class GroupMatcher implements Matcher {
  private final Columns board;
  private final int leastSize;
  private final int stride;
  private final long[] up;
  private final long[] right;
  private final long[] joints;
  private final long[] seeds;
  private final long[] group;
  private final int[] queue; // the words in which the group has grown
  private int queued;

  GroupMatcher(Columns board, int leastSize) {
    this.board = board;
    this.leastSize = leastSize;
    stride = board.stride;
    up = board.likeAbove;
    right = board.likeRight;
    joints = board.newSet();
    seeds = board.newSet();
    group = board.newSet();
    queue = new int[board.rows * board.columns + 1];
  }

  @Override
  public void mark() {
    board.compare();
    for (int at = stride; at < board.end; at++) {
      joints[at] = twoOf(up[at], below(up, at), right[at], right[at - stride]);
    }
    for (int at = stride; at < board.end; at++) {
      seeds[at] = findSeeds(at);
    }
    for (int at = stride; at < board.end; at++) {
      if (leastSize <= 4) {
        board.marked[at] = seeds[at] | linkedTo(seeds, at);
      } else {
        while (seeds[at] != 0) {
          flood(at, Long.lowestOneBit(seeds[at]));
        }
      }
    }
  }

  /** Every group that is large enough has a seed. Up to a size of four, no other has. */
  private long findSeeds(int at) {
    long u = up[at];
    long d = below(up, at);
    long r = right[at];
    long l = right[at - stride];
    if (leastSize < 4) {
      return leastSize == 1 ? board.present[at] : leastSize == 2 ? u | d | r | l : joints[at];
    }
    long threeLinks = (u & d & (r | l)) | (r & l & (u | d));
    long besideAJoint = linkedTo(joints, at);
    if (leastSize == 4) {
      return threeLinks | (joints[at] & besideAJoint);
    }
    long betweenJoints =
        twoOf(
            u & above(joints, at),
            d & below(joints, at),
            r & joints[at + stride],
            l & joints[at - stride]);
    return (u & d & r & l) | (threeLinks & besideAJoint) | betweenJoints;
  }

  private long linkedTo(long[] set, int at) {
    return (up[at] & above(set, at))
        | (below(up, at) & below(set, at))
        | (right[at] & set[at + stride])
        | (right[at - stride] & set[at - stride]);
  }

  private static long twoOf(long a, long b, long c, long d) {
    return (a & b) | (c & d) | ((a | b) & (c | d));
  }

  private void flood(int start, long tile) {
    queued = 0;
    add(start, tile);
    for (int i = 0; i < queued; i++) {
      int at = queue[i];
      long links = up[at];
      long tiles = group[at];
      for (long before = 0; tiles != before; ) {
        before = tiles;
        tiles |= ((tiles & links) << 1) | ((tiles >>> 1) & links);
        tiles |= ((tiles & links) << 1) | ((tiles >>> 1) & links);
      }
      group[at] = tiles;
      add(at + stride, tiles & right[at]);
      add(at - stride, tiles & right[at - stride]);
      if (stride > 1) {
        add(at + 1, (tiles & links) >>> 63);
        add(at - 1, (tiles << 63) & up[at - 1]);
      }
    }
    int size = 0;
    for (int i = 0; i < queued; i++) {
      int at = queue[i];
      size += Long.bitCount(group[at] & ~board.marked[at]); // a word may be queued twice
      board.marked[at] |= group[at];
    }
    for (int i = 0; i < queued; i++) {
      int at = queue[i];
      board.marked[at] &= size < leastSize ? ~group[at] : -1;
      seeds[at] &= ~group[at];
      group[at] = 0;
    }
  }

  /** Queues a word if some of the tiles are new. A branch here could not be predicted. */
  private void add(int at, long tiles) {
    long fresh = tiles & ~group[at];
    group[at] |= fresh;
    queue[queued] = at;
    queued += (int) ((fresh | -fresh) >>> 63);
  }
}
