package gcworkbench.model.gc;

import gcworkbench.model.columns.Column;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The title of each event. It knows which titles each block of rows has, so that a search for rare ones skips most rows. */
final class TitleColumn {
    private static final int BLOCK_BITS = 10;
    private static final int BLOCK = 1 << BLOCK_BITS;

    /** A double holds so many bits. The last stands for all the titles that have no bit of their own. */
    private static final int LAST_BIT = 52;

    private final Column numbers = new Column();
    private final Column bitsOfBlocks = new Column();
    private final Map<GcEvent.Title, Integer> numbersByTitle = new HashMap<>();
    private volatile GcEvent.Title[] titles = new GcEvent.Title[16];
    private volatile int titleCount;
    private int last;
    private long bitsOfOpenBlock;

    @SuppressWarnings("ReferenceEquality") // Most events have the very title of the one before, which saves hashing it.
    void add(GcEvent.Title title) {
        if (titles[last] != title) {
            last = numbersByTitle.computeIfAbsent(title, unseen -> numbersByTitle.size());
            if (last == titles.length) {
                titles = Arrays.copyOf(titles, 2 * last);
            }
            titles[last] = title;
            titleCount = numbersByTitle.size();
        }
        numbers.add(last);
        bitsOfOpenBlock |= 1L << Math.min(last, LAST_BIT);
        if ((numbers.size() & (BLOCK - 1)) == 0) {
            bitsOfBlocks.add((double) bitsOfOpenBlock);
            bitsOfOpenBlock = 0;
        }
    }

    GcEvent.Title get(int row) {
        return titles[(int) numbers.get(row)];
    }

    /** Those from {@code from} up to {@code to} that have a wanted title. */
    IntStream rows(int from, int to, Predicate<GcEvent.Title> wanted) {
        long wantedBits = bitsOf(wanted);
        return IntStream.range(from >> BLOCK_BITS, to <= from ? 0 : ((to - 1) >> BLOCK_BITS) + 1)
                .flatMap(block -> {
                    long held = block < bitsOfBlocks.size() ? (long) bitsOfBlocks.get(block) : -1;
                    IntStream rows = IntStream.range(
                            Math.max(from, block << BLOCK_BITS), Math.min(to, (block + 1) << BLOCK_BITS));
                    if ((held & ~wantedBits) == 0) {
                        return rows;
                    }
                    return (held & (wantedBits | 1L << LAST_BIT)) == 0
                            ? IntStream.empty()
                            : rows.filter(row -> {
                                int number = (int) numbers.get(row);
                                return number < LAST_BIT
                                        ? (wantedBits >> number & 1) != 0
                                        : wanted.test(titles[number]);
                            });
                });
    }

    private long bitsOf(Predicate<GcEvent.Title> wanted) {
        long bits = 0;
        for (int number = Math.min(titleCount, LAST_BIT) - 1; number >= 0; number--) {
            bits |= wanted.test(titles[number]) ? 1L << number : 0;
        }
        return bits;
    }
}
