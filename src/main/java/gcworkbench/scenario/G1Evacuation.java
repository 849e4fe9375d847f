package gcworkbench.scenario;

import com.sun.management.HotSpotDiagnosticMXBean;
import gcworkbench.workload.Collector;
import gcworkbench.workload.Context;
import gcworkbench.workload.Description;
import gcworkbench.workload.Evidence;
import gcworkbench.workload.ObjectLayout;
import gcworkbench.workload.Param;
import gcworkbench.workload.Phase;
import gcworkbench.workload.Preset;
import gcworkbench.workload.Report;
import gcworkbench.workload.Review;
import gcworkbench.workload.Scenario;
import gcworkbench.workload.Unit;
import gcworkbench.workload.Values;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import jdk.jfr.Recording;

/** G1 evacuation accounting: churns a table of arrays under JFR, and checks the sums that G1 reports. */
public final class G1Evacuation implements Scenario {
    private static final long LARGEST_ARRAY = 1 << 30;

    private static final Param<Long> TOTAL =
            Param.size("total", "Allocate", 256 * Unit.MIB, 1, 1L << 50).help("The total size of the arrays.");
    private static final Param<Long> SLOTS =
            Param.count("slots", "Slots", 6000, 1, 100_000_000).help("How many arrays can be alive at once.");
    private static final Param<Long> MIN_SIZE =
            Param.size("min-size", "Smallest array", 1000, 1, LARGEST_ARRAY).help("The smallest array.");
    private static final Param<Long> MAX_SIZE =
            Param.size("max-size", "Largest array", 5000, 2, LARGEST_ARRAY).help("Every array is smaller than this.");
    private static final Param<Long> MAX_SKIP = Param.count("max-skip", "Largest skip", 20, 1, 1_000_000_000)
            .unit("slots")
            .help("After each array, move on by fewer slots than this.");
    private static final Param<Long> SEED =
            Param.count("seed", "Seed", 0, Long.MIN_VALUE, Long.MAX_VALUE).help("For the sizes and the skips.");

    private static final Phase START = Phase.untimed("Start JFR");
    private static final Phase ALLOCATE = Phase.measured("Allocate");
    private static final Phase CLEAR = Phase.untimed("Clear and collect");

    private static final String RECORDING = "evacuation.jfr";

    /** Reported only once all of it has been allocated. */
    private static final String ALLOCATED = "allocatedBytes";

    private static final int BATCH_BYTES = 32 * 1024;

    private static final class Holder {
        final byte[] payload;

        Holder(int size) {
            payload = new byte[size];
        }
    }

    @Override
    public Description description() {
        return new Description("g1-evacuation", "G1 evacuation accounting")
                .does(
                        "Overwrites a table of arrays at random in a tight heap, and checks what JFR says G1 copied and freed.")
                .lookFor("Evacuations that fail, marked on the pauses: they free fewer regions than they took on.")
                .tryNext("Run the presets roomy and failing, and set their pauses side by side.")
                .origin("After OpenJDK's TestEvacuationInfoEvent. Here each rule is a check of its own.")
                .unitOfWork("MiB", "MiB");
    }

    @Override
    public List<Param<?>> params() {
        return List.of(TOTAL, SLOTS, MIN_SIZE, MAX_SIZE, MAX_SKIP, SEED);
    }

    @Override
    public List<Preset> presets() {
        return List.of(
                preset(Preset.CLASSROOM, "Paced to be watched for a minute.", "-Xmx64m")
                        .watchedAt(4.5),
                preset(Preset.ORIGINAL, "The test's own flags.", "-Xmx64m"),
                preset("roomy", "So much heap that no evacuation fails.", "-Xms512m", "-Xmx512m"),
                preset("failing", "So little heap that many fail.", "-Xmx36m"));
    }

    private static Preset preset(String name, String help, String... heapFlags) {
        return new Preset(name, help)
                .collector(Collector.G1)
                .withFlags("-XX:G1HeapRegionSize=1m")
                .withFlags(heapFlags)
                .withFlags("-Xmn16m", "-XX:+UnlockExperimentalVMOptions", "-XX:-UseFastUnorderedTimeStamps");
    }

    @Override
    public List<Phase> phases() {
        return List.of(START, ALLOCATE, CLEAR);
    }

    @Override
    public Set<Collector> collectors() {
        return Set.of(Collector.G1);
    }

    @Override
    public long heapNeed(Values values, ObjectLayout layout) {
        long meanSize = (values.get(MIN_SIZE) + values.get(MAX_SIZE)) / 2;
        long filled = Math.min(values.get(SLOTS), values.get(TOTAL) / meanSize + 1);
        long jfrAndJmx = 4 * Unit.MIB;
        return filled * (layout.byteArray(meanSize) + layout.object(1, 0))
                + layout.referenceArray(values.get(SLOTS))
                + jfrAndJmx;
    }

    @Override
    public void review(Values values, Review review) {
        if (values.get(MAX_SIZE) <= values.get(MIN_SIZE)) {
            review.refuse(
                    MAX_SIZE,
                    "Must be more than the smallest array, " + Unit.number((double) values.get(MIN_SIZE)) + " bytes.");
        }
    }

    @Override
    public void run(Context context) throws IOException {
        context.begin(START, 0);
        String regionBytes = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("G1HeapRegionSize")
                .getValue();
        context.report().figure("regionBytes", "Region size", Double.parseDouble(regionBytes), Unit.BYTES);
        try (Recording recording = new Recording()) {
            recording.enable(Evacuations.INFORMATION).withoutThreshold();
            recording.enable(Evacuations.FAILURE).withoutThreshold();
            recording.start();
            try {
                allocate(context);
                System.gc();
                context.report()
                        .figure(
                                ALLOCATED,
                                "Allocated",
                                (double) context.values().get(TOTAL),
                                Unit.BYTES);
            } finally {
                recording.stop();
                recording.dump(Path.of(RECORDING));
            }
        }
    }

    private static void allocate(Context context) {
        Values values = context.values();
        long total = values.get(TOTAL);
        int minSize = values.getInt(MIN_SIZE);
        int sizes = values.getInt(MAX_SIZE) - minSize;
        int maxSkip = values.getInt(MAX_SKIP);
        Random random = new Random(values.get(SEED));
        context.begin(ALLOCATE, (double) total / Unit.MIB);
        Holder[] slots = new Holder[values.getInt(SLOTS)];
        int slot = 0;
        int batch = 0;
        for (long allocated = 0; allocated < total; ) {
            slots[slot] = new Holder(minSize + random.nextInt(sizes));
            allocated += slots[slot].payload.length;
            batch += slots[slot].payload.length;
            slot = (slot + random.nextInt(maxSkip)) % slots.length;
            if (batch >= BATCH_BYTES || allocated >= total) {
                context.advance((double) batch / Unit.MIB);
                batch = 0;
            }
        }
        context.begin(CLEAR, 0);
        Arrays.fill(slots, null);
    }

    @Override
    public void evaluate(Evidence evidence, Report report) {
        try {
            Evacuations evacuations = Evacuations.read(
                    evidence.file(RECORDING), (long) evidence.reported().value("regionBytes"));
            if (evacuations.isEmpty() && Double.isNaN(evidence.reported().value(ALLOCATED))) {
                Evacuations.reportMissing(report);
            } else {
                evacuations.report(report);
            }
        } catch (IOException e) {
            Evacuations.reportMissing(report);
        }
    }
}
