package gcworkbench.read.hprof;

/** A hash map from longs to numbers that are not negative. It boxes nothing, since it is asked for every reference. */
final class LongMap {
    static final int ABSENT = -1;

    /** Each key is followed by its value plus one, so that zero marks a free place. */
    private long[] table = new long[64];

    private int size;

    long get(long key) {
        return table[find(key) + 1] - 1;
    }

    void put(long key, long value) {
        int place = find(key);
        size += table[place + 1] == 0 ? 1 : 0;
        table[place] = key;
        table[place + 1] = value + 1;
        if (size > table.length / 3) {
            long[] old = table;
            table = new long[2 * old.length];
            size = 0;
            for (int index = 0; index < old.length; index += 2) {
                if (old[index + 1] != 0) {
                    put(old[index], old[index + 1] - 1);
                }
            }
        }
    }

    long heapBytes() {
        return (long) table.length * Long.BYTES;
    }

    private int find(long key) {
        int mask = table.length - 2;
        int place = (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & mask;
        while (table[place + 1] != 0 && table[place] != key) {
            place = (place + 2) & mask;
        }
        return place;
    }
}
