package gcworkbench.scenario;

import static java.util.Objects.requireNonNull;

import gcworkbench.workload.Check;
import gcworkbench.workload.Report;
import gcworkbench.workload.Table;
import gcworkbench.workload.Unit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** The evacuations in a JFR recording, and the rules that G1's numbers for each must satisfy. */
final class Evacuations {
    static final String INFORMATION = "jdk.EvacuationInformation";
    static final String FAILURE = "jdk.EvacuationFailed";

    private static final String AT_LEAST_ONE = "There is at least one evacuation";
    private static final List<String> FIELDS = List.of(
            "cSetRegions",
            "cSetUsedBefore",
            "cSetUsedAfter",
            "allocationRegions",
            "allocationRegionsUsedBefore",
            "allocationRegionsUsedAfter",
            "bytesCopied",
            "regionsFreed");

    private static final Table TABLE = new Table("perGc", "Copied and freed per evacuation", "Evacuation")
            .with("gcId", "GC", Unit.COUNT, Table.Role.AXIS)
            .with("bytesCopied", "Copied", Unit.BYTES, Table.Role.BARS)
            .with("cSetRegions", "Regions taken", Unit.COUNT, Table.Role.LINE)
            .with("regionsFreed", "Regions freed", Unit.COUNT, Table.Role.BARS)
            .with("failed", "Failed", Unit.COUNT, Table.Role.MARK);

    /** One information event, under the event's own field names. */
    static final class Evacuation {
        final long gcId;
        final boolean failed;
        final long regionBytes;
        final Map<String, Long> fields;

        Evacuation(long gcId, boolean failed, long regionBytes, Map<String, Long> fields) {
            this.gcId = gcId;
            this.failed = failed;
            this.regionBytes = regionBytes;
            this.fields = fields;
        }

        long get(String field) {
            return requireNonNull(fields.get(field));
        }

        long bytesOf(String regionsField) {
            return regionBytes * get(regionsField);
        }
    }

    private enum Invariant {
        SIGNS(
                "No count is negative, and the collection set does not grow",
                gc -> true,
                gc -> Collections.min(gc.fields.values()) >= 0 && gc.get("cSetUsedBefore") >= gc.get("cSetUsedAfter")),
        COPIED(
                "Allocation regions grow by the bytes copied",
                gc -> true,
                gc -> gc.get("allocationRegionsUsedBefore") + gc.get("bytesCopied")
                        == gc.get("allocationRegionsUsedAfter")),
        FREED(
                "No more regions are freed than were taken",
                gc -> true,
                gc -> gc.get("cSetRegions") >= gc.get("regionsFreed")),
        ALLOCATION_FITS(
                "Allocation regions hold what is in them",
                gc -> true,
                gc -> gc.bytesOf("allocationRegions") >= gc.get("allocationRegionsUsedAfter")
                        && gc.regionBytes >= gc.get("allocationRegionsUsedBefore")),
        SET_FITS(
                "The collection set holds what is in it",
                gc -> true,
                gc -> gc.bytesOf("cSetRegions") >= Math.max(gc.get("cSetUsedBefore"), gc.get("cSetUsedAfter"))),
        FAILED(
                "A failed evacuation leaves data and regions behind",
                gc -> gc.failed,
                gc -> gc.get("cSetUsedAfter") > 0 && gc.get("cSetRegions") > gc.get("regionsFreed")),
        SUCCEEDED(
                "A successful evacuation frees its whole collection set",
                gc -> !gc.failed,
                gc -> gc.get("cSetUsedAfter") == 0 && gc.get("cSetRegions") == gc.get("regionsFreed"));

        final String title;
        final Predicate<Evacuation> applies;
        final Predicate<Evacuation> holds;

        Invariant(String title, Predicate<Evacuation> applies, Predicate<Evacuation> holds) {
            this.title = title;
            this.applies = applies;
            this.holds = holds;
        }
    }

    private final List<Evacuation> all;

    Evacuations(List<Evacuation> all) {
        this.all = all;
    }

    static Evacuations read(Path recording, long regionBytes) throws IOException {
        Set<Long> failedIds = new HashSet<>();
        List<RecordedEvent> information = new ArrayList<>();
        for (RecordedEvent event : RecordingFile.readAllEvents(recording)) {
            if (event.getEventType().getName().equals(FAILURE)) {
                failedIds.add(event.getLong("gcId"));
            } else if (event.getEventType().getName().equals(INFORMATION)) {
                information.add(event);
            }
        }
        List<Evacuation> all = new ArrayList<>();
        for (RecordedEvent event : information) {
            Map<String, Long> fields = new LinkedHashMap<>();
            // Read as stored: getLong would turn a negative count, which a rule looks for, into a large unsigned one.
            FIELDS.forEach(
                    field -> fields.put(field, event.<Number>getValue(field).longValue()));
            all.add(new Evacuation(
                    event.getLong("gcId"), failedIds.contains(event.getLong("gcId")), regionBytes, fields));
        }
        all.sort(Comparator.comparingLong(gc -> gc.gcId));
        return new Evacuations(all);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    static void reportMissing(Report report) {
        report.check(Check.notReached(AT_LEAST_ONE));
        Arrays.stream(Invariant.values()).forEach(rule -> report.check(Check.notReached(rule.title)));
    }

    void report(Report report) {
        report.figure("evacuations", "Evacuations", all.size(), Unit.COUNT);
        report.figure(
                "failedEvacuations",
                "Failed evacuations",
                (double) all.stream().filter(gc -> gc.failed).count(),
                Unit.COUNT);
        for (Evacuation gc : all) {
            report.row(
                    TABLE,
                    (double) gc.gcId,
                    (double) gc.get("bytesCopied"),
                    (double) gc.get("cSetRegions"),
                    (double) gc.get("regionsFreed"),
                    gc.failed ? 1 : 0);
        }
        report.check(Check.that(AT_LEAST_ONE, !all.isEmpty(), "JFR recorded " + Unit.number(all.size()) + "."));
        Arrays.stream(Invariant.values()).map(this::check).forEach(report::check);
    }

    private Check check(Invariant rule) {
        List<Evacuation> subjects = all.stream().filter(rule.applies).collect(Collectors.toList());
        List<Evacuation> breaking =
                subjects.stream().filter(rule.holds.negate()).collect(Collectors.toList());
        if (subjects.isEmpty()) {
            return Check.notApplicable(rule.title, "There was no such evacuation.");
        } else if (breaking.isEmpty()) {
            return Check.that(rule.title, true, "It held in " + Unit.counted(subjects.size(), "evacuation") + ".");
        }
        Evacuation first = breaking.get(0);
        return Check.that(
                rule.title,
                false,
                "It broke in " + breaking.size() + " of " + subjects.size() + ", first in GC " + first.gcId + ": "
                        + first.fields + ", with regions of " + first.regionBytes + " bytes.");
    }
}
