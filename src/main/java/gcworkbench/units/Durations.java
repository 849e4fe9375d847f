package gcworkbench.units;

import java.util.Locale;

/** Writes long times as people say them. */
public final class Durations {
    /** A shorter time reads well in seconds. */
    public static final double SHORTEST_SECONDS = 120;

    private static final long[] SECONDS_IN = {86_400, 3600, 60, 1};
    private static final String[] NAMES = {"days", "h", "min", "s"};

    private Durations() {}

    /** In its two largest units, such as "4 min 10 s", "2 h 5 min" or "30 days". */
    public static String text(double seconds) {
        int large = 0;
        while (large < NAMES.length - 2 && rounded(seconds, large) < SECONDS_IN[large]) {
            large++;
        }
        long total = rounded(seconds, large);
        long whole = total / SECONDS_IN[large];
        long rest = total % SECONDS_IN[large] / SECONDS_IN[large + 1];
        String name = large == 0 && whole == 1 ? "day" : NAMES[large];
        return String.format(Locale.ROOT, "%,d %s", whole, name)
                + (rest == 0 ? "" : " " + rest + " " + NAMES[large + 1]);
    }

    /** To the unit after the large one. */
    private static long rounded(double seconds, int large) {
        return Math.round(seconds / (double) SECONDS_IN[large + 1]) * SECONDS_IN[large + 1];
    }
}
