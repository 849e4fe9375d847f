package gcworkbench.workload;

import gcworkbench.units.Quantities;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named set-up of a scenario and its JVM. Built once, by chaining, and not changed afterwards. */
public final class Preset {
    /** What the command line runs when no preset is named. */
    public static final String ORIGINAL = "original";

    /** Paced to be watched for about a minute. */
    public static final String CLASSROOM = "classroom";

    private final String name;
    private final String help;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final List<String> flags = new ArrayList<>();
    private @Nullable Collector collector;
    private long heapBytes;
    private double speed;
    private int oldestJdk;
    private String finding = "";
    private String cure = "";
    private boolean endsWithHeapDump;

    public Preset(String name, String help) {
        this.name = name;
        this.help = help;
    }

    /** Whether it is one of the two that every scenario has. */
    public static boolean isStandard(String name) {
        return name.equals(ORIGINAL) || name.equals(CLASSROOM);
    }

    public Preset set(Param<?> param, String text) {
        values.put(param.name(), text);
        return this;
    }

    public Preset collector(Collector wanted) {
        collector = wanted;
        return this;
    }

    public @Nullable Collector collector() {
        return collector;
    }

    public Preset heap(String size) {
        heapBytes = Quantities.size(size);
        return this;
    }

    /** 0 leaves the heap to the JVM. */
    public long heapBytes() {
        return heapBytes;
    }

    public Preset withFlags(String... jvmFlags) {
        Collections.addAll(flags, jvmFlags);
        return this;
    }

    /** For flags that older JDKs do not know. */
    public Preset fromJdk(int feature) {
        oldestJdk = feature;
        return this;
    }

    public int oldestJdk() {
        return oldestJdk;
    }

    public List<String> flags() {
        return List.copyOf(flags);
    }

    /**
     * Makes this a preset to be watched: paced to so many units of work a second, with G1's regions traced. The command
     * line paces only {@link #CLASSROOM}.
     */
    public Preset watchedAt(double unitsPerSecond) {
        speed = unitsPerSecond;
        return this;
    }

    /** 0 is unlimited. */
    public double speed() {
        return speed;
    }

    /** Makes this the problem of a lesson: it raises the finding, and the other preset does not. */
    public Preset raises(String findingId, String curedByPreset) {
        finding = findingId;
        cure = curedByPreset;
        return this;
    }

    /** In the window, the run ends with a heap dump, which shows who holds the memory. */
    public Preset showingTheHolder() {
        endsWithHeapDump = true;
        return this;
    }

    public boolean endsWithHeapDump() {
        return endsWithHeapDump;
    }

    public String finding() {
        return finding;
    }

    public String cure() {
        return cure;
    }

    public String name() {
        return name;
    }

    public String help() {
        return help;
    }

    public Map<String, String> values() {
        return Map.copyOf(values);
    }
}
