package gcworkbench.read.gclog.unified;

import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.read.gclog.text.Change;
import gcworkbench.read.gclog.text.Cursor;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers the lines about spaces and ages that come before a pause's own line, and works out the heap around it. */
final class HeapDetails {
    /** G1's kinds of region. */
    enum Regions {
        EDEN,
        SURVIVOR,
        OLD,
        ARCHIVE,
        HUMONGOUS
    }

    private static final int KINDS = Regions.values().length;
    private static final int MAX_AGE = 16;
    private static final int SHARED_SIZES = 1 << 12;
    private static final HeapUse UNKNOWN = HeapUse.undivided(Double.NaN, Double.NaN);

    private final Change[] counts = new Change[KINDS];
    private final double[] usedAfter = new double[KINDS];
    private final double[] previousCount = new double[KINDS];
    private final double[] previousUsed = new double[KINDS];
    private final long[] ageBytes = new long[MAX_AGE];
    private final double[] usedBefore = new double[KINDS];
    private final HeapUse[] sharedSizes = new HeapUse[SHARED_SIZES];
    private HeapUse heapBefore = UNKNOWN;
    private HeapUse heapAfter = UNKNOWN;
    private int id = -1;
    private double regionBytes = Double.NaN;
    private Regions lastRegions = Regions.EDEN;
    private double exactBefore;
    private double exactAfter;
    private Change young = Change.NONE;
    private Change survivor = Change.NONE;
    private Change old = Change.NONE;
    private double previousSurvivor;
    private double previousOld = Double.NaN;

    private int threshold;
    private int ages;
    private boolean isBlank;
    private double oldGrowth;
    private boolean toSpaceExhausted;

    HeapDetails() {
        Arrays.fill(sharedSizes, UNKNOWN);
        clear();
    }

    /** Details of an earlier collection that never ended are dropped. */
    HeapDetails of(int gcId) {
        expire(gcId);
        isBlank = false;
        return this;
    }

    /** Drops what is not about this collection. */
    void expire(int gcId) {
        if (gcId != id) {
            clear();
            id = gcId;
        }
    }

    void clear() {
        if (isBlank) {
            return;
        }
        isBlank = true;
        Arrays.fill(counts, Change.NONE);
        Arrays.fill(usedAfter, Double.NaN);
        Arrays.fill(ageBytes, 0);
        exactBefore = Double.NaN;
        exactAfter = Double.NaN;
        young = Change.NONE;
        survivor = Change.NONE;
        old = Change.NONE;
        threshold = -1;
        ages = 0;
        toSpaceExhausted = false;
    }

    /** Returns whether the size is news. */
    boolean setRegionBytes(double bytes) {
        boolean isNews = bytes > 0 && bytes != regionBytes;
        regionBytes = isNews ? bytes : regionBytes;
        return isNews;
    }

    void readRegions(Regions kind, Cursor line) {
        counts[kind.ordinal()] = Change.ofCounts(line);
        lastRegions = kind;
    }

    /** The line under a count of regions. */
    void setUsedAfter(double bytes) {
        usedAfter[lastRegions.ordinal()] = bytes;
    }

    /** G1's heap in KiB, which it prints before the counts of regions and again after them. */
    void readExactTotal(Cursor line) {
        double used = line.skipPast("used") ? line.size() : Double.NaN;
        if (counts[Regions.EDEN.ordinal()].isKnown()) {
            exactAfter = used;
        } else {
            exactBefore = used;
        }
    }

    void readYoung(Cursor line) {
        young = Change.ofSizes(line);
        survivor = line.skipPast("From:") ? Change.ofSizes(line) : Change.NONE;
    }

    void readOld(Cursor line) {
        old = Change.ofSizes(line);
    }

    void readThreshold(Cursor line) {
        threshold = line.skipPast("threshold") ? (int) line.number() : -1;
    }

    void readAge(Cursor line) {
        int age = (int) line.number();
        if (age >= 1 && age <= MAX_AGE && line.skip(":")) {
            ageBytes[age - 1] = (long) line.number();
            ages = Math.max(ages, age);
        }
    }

    void setToSpaceExhausted() {
        toSpaceExhausted = true;
    }

    boolean toSpaceExhausted() {
        return toSpaceExhausted;
    }

    GcEvent.@Nullable Ages ages() {
        return threshold < 0 ? null : new GcEvent.Ages(threshold, Arrays.copyOf(ageBytes, ages));
    }

