package gcworkbench.jvm.attach;

import gcworkbench.protocol.Metric;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the replies to GC.heap_info, VM.metaspace and Compiler.codecache into a sample. */
final class MemoryReport {
    private static final String SIZE = "(\\d+ ?[BKMGT])";
    private static final Pattern GENERATION = Pattern.compile("total " + SIZE + ", used " + SIZE);
    private static final Pattern SPACE =
            Pattern.compile("(eden|from|to|) +space " + SIZE + ", +\\d+% used \\[0x(\\p{XDigit}+), ?0x(\\p{XDigit}+)");
    private static final Pattern G1 =
            Pattern.compile("garbage-first heap +total (?:reserved \\w+, committed )?" + SIZE + ", used " + SIZE);
    private static final Pattern G1_YOUNG =
            Pattern.compile("\\d+ (young|eden) \\(" + SIZE + "\\), \\d+ survivors? \\(" + SIZE + "\\)");
    private static final Pattern Z = Pattern.compile("ZHeap +used " + SIZE + ", capacity " + SIZE);
    private static final Pattern SHENANDOAH = Pattern.compile(SIZE + " committed, " + SIZE + " used");
    private static final Pattern METASPACE = Pattern.compile("Metaspace +used " + SIZE);
    private static final Pattern CLASS_SPACE = Pattern.compile("class space +used " + SIZE);
    private static final Pattern CODE = Pattern.compile("(?:CodeHeap '([^']+)'|CodeCache): size=\\d+Kb,? used=" + SIZE);

    private MemoryReport() {}

    static void read(String reply, double[] sample) {
        readHeap(reply, sample);
        Metric.METASPACE_USED.set(sample, size(METASPACE, reply));
        Metric.CLASS_SPACE_USED.set(sample, size(CLASS_SPACE, reply));
        readCodeCache(reply, sample);
    }

    private static void readHeap(String reply, double[] sample) {
        Matcher g1 = G1.matcher(reply);
        Matcher z = Z.matcher(reply);
        Matcher shenandoah = SHENANDOAH.matcher(reply);
        if (g1.find()) {
            setHeap(sample, bytes(g1.group(2)), bytes(g1.group(1)));
            readG1Regions(reply, sample);
        } else if (z.find()) {
            setHeap(sample, bytes(z.group(1)), bytes(z.group(2)));
        } else if (shenandoah.find()) {
            setHeap(sample, bytes(shenandoah.group(2)), bytes(shenandoah.group(1)));
        } else {
            readSpaces(reply, sample);
        }
    }

    /** Whole regions, so each space can be off by one. */
    private static void readG1Regions(String reply, double[] sample) {
        Matcher young = G1_YOUNG.matcher(reply);
        if (young.find()) {
            double used = Metric.HEAP_USED.of(sample);
            double survivor = Math.min(used, bytes(young.group(3)));
            double eden = bytes(young.group(2)) - (young.group(1).equals("young") ? survivor : 0);
            eden = Math.min(eden, used - survivor);
            Metric.EDEN_USED.set(sample, eden);
            Metric.SURVIVOR_USED.set(sample, survivor);
            Metric.OLD_USED.set(sample, used - eden - survivor);
        }
    }

    /** A space's use is printed in whole percent, but its addresses are exact. */
    private static void readSpaces(String reply, double[] sample) {
        for (Matcher space = SPACE.matcher(reply); space.find(); ) {
            double used =
                    (double) (Long.parseUnsignedLong(space.group(4), 16) - Long.parseUnsignedLong(space.group(3), 16));
            if (space.group(1).equals("eden")) {
                Metric.EDEN_USED.set(sample, used);
                Metric.EDEN_COMMITTED.set(sample, bytes(space.group(2)));
            } else if (space.group(1).equals("from")) {
                Metric.SURVIVOR_USED.set(sample, used);
                Metric.SURVIVOR_COMMITTED.set(sample, bytes(space.group(2)));
            } else if (reply.contains("Epsilon")) {
                setHeap(sample, used, bytes(space.group(2)));
            }
        }
        List<MatchResult> generations = GENERATION.matcher(reply).results().toList();
        if (generations.size() == 2) {
            MatchResult generation = generations.get(1);
            Metric.OLD_COMMITTED.set(sample, bytes(generation.group(1)));
            Metric.OLD_USED.set(sample, bytes(generation.group(2)));
            addUpSpaces(sample);
        }
    }

    static void addUpSpaces(double[] sample) {
        setHeap(
                sample,
                Metric.EDEN_USED.of(sample) + Metric.SURVIVOR_USED.of(sample) + Metric.OLD_USED.of(sample),
                Metric.EDEN_COMMITTED.of(sample)
                        + Metric.SURVIVOR_COMMITTED.of(sample)
                        + Metric.OLD_COMMITTED.of(sample));
    }

    private static void setHeap(double[] sample, double used, double committed) {
        Metric.HEAP_USED.set(sample, used);
        Metric.HEAP_COMMITTED.set(sample, committed);
    }

    private static void readCodeCache(String reply, double[] sample) {
        double segments = 0;
        for (Matcher code = CODE.matcher(reply); code.find(); ) {
            double used = bytes(code.group(2));
            if (code.group(1) != null) {
                segments += used;
                switch (code.group(1)) {
                    case "non-nmethods" -> Metric.CODE_NON_METHOD_USED.set(sample, used);
                    case "profiled nmethods" -> Metric.CODE_PROFILED_USED.set(sample, used);
                    case "non-profiled nmethods" -> Metric.CODE_NON_PROFILED_USED.set(sample, used);
                    default -> {}
                }
            }
            Metric.CODE_CACHE_USED.set(sample, segments > 0 ? segments : used);
        }
    }

    private static double size(Pattern pattern, String reply) {
        Matcher size = pattern.matcher(reply);
        return size.find() ? bytes(size.group(1)) : Double.NaN;
    }

    private static double bytes(String size) {
        int last = size.length() - 1;
        return Math.scalb(Double.parseDouble(size.substring(0, last)), 10 * "BKMGT".indexOf(size.charAt(last)));
    }
}
