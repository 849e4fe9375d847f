package gcworkbench.suite;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The programs of the suite, each with the finding that its planted fault must raise, or with none if it is healthy. */
public enum SuiteProgram {
    SESSION_LEAK("heap-leak", "-Xmx64m"),
    LISTENER_LEAK("heap-leak", "-Xmx64m"),
    STUBBORN_LEAK("heap-leak", "-Xmx64m"),
    BACKLOG("heap-leak", "-Xmx64m"),
    OVERSIZED_UPLOAD("out-of-memory", "-Xmx64m"),
    TIGHT_HEAP("heap-full", "-Xmx64m"),
    TIDY_CALLER("explicit-gc", "-Xmx128m"),
    IMAGE_BUFFERS("humongous-allocation", "-Xmx64m", jvm -> jvm.collector().equals("g1")),
    // JDK 8 logs metaspace only at full collections, which G1 and CMS do without.
    PLUGIN_LEAK(
            "metaspace-leak",
            "-Xmx128m",
            jvm -> jvm.feature() > 8 || jvm.collector().equals("parallel")),
    SLIDING_WINDOW("premature-promotion", "-Xmx64m -Xmn6m", jvm -> !jvm.isConcurrent()),
    CHECKSUMS("slow-safepoint", "-Xmx64m", jvm -> Set.of("serial", "parallel").contains(jvm.collector())),
    EAGER_MONITOR("long-safepoint", "-Xmx256m"),
    // JDK 8 says so only on its console.
    INVOICES(
            "code-cache-full",
            "-Xmx128m -XX:ReservedCodeCacheSize=2560k -XX:-UseCodeCacheFlushing",
            jvm -> jvm.feature() > 8),
    COMPRESSOR("pinned-regions", "-Xmx64m", jvm -> jvm.collector().equals("g1") && jvm.feature() >= 22),
    FIREHOSE("allocation-stall", "-Xmx64m", SuiteJvm::isConcurrent),

    STEADY_SERVICE("", "-Xmx128m"),
    START_UP("", "-Xms8m -Xmx256m"),
    BURSTS("", "-Xmx128m"),
    WARMING_CACHE("", "-Xmx128m"),
    BATCH_JOB("", "-Xmx128m"),
    INDEX_BUILDER("", "-Xmx256m"),
    JAVAC("", "-Xmx64m"),
    SOFT_CACHE("", "-Xmx64m"),
    PLUGIN_RELOAD("", "-Xmx128m"),
    SETTLED_START("", "-Xmx128m"),
    NIGHTLY_REPORT("", "-Xmx128m"),
    PIPELINE("", "-Xmx128m");

    /** These depend on what else the machine is doing. */
    static final Set<String> ABOUT_THE_MACHINE = Set.of("gc-cpu-starved", "gc-system-time");

    /** A soft cache really does fill the heap, and some collectors then fall behind. It must not be called a leak. */
    private static final Set<String> OF_A_SOFT_CACHE = Set.of("evacuation-failure", "full-gc", "allocation-stall");

    private final String fault;
    private final List<String> flags;
    // Every one is a lambda without state.
    @SuppressWarnings("ImmutableEnumChecker")
    private final Predicate<SuiteJvm> applies;

    SuiteProgram(String fault, String flags) {
        this(fault, flags, jvm -> true);
    }

    SuiteProgram(String fault, String flags, Predicate<SuiteJvm> applies) {
        this.fault = fault;
        this.flags = List.of(flags.split(" "));
        this.applies = applies;
    }

    public static SuiteProgram named(String className) {
        return Arrays.stream(values())
                .filter(program -> program.className().equals(className))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The suite has no program " + className));
    }

    public String className() {
        return Arrays.stream(name().split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
    }

    boolean isHealthy() {
        return fault.isEmpty();
    }

    String fault() {
        return fault;
    }

    List<String> flags() {
        return flags;
    }

    /** Whether its fault can show on this JVM. */
    boolean appliesTo(SuiteJvm jvm) {
        return applies.test(jvm);
    }

    /** A fault must be named as a cause, and not only as a symptom. A healthy program must raise nothing. */
    boolean isJudgedRightly(List<String> causes, List<String> all) {
        return isHealthy()
                ? all.stream()
                        .allMatch(id ->
                                ABOUT_THE_MACHINE.contains(id) || (this == SOFT_CACHE && OF_A_SOFT_CACHE.contains(id)))
                : causes.contains(fault) && (fault.endsWith("-leak") || !all.contains("heap-leak"));
    }
}
