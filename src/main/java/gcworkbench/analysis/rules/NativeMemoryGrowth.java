package gcworkbench.analysis.rules;

import gcworkbench.analysis.findings.Finding;
import gcworkbench.analysis.findings.FindingRule;
import gcworkbench.analysis.findings.Remedy;
import gcworkbench.model.Data;
import gcworkbench.model.MemoryTracks;
import gcworkbench.model.NativeCategory;
import gcworkbench.model.Recording;
import gcworkbench.model.Samples;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.columns.Track;
import gcworkbench.protocol.Metric;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Anonymous memory outside the heap keeps growing, by more than the JVM's own ordinary needs explain. */
public final class NativeMemoryGrowth implements FindingRule {
    static final String ID = "native-memory-growth";

    private static final double SMALLEST_GROWTH = 48 * Unit.MIB;

    /** Bytes outside the heap that ordinarily come with each byte of heap, of metaspace and of compiled code. */
    private static final double PER_HEAP_BYTE = 0.15;

    private static final double PER_METASPACE_BYTE = 1.5;
    private static final double PER_CODE_BYTE = 4;

    @Override
    public String title() {
        return "Memory outside the heap keeps growing";
    }

    @Override
    public Set<Data> needs() {
        return Set.of(Data.RESIDENT_PARTS);
    }

    @Override
    public Answer examine(Recording recording, TimeRange range) {
        TimeRange steady = FindingRule.steady(recording, range);
        Track<MemoryTracks.Part> parts = recording.samples().memory().parts();
        if (parts.count(steady) < SteadyGrowth.FEWEST_READINGS) {
            return new Undecided("The recording is too short.");
        }
        return SteadyGrowth.of(parts, MemoryTracks.Part.OTHER_ALONE, steady)
                .filter(growth -> growth.bytes() >= SMALLEST_GROWTH + ordinary(recording.samples(), growth.range()))
                .<Answer>map(growth -> finding(recording, growth))
                .orElse(Fine.FINE);
    }

    private static double ordinary(Samples samples, TimeRange range) {
        return PER_HEAP_BYTE * rise(samples, Metric.RESIDENT_HEAP, range)
                + PER_METASPACE_BYTE * rise(samples, Metric.METASPACE_USED, range)
                + PER_CODE_BYTE * rise(samples, Metric.CODE_CACHE_USED, range);
    }

    /** From the first sample in the range that has the column to the last. It is 0 if there is none, or if it fell. */
    private static double rise(Samples samples, Metric metric, TimeRange range) {
        int first = Math.max(0, samples.countUpTo(range.from()) - 1);
        int last = samples.countUpTo(range.to()) - 1;
        while (first < last && Double.isNaN(samples.get(metric, first))) {
            first++;
        }
        while (first < last && Double.isNaN(samples.get(metric, last))) {
            last--;
        }
        return first < last ? Math.max(0, samples.get(metric, last) - samples.get(metric, first)) : 0;
    }

    private Finding finding(Recording recording, SteadyGrowth growth) {
        String what = "Resident memory that is neither heap nor files grew " + growth.text() + ".";
        if (!recording.has(Data.NATIVE_MEMORY)) {
            return finding(
                            what,
                            "Direct buffers, threads, and native libraries such as zlib behind an open Deflater are the usual causes.",
                            growth)
                    .withRemedies(List.of(new Remedy(
                            "Track native memory",
                            "Run again with Native Memory Tracking. It cures nothing, but names the JVM's category that grows.",
                            "-XX:NativeMemoryTracking=summary")));
        }
        NativeCategory fastest = Arrays.stream(NativeCategory.values())
                .filter(category -> category != NativeCategory.HEAP)
                .max(Comparator.comparingDouble(
                        category -> rise(recording.samples(), category.metric(), growth.range())))
                .orElseThrow();
        double tracked = rise(recording.samples(), fastest.metric(), growth.range());
        if (tracked < growth.bytes() / 3) {
            return finding(
                    what + " No category of Native Memory Tracking grew with it.",
                    "So a native library allocates it. Look for Deflaters, Inflaters and zip streams that are never ended or closed, and for JNI code.",
                    growth);
        }
        String category = fastest == NativeCategory.REST ? "smaller categories" : "category " + fastest.label();
        return finding(
                what + " Native Memory Tracking's " + category + " grew by " + Unit.BYTES.format(tracked) + ".",
                advice(fastest),
                growth);
    }

    private static String advice(NativeCategory category) {
        return switch (category) {
            case OTHER ->
                "That is direct buffers, and memory from Unsafe or an Arena. Look for what keeps them alive, or never frees them.";
            case THREAD -> "That is the stacks of threads. Look for threads or pools that are started and never end.";
            case CLASS -> "Look for class loaders that are kept alive.";
            case SYMBOL -> "Look for strings that are interned, and for generated classes with ever new names.";
            default ->
                "To see where the JVM allocates it, run with -XX:NativeMemoryTracking=detail, and use jcmd's VM.native_memory baseline and detail.diff.";
        };
    }

    private Finding finding(String what, String advice, SteadyGrowth growth) {
        return new Finding(
                ID,
                title(),
                what,
                "-Xmx does not limit it, and the system or the container kills a process that outgrows its memory.",
                advice,
                growth.range());
    }
}
