package gcworkbench.read.jfr;

import gcworkbench.model.gc.DetailSource;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.GcEvent.Kind;
import gcworkbench.model.gc.HeapUse;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the events with one GC number have told so far, and the model's events that they add up to. */
final class GatheredCollection {
    /** A pause, a phase or the whole collection. */
    record Span(String name, double start, double end) {
        long micros() {
            return Math.round((end - start) * 1e6);
        }

        boolean holds(double time) {
            return time >= start && time <= end;
        }
    }

    /** The JVM reports CPU time just after the pause that it belongs to. */
    record Cpu(double time, StopDetails.CpuTimes times) {}

    /** One of the model's events, with its details. */
    record Detailed(GcEvent event, StopDetails.@Nullable CpuTimes cpu, DetailSource.Breakdown breakdown) {}

    /** The heap before or after the collection. NaN means not known. */
    static final class Side {
        double time = Double.NaN;
        double used = Double.NaN;
        double committed = Double.NaN;
        double young = Double.NaN;
        double survivor = Double.NaN;

        @Nullable
        HeapUse heap() {
            return Double.isNaN(used) ? null : new HeapUse(used, survivor, Math.max(0, used - young), committed);
        }
    }

    private static final int MAX_AGE = 16;
    private static final Set<String> YOUNG_COLLECTORS = Set.of("DefNew", "ParNew", "ParallelScavenge", "G1New");
    private static final Set<String> FULL_COLLECTORS = Set.of("SerialOld", "ParallelOld", "PSMarkSweep", "G1Full");

    final int id;
    final Side before = new Side();
    final Side after = new Side();
    final List<Span> pauses = new ArrayList<>(1);
    final List<Span> pausePhases = new ArrayList<>();
    final List<Span> concurrentPhases = new ArrayList<>();
    final List<Cpu> cpu = new ArrayList<>(1);
    final Set<GcEvent.Trait> traits = EnumSet.noneOf(GcEvent.Trait.class);

    /** Named by its collector. Null if the recording ended first. */
    @Nullable
    Span whole;

    String cause = "";
    String g1Type = "";
    int tenuringThreshold = -1;
    double copiedBytes = Double.NaN;
    private long[] ageBytes = new long[0];

    GatheredCollection(int id) {
        this.id = id;
    }

    void setAge(int age, long bytes) {
        if (age >= 1 && age <= MAX_AGE && bytes > 0) {
            ageBytes = Arrays.copyOf(ageBytes, Math.max(age, ageBytes.length));
            ageBytes[age - 1] = bytes;
        }
    }

    /** Whether it ran beside the program, with any number of pauses in it. */
    boolean isCycle() {
        return whole != null && pauses.stream().allMatch(pause -> kind(pause) == Kind.CYCLE_PAUSE) && !stopsTheWorld();
    }

    private String collector() {
        return whole == null ? "" : whole.name();
    }

    private boolean stopsTheWorld() {
        return YOUNG_COLLECTORS.contains(collector()) || FULL_COLLECTORS.contains(collector());
    }

    private Kind kind(Span pause) {
        if (YOUNG_COLLECTORS.contains(collector()) || !g1Type.isEmpty()) {
            return g1Type.equals("Mixed") ? Kind.MIXED : Kind.YOUNG;
        } else if (FULL_COLLECTORS.contains(collector()) || pause.name().startsWith("Pause Full")) {
            return Kind.FULL;
        }
        return pause.name().startsWith("Pause Degenerated") ? Kind.DEGENERATED : Kind.CYCLE_PAUSE;
    }

    /** In no order. */
    List<Detailed> events() {
        List<Detailed> events = new ArrayList<>();
        // A recording can have the collections without their pauses.
        for (Span pause : pauses.isEmpty() && whole != null && stopsTheWorld() ? List.of(whole) : pauses) {
            events.add(pause(pause));
        }
        if (whole != null && isCycle()) {
            events.add(cycle(whole));
        }
        return events;
    }