    /** Works out the heap around the pause. The summary line's sizes are in whole MiB, so finer ones come first. */
    void settle(double before, double after, double committed, GcEvent.Kind kind) {
        if (young.isKnown() && old.isKnown()) {
            settleGenerations(committed, kind);
        } else if (counts[Regions.OLD.ordinal()].isKnown() && regionBytes > 0) {
            settleRegions(new Change(before, after, committed), kind);
        } else {
            heapBefore = undivided(before, committed);
            heapAfter = undivided(after, committed);
            oldGrowth = Double.NaN;
        }
    }

    HeapUse before() {
        return heapBefore;
    }

    HeapUse after() {
        return heapAfter;
    }

    /** The bytes by which old space grew, or NaN. */
    double oldGrowth() {
        return oldGrowth;
    }

    /** A plain log repeats a few sizes a million times. Garbage for each would make the reader's own heap grow. */
    private HeapUse undivided(double total, double committed) {
        int slot = (int) (total / Unit.MIB) & (SHARED_SIZES - 1);
        if (sharedSizes[slot].total() != total || sharedSizes[slot].committed() != committed) {
            sharedSizes[slot] = HeapUse.undivided(total, committed);
        }
        return sharedSizes[slot];
    }

    // JDK 11 gives the young generation as a whole; a young collection leaves all of it in survivor space.
    private void settleGenerations(double committed, GcEvent.Kind kind) {
        double before = survivor.isKnown() ? survivor.before() : Math.min(previousSurvivor, young.before());
        double after = survivor.isKnown() ? survivor.after() : kind == GcEvent.Kind.YOUNG ? young.after() : 0;
        previousSurvivor = after;
        heapBefore = new HeapUse(young.before() + old.before(), before, old.before(), committed);
        heapAfter = new HeapUse(young.after() + old.after(), after, old.after(), committed);
        oldGrowth = old.after() - old.before();
    }

    // G1 gives bytes only after a collection. Between two, all but eden change by whole regions.
    private void settleRegions(Change summary, GcEvent.Kind pause) {
        Arrays.fill(usedBefore, 0);
        double notYoung = 0;
        double freedSince = 0;
        boolean freesNone = pause == GcEvent.Kind.YOUNG;
        for (int kind = Regions.SURVIVOR.ordinal(); kind < KINDS; kind++) {
            Change count = counts[kind];
            if (count.isKnown()) {
                double grown = (count.before() - previousCount[kind]) * regionBytes;
                usedBefore[kind] = Math.max(0, previousUsed[kind] + grown);
                previousCount[kind] = count.after();
                previousUsed[kind] = Double.isNaN(usedAfter[kind]) ? count.after() * regionBytes : usedAfter[kind];
                if (kind != Regions.SURVIVOR.ordinal()) {
                    notYoung += usedBefore[kind];
                    freedSince += Math.max(0, -grown);
                    freesNone &= count.after() >= count.before();
                }
            }
        }
        double totalBefore = Double.isNaN(exactBefore) ? summary.before() : exactBefore;
        double totalAfter = Double.isNaN(exactAfter) ? summary.after() : exactAfter;
        double oldAfter = Math.max(0, totalAfter - previousUsed[Regions.SURVIVOR.ordinal()]);
        double oldBefore = Math.min(notYoung, totalBefore);
        // Whole regions and whole MiB are coarse, but old space cannot have shrunk if none of its regions was freed.
        if (freesNone) {
            if (Double.isNaN(usedAfter[Regions.SURVIVOR.ordinal()]) && previousOld - freedSince > oldAfter) {
                oldAfter = Math.min(previousOld - freedSince, totalAfter);
            }
            oldBefore = Math.min(oldBefore, oldAfter);
        }
        previousOld = oldAfter;
        double survivorBefore = Math.min(usedBefore[Regions.SURVIVOR.ordinal()], totalBefore - oldBefore);
        Change humongous = counts[Regions.HUMONGOUS.ordinal()];
        heapBefore = new HeapUse(
                totalBefore,
                survivorBefore,
                oldBefore,
                summary.capacity(),
                humongous.before() * regionBytes,
                Double.NaN);
        double survivorLimit = counts[Regions.SURVIVOR.ordinal()].capacity() * regionBytes;
        heapAfter = new HeapUse(
                totalAfter,
                totalAfter - oldAfter,
                oldAfter,
                summary.capacity(),
                humongous.after() * regionBytes,
                survivorLimit);
        oldGrowth = previousUsed[Regions.OLD.ordinal()] - usedBefore[Regions.OLD.ordinal()];
    }
}
