package gcworkbench.analysis.stops;

import gcworkbench.analysis.stops.ExplainedStop.Reason;
import gcworkbench.model.gc.GcEvent;
import gcworkbench.model.gc.Phase;
import gcworkbench.model.gc.StopDetails;
import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Says in one sentence what made a stop long. It names a reason only where the numbers account for much of the time. */
final class WhyLong {
    /** A reason, and the sentence that gives its evidence. */
    record Answer(Reason reason, String sentence) {}

    /** So many times the median, or more, is longer than usual. */
    private static final double UNUSUAL = 1.5;

    /** A reason must account for this share of the time that is to be explained. */
    private static final double MAIN_SHARE = 0.4;

    private static final double SHORTEST_WAIT_MILLIS = 1;

    /** Marking and moving even the smallest objects is faster than this. */
    private static final double MOST_MILLIS_PER_MIB = 10;

    private final GcEvent event;
    private final StopDetails details;
    private final Optional<CpuUse> cpu;
    private final Baseline usual;
    private final RoleTimes times;
    private final RoleTimes usualTimes;

    /** Whether it is its excess over the median that needs explaining, and not all of its length. */
    private final boolean unusual;

    WhyLong(GcEvent event, StopDetails details, Optional<CpuUse> cpu, Baseline usual) {
        this.event = event;
        this.details = details;
        this.cpu = cpu;
        this.usual = usual;
        unusual = usual.isKnown() && event.millis() >= UNUSUAL * usual.millis();
        times = new RoleTimes(details.phases(), Phase::millis);
        usualTimes = new RoleTimes(
                details.phases(), phase -> unusual ? usual.phases().millisOf(phase) : 0);
    }

    Answer answer() {
        return switch (event.kind()) {
            case SAFEPOINT ->
                lateThread(event.millis() / 2)
                        .or(() -> OperationWords.cost(event.title().name())
                                .map(cost -> new Answer(Reason.OPERATION, cost)))
                        .orElseGet(this::unknown);
            case STALL, PACING ->
                new Answer(
                        Reason.NO_MEMORY,
                        "The application allocated faster than the collector freed memory, and had to wait for it.");
            case CONCURRENT ->
                new Answer(
                        Reason.UNKNOWN,
                        "The application ran during this cycle"
                                + longestPhase()
                                        .map(phase -> ", whose longest phase was " + phase)
                                        .orElse("") + ".");
            case YOUNG, MIXED, CYCLE_PAUSE, DEGENERATED, FULL ->
                lateThread(event.millis())
                        .or(() -> cpu.filter(CpuUse::isMostlySystem).map(WhyLong::systemTime))
                        .or(() -> cpu.filter(CpuUse::stoodIdle).map(WhyLong::cpuWait))
                        .or(this::failure)
                        // These can keep all but one worker idle, which would look like a lack of CPUs.
                        .or(this::mainWork)
                        .or(() -> cpu.filter(CpuUse::isStarved).map(WhyLong::cpuWait))
                        .or(this::liveData)
                        .orElseGet(this::unknown);
        };
    }

    private Optional<Answer> lateThread(double leastMillis) {
        double wait = details.timeToSafepointMillis();
        return when(
                wait >= Math.max(leastMillis, SHORTEST_WAIT_MILLIS),
                Reason.LATE_THREAD,
                "A thread was late: the others stood still for " + millis(wait) + " until it had stopped"
                        + (event.kind().isPause()
                                ? ", before this pause of " + millis(event.millis()) + " began."
                                : "."));
    }

    private static Answer systemTime(CpuUse use) {
        return new Answer(
                Reason.SYSTEM_TIME,
                "The operating system took " + millis(use.system()) + " of CPU, against " + millis(use.user())
                        + " for the collector, as happens when memory is paged in or touched for the first time.");
    }

    private static Answer cpuWait(CpuUse use) {
        return new Answer(
                Reason.CPU_WAIT,
                "The GC threads waited for a CPU" + (use.stoodIdle() ? ", or for a disk: " : ": ") + use.text() + ".");
    }

    private Optional<Answer> failure() {
        GcEvent.Title title = event.title();
        return when(
                        title.has(GcEvent.Trait.EVACUATION_FAILED),
                        Reason.FAILED_EVACUATION,
                        "Evacuation failed: G1 had no free region to copy to, and had to repair the regions that it left in place.")
                .or(
                        () -> when(
                                title.has(GcEvent.Trait.PROMOTION_FAILED),
                                Reason.FAILED_EVACUATION,
                                "Promotion failed: old space had no room for the survivors, so the whole heap had to be collected."));
    }