    private Detailed pause(Span pause) {
        Kind kind = kind(pause);
        boolean collects = kind != Kind.CYCLE_PAUSE;
        boolean young = kind == Kind.YOUNG || kind == Kind.MIXED;
        HeapUse heapBefore = collects ? before.heap() : null;
        HeapUse heapAfter = collects ? after.heap() : null;
        boolean sized = heapBefore != null && heapAfter != null;
        GcEvent event = new GcEvent(
                id,
                new GcEvent.Title(
                        kind,
                        name(kind, pause),
                        collects ? cause : "",
                        collects ? traits.toArray(GcEvent.Trait[]::new) : new GcEvent.Trait[0]),
                pause.end(),
                pause.micros(),
                sized ? heapBefore : null,
                sized ? heapAfter : null,
                kind == Kind.YOUNG ? promoted() : Double.NaN,
                young && tenuringThreshold >= 0 ? new GcEvent.Ages(tenuringThreshold, ageBytes) : null);
        List<Phase> phases = nested(
                pausePhases.stream().filter(phase -> pause.holds(phase.start())).toList());
        return new Detailed(event, cpuOf(pause), new DetailSource.Breakdown(phases, copiedBytes, List.of()));
    }

    /** G1 frees humongous objects in the same pause, so its old space can shrink although it promoted. */
    private double promoted() {
        return Math.max(
                0,
                Double.isNaN(copiedBytes)
                        ? after.used - after.young - (before.used - before.young)
                        : copiedBytes - after.survivor);
    }

    /** As the GC log would name it. */
    private String name(Kind kind, Span pause) {
        return switch (kind) {
            case YOUNG ->
                switch (g1Type) {
                    case "Concurrent Start", "Initial Mark" -> "Young (Concurrent Start)";
                    case "Prepare Mixed" -> "Young (Prepare Mixed)";
                    default -> "Young";
                };
            case DEGENERATED -> "Degenerated GC";
            case CYCLE_PAUSE -> pause.name().replaceFirst("^Pause ", "").replaceFirst(" \\(.*", "");
            default -> kind.label();
        };
    }

    private StopDetails.@Nullable CpuTimes cpuOf(Span pause) {
        double nextPause = pauses.stream()
                .mapToDouble(Span::start)
                .filter(start -> start > pause.start())
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return cpu.stream()
                .filter(each -> each.time() >= pause.start() && each.time() < nextPause)
                .map(Cpu::times)
                .findFirst()
                .orElse(null);
    }

    /** G1's and CMS's cycles span young collections, so the heap around them says nothing of what they freed. */
    boolean hasOwnSizes() {
        return !collector().equals("G1Old") && !collector().equals("ConcurrentMarkSweep");
    }

    private Detailed cycle(Span cycle) {
        String name = switch (cycle.name()) {
            case "Z" -> "Garbage Collection";
            case "ZGC Minor" -> "Minor Collection";
            case "ZGC Major" -> "Major Collection";
            default -> "Concurrent Cycle";
        };
        GcEvent.Title title = name.startsWith("Minor")
                ? new GcEvent.Title(Kind.CONCURRENT, name, cause, GcEvent.Trait.YOUNG_ONLY)
                : new GcEvent.Title(Kind.CONCURRENT, name, hasOwnSizes() ? cause : "");
        boolean sized = hasOwnSizes() && !Double.isNaN(before.used + after.used);
        List<Span> parts = new ArrayList<>(concurrentPhases);
        parts.addAll(pauses);
        return new Detailed(
                new GcEvent(
                        id,
                        title,
                        cycle.end(),
                        cycle.micros(),
                        sized ? before.heap() : null,
                        sized ? after.heap() : null,
                        Double.NaN,
                        null),
                null,
                new DetailSource.Breakdown(nested(parts), Double.NaN, List.of()));
    }

    /** The levels in the events' names skip some steps, so the nesting is taken from the times. */
    private static List<Phase> nested(List<Span> spans) {
        List<Phase> phases = new ArrayList<>();
        Deque<Span> enclosing = new ArrayDeque<>();
        for (Span span : spans.stream()
                .sorted(Comparator.comparingDouble(Span::start).thenComparingDouble(each -> -each.end()))
                .toList()) {
            while (!enclosing.isEmpty() && enclosing.element().end() < span.end()) {
                enclosing.pop();
            }
            phases.add(new Phase(span.name(), (span.end() - span.start()) * 1e3, enclosing.size()));
            enclosing.push(span);
        }
        return phases;
    }
}
