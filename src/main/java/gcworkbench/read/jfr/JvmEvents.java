package gcworkbench.read.jfr;

import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.Data;
import gcworkbench.model.JvmInfo;
import gcworkbench.model.RecordingWriter;
import gcworkbench.model.gc.CollectorKind;
import gcworkbench.model.run.Mark;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;

/**
 * Reads what the JVM says of itself and of the recording's settings. Flags whose value is text can hold paths, and its
 * command line can hold secrets, so neither is read.
 */
final class JvmEvents {
    /** By how the names of their parts begin. SerialOld is missing, since G1 and CMS once fell back on it. */
    private static final Map<String, CollectorKind> COLLECTORS = Map.of(
            "DefNew", CollectorKind.SERIAL,
            "Parallel", CollectorKind.PARALLEL,
            "ParNew", CollectorKind.CMS,
            "ConcurrentMarkSweep", CollectorKind.CMS,
            "G1", CollectorKind.G1,
            "Z", CollectorKind.ZGC,
            "Shenandoah", CollectorKind.SHENANDOAH);

    private static final Pattern BUILD = Pattern.compile("\\((\\d[\\w.+-]{0,60})\\), built on");
    private static final Pattern THRESHOLD = Pattern.compile("[1-9]\\d{0,9} ?(us|ms|s)");

    private final RecordingWriter writer;
    private final JvmInfo jvm;
    private final Set<String> flags = new HashSet<>();

    JvmEvents(RecordingWriter writer) {
        this.writer = writer;
        jvm = writer.recording().jvm();
    }

    /** The function gives the name of an event's type from its number. */
    void addHandlers(EventHandlers handlers, EventClock clock, LongFunction<String> typeNames) {
        handlers.on(
                "GCConfiguration", event -> readCollector(text(event, "oldCollector"), text(event, "youngCollector")));
        handlers.on("GarbageCollection", event -> readCollector(text(event, "name")));
        handlers.on("JVMInformation", event -> {
            Matcher build = BUILD.matcher(text(event, "jvmVersion"));
            if (build.find()) {
                jvm.set(JvmInfo.Fact.BUILD, build.group(1));
            }
        });
        for (String type : List.of("Boolean", "Int", "UnsignedInt", "Long", "UnsignedLong", "Double")) {
            handlers.on(type + "Flag", this::readFlag);
        }
        handlers.on("ActiveSetting", event -> readSetting(typeNames.apply(event.getLong("id")), event));
        handlers.on(
                "CodeCacheFull",
                event -> writer.addMark(new Mark(clock.start(event), Mark.Kind.CODE_CACHE_FULL, "Code cache full")));
    }

    private static String text(RecordedEvent event, String field) {
        return requireNonNullElse(event.getString(field), "");
    }

    private void readCollector(String... parts) {
        for (String part : parts) {
            COLLECTORS.forEach((prefix, collector) -> {
                if (part.startsWith(prefix)) {
                    writer.setCollector(collector);
                }
            });
            if (part.startsWith("ZGC M")) {
                jvm.setGenerational();
            }
        }
    }

    /** Every chunk repeats the flags. */
    private void readFlag(RecordedEvent event) {
        String name = text(event, "name");
        String origin = text(event, "origin");
        if (!origin.equals("Default") && flags.add(name)) {
            Object value = event.getValue("value");
            jvm.addFlag(new JvmInfo.Flag(name, String.valueOf(value), origin.equals("Ergonomic")));
            if (name.equals("UseEpsilonGC") && Boolean.TRUE.equals(value)) {
                writer.setCollector(CollectorKind.EPSILON);
            }
        }
    }

    private void readSetting(String type, RecordedEvent event) {
        String setting = text(event, "name");
        String value = text(event, "value");
        if (type.endsWith("jdk.GCPhasePause") && setting.equals("enabled") && value.equals("true")) {
            writer.holds(Data.PAUSES);
        } else if (type.endsWith("jdk.ExecuteVMOperation")
                && setting.equals("threshold")
                && THRESHOLD.matcher(value).matches()) {
            writer.recording()
                    .warnings()
                    .put(
                            "safepoint threshold",
                            "Safepoints under " + value + " that are no GC pause were not recorded.");
        }
    }
}