    /** The kind of work that took the most, unless that is the copying or marking of live objects. */
    private Optional<Answer> mainWork() {
        Phase.Role role = mainRole();
        String numbers = " took " + millis(times.of(role)) + " of the " + millis(event.millis())
                + (unusual ? ", against " + millis(usualTimes.of(role)) + " in a usual one." : ".");
        return Optional.ofNullable(
                switch (role) {
                    case REFERENCES ->
                        new Answer(Reason.REFERENCES, "Processing soft, weak, final and phantom references" + numbers);
                    case CARD_SCANNING ->
                        new Answer(
                                Reason.CARD_SCANNING, "Scanning cards, to find what old objects point to," + numbers);
                    case ROOTS ->
                        new Answer(
                                Reason.ROOT_SCANNING,
                                "Scanning roots, such as thread stacks and compiled code," + numbers);
                    case CLASS_UNLOADING ->
                        new Answer(Reason.CLASS_UNLOADING, "Unloading classes and compiled code" + numbers);
                    case TERMINATION ->
                        new Answer(
                                Reason.UNEVEN_WORK,
                                "Waiting for the last worker, which had more to do or no CPU," + numbers);
                    default -> null;
                });
    }

    private Phase.Role mainRole() {
        double toExplain = event.millis() - (unusual ? usual.millis() : 0);
        return Arrays.stream(Phase.Role.values())
                .max(Comparator.comparingDouble(this::excess))
                .filter(role -> excess(role) > MAIN_SHARE * toExplain)
                .orElse(Phase.Role.OTHER);
    }

    private double excess(Phase.Role role) {
        return times.of(role) - usualTimes.of(role);
    }

    private Optional<Answer> liveData() {
        if (event.kind() == GcEvent.Kind.FULL || event.kind() == GcEvent.Kind.DEGENERATED) {
            double live = event.after() == null ? Double.NaN : event.after().total();
            return when(
                    event.millis() <= MOST_MILLIS_PER_MIB * live / Unit.MIB,
                    Reason.LIVE_DATA,
                    "Such a pause goes through all live data, and " + bytes(live) + " was left after it.");
        }
        double copied = details.copiedBytes();
        double usuallyCopied = usual.phases().copiedBytes();
        // The time must have gone into copying, and the bytes must have grown about as much as the time.
        boolean inCopying = details.phases().isEmpty() || mainRole() == Phase.Role.COPYING;
        double growth = Math.max(UNUSUAL, MAIN_SHARE * event.millis() / usual.millis());
        return when(
                unusual && inCopying && copied >= Math.max(Unit.MIB / 4.0, growth * usuallyCopied),
                Reason.LIVE_DATA,
                "More data was alive: it copied " + bytes(copied) + ", against " + bytes(usuallyCopied) + " in "
                        + usualOne() + ".");
    }

    private Answer unknown() {
        double copied = details.copiedBytes();
        if (usual.isKnown() && !unusual) {
            return new Answer(
                    Reason.USUAL,
                    "It was not much longer than " + usualOne()
                            + (Double.isNaN(copied) ? "." : ", and copied " + bytes(copied) + "."));
        }
        String clues =
                longestPhase().map(phase -> "; its longest phase was " + phase).orElse("")
                        + (Double.isNaN(copied)
                                ? ""
                                : "; it copied " + bytes(copied)
                                        + (unusual
                                                ? ", against "
                                                        + bytes(usual.phases().copiedBytes()) + " in " + usualOne()
                                                : ""));
        return new Answer(Reason.UNKNOWN, "The data does not tell what made it long" + clues + ".");
    }

    private Optional<String> longestPhase() {
        return details.phases().stream()
                .filter(phase -> phase.depth() == 0)
                .max(Comparator.comparingDouble(Phase::millis))
                .map(phase -> phase.name() + ", at " + millis(phase.millis()));
    }

    private String usualOne() {
        String kind = switch (event.kind()) {
            case YOUNG, MIXED, DEGENERATED, FULL -> event.kind().label().toLowerCase(Locale.ROOT) + " pause";
            default -> "one";
        };
        return "a usual " + kind + " of " + millis(usual.millis());
    }

    private static Optional<Answer> when(boolean holds, Reason reason, String sentence) {
        return holds ? Optional.of(new Answer(reason, sentence)) : Optional.empty();
    }

    private static String millis(double millis) {
        return Unit.MILLIS.format(millis);
    }

    private static String bytes(double bytes) {
        return Unit.BYTES.format(bytes);
    }
}
