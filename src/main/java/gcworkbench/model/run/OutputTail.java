package gcworkbench.model.run;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The end of what a child has printed. The whole is in the run's folder. */
public final class OutputTail {
    public static final int KEPT_BYTES = 32 * 1024;

    private final byte[] ring = new byte[KEPT_BYTES];
    private long total;

    public synchronized void add(byte[] bytes, int count) {
        for (int index = Math.max(0, count - KEPT_BYTES); index < count; index++) {
            ring[(int) ((total + index) % KEPT_BYTES)] = bytes[index];
        }
        total += count;
    }

    /** Accounts for earlier output that is not going to be added. */
    public synchronized void skip(long count) {
        total += count;
    }

    public synchronized long totalBytes() {
        return total;
    }

    public synchronized String text() {
        byte[] kept = new byte[(int) Math.min(total, KEPT_BYTES)];
        for (int index = 0; index < kept.length; index++) {
            kept[index] = ring[(int) ((total - kept.length + index) % KEPT_BYTES)];
        }
        return new String(kept, UTF_8);
    }
}
