package gcworkbench.read.hprof;

import java.util.Arrays;

/**
 * Numbers the objects from 0, by the rank of their addresses in a bitmap. The bitmap is kept in pages, because ZGC
 * scatters a heap over terabytes of addresses.
 */
final class AddressIndex {
    private static final int SLOT_BITS = 3;
    private static final int WORD_BITS = SLOT_BITS + 6;
    private static final int PAGE_BITS = 15;
    private static final int WORDS_PER_PAGE = 1 << (PAGE_BITS - WORD_BITS);

    private final LongMap firstWordOfPage = new LongMap();
    private long[] words = new long[WORDS_PER_PAGE];
    private int usedWords;
    private int[] ranks = {};
    private long allAddressBits;

    void add(long address) {
        int word = word(address);
        if (word < 0) {
            firstWordOfPage.put(address >>> PAGE_BITS, usedWords);
            usedWords += WORDS_PER_PAGE;
            if (usedWords > words.length) {
                words = Arrays.copyOf(words, 2 * words.length);
            }
            word = word(address);
        }
        words[word] |= bit(address);
        allAddressBits |= address;
    }

    /** Ends the adding, and returns the number of objects. */
    int finish() {
        words = Arrays.copyOf(words, usedWords);
        ranks = new int[usedWords];
        int count = 0;
        for (int word = 0; word < usedWords; word++) {
            ranks[word] = count;
            count += Long.bitCount(words[word]);
        }
        return count;
    }

    /** Returns {@link HeapGraph#NONE} if no object begins at the address. */
    int objectAt(long address) {
        int word = address == 0 ? -1 : word(address);
        return word < 0 || (words[word] & bit(address)) == 0
                ? HeapGraph.NONE
                : ranks[word] + Long.bitCount(words[word] & (bit(address) - 1));
    }

    /** The largest power of two that divides every address. */
    long alignment() {
        return Long.lowestOneBit(allAddressBits);
    }

    long heapBytes() {
        return (long) usedWords * (Long.BYTES + Integer.BYTES) + firstWordOfPage.heapBytes();
    }

    private int word(long address) {
        int first = (int) firstWordOfPage.get(address >>> PAGE_BITS);
        return first < 0 ? first : first + ((int) (address >>> WORD_BITS) & (WORDS_PER_PAGE - 1));
    }

    private static long bit(long address) {
        return 1L << ((address >>> SLOT_BITS) & (Long.SIZE - 1));
    }
}
