package gcworkbench.analysis.stops;

import static org.assertj.core.api.Assertions.assertThat;

import gcworkbench.analysis.stops.ExplainedStop.Reason;
import gcworkbench.model.Recording;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.model.gc.GcEvents;
import gcworkbench.suite.KeptLogs;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StopsTest {
    @TempDir
    Path folder;

    /** A young pause of G1 with eight workers, which copies for 8 ms and scans for 2, but for the extra time in one phase. */
    private static String pause(
            int id, String slowPhase, int extra, int survivors, String ending, String cpu, int toSafepoint) {
        int copy = 8 + (slowPhase.equals("copy") ? extra : 0);
        int roots = 1 + (slowPhase.equals("roots") ? extra : 0);
        int cards = 1 + (slowPhase.equals("cards") ? extra : 0);
        int references = slowPhase.equals("references") ? extra : 0;
        String workers = "Min: 0.0, Avg: %d.0, Max: 0.0, Diff: 0.0, Sum: 0.0, Workers: 8";
        return String.format(
                        Locale.ROOT,
                        """
                [info][gc,start] GC(#) Pause Young (Normal) (G1 Evacuation Pause)
                [info][gc,task] GC(#) Using 8 workers of 8 for evacuation
                [info][gc,phases] GC(#)   Evacuate Collection Set: %d.0ms
                [debug][gc,phases] GC(#)     Ext Root Scanning (ms):   WORKERS
                [debug][gc,phases] GC(#)     Scan Heap Roots (ms):     WORKERS
                [debug][gc,phases] GC(#)     Object Copy (ms):         WORKERS
                [info][gc,phases] GC(#)   Post Evacuate Collection Set: %d.0ms
                [debug][gc,phases] GC(#)     Reference Processing: %d.0ms
                [info][gc,heap] GC(#) Eden regions: 100->0(100)
                [info][gc,heap] GC(#) Survivor regions: 2->%d(50)
                [info][gc,heap] GC(#) Old regions: 10->10
                [info][gc,heap] GC(#) Humongous regions: 0->0
                [info][gc] GC(#) Pause Young (Normal) (G1 Evacuation Pause) %s 112M->%dM(256M) %d.000ms
                [info][gc,cpu] GC(#) %s
                [info][safepoint] Safepoint "G1CollectForAllocation", Time since last: 1 ns, Reaching safepoint: %d ns, At safepoint: 1 ns, Total: %d ns
                """.replace("WORKERS", workers),
                        copy + roots + cards,
                        roots,
                        cards,
                        copy,
                        references,
                        references,
                        survivors,
                        ending,
                        10 + survivors,
                        10 + extra,
                        cpu,
                        toSafepoint * 1_000_000L,
                        (toSafepoint + 10L + extra) * 1_000_000)
                .replace("#", Integer.toString(id))
                .replace("Pause)  ", "Pause) ")
                .replaceAll("(?m)^\\[", "[" + (id + 1) + ".000s][");
    }

    private Recording afterUsualPauses(String last) throws IOException {
        return Rig.log(
                folder,
                "[0.001s][info][gc] Using G1\n[0.001s][info][gc,init] Heap Region Size: 1M\n"
                        + IntStream.range(0, 6)
                                .mapToObj(id -> pause(id, "", 0, 2, "", "User=0.07s Sys=0.00s Real=0.01s", 0))
                                .collect(Collectors.joining())
                        + last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            copy       | 40 | User=1.50s Sys=0.01s Real=0.20s | 0   | LIVE_DATA     | copied 40 MiB, against 2 MiB in a usual young pause of 10 ms
            copy       | 2  | User=1.50s Sys=0.01s Real=0.20s | 0   | UNKNOWN       | The data does not tell
            roots      | 2  | User=1.50s Sys=0.01s Real=0.20s | 0   | ROOT_SCANNING | took 191 ms of the 200 ms, against 1 ms
            cards      | 2  | User=1.50s Sys=0.01s Real=0.20s | 0   | CARD_SCANNING | took 191 ms
            references | 2  | User=0.25s Sys=0.00s Real=0.20s | 0   | REFERENCES    | took 190 ms
            copy       | 2  | User=0.21s Sys=0.00s Real=0.20s | 0   | CPU_WAIT      | 8 workers used 210 ms of CPU in 200 ms
            roots      | 2  | User=0.06s Sys=0.00s Real=0.20s | 0   | CPU_WAIT      | or for a disk
            copy       | 2  | User=0.10s Sys=1.30s Real=0.20s | 0   | SYSTEM_TIME   | took 1,300 ms of CPU, against 100 ms
            copy       | 2  | User=1.50s Sys=0.01s Real=0.20s | 500 | LATE_THREAD   | stood still for 500 ms
            """)
    void theSentenceNamesWhatTookTheExtraTime(
            String phase, int survivors, String cpu, int toSafepoint, Reason reason, String words) throws IOException {
        ExplainedStop stop = Stops.longest(
                        afterUsualPauses(pause(6, phase, 190, survivors, "", cpu, toSafepoint)), TimeRange.ALL, 1)
                .get(0);
        assertThat(stop.explanation()).contains(words);
        assertThat(stop.reason()).isEqualTo(reason);
    }

    @Test
    void phasesStandBesideTheirMediansAndAUsualPauseIsCalledSo() throws IOException {
        Recording recording = afterUsualPauses(
                pause(6, "copy", 190, 2, "(Evacuation Failure: Allocation)", "User=1.50s Sys=0.01s Real=0.20s", 0));
        List<ExplainedStop> stops = Stops.longest(recording, TimeRange.ALL, 3);
        assertThat(stops).extracting(stop -> stop.event().id()).containsExactly(6, 0, 1);
        assertThat(stops)
                .extracting(ExplainedStop::reason)
                .containsExactly(Reason.FAILED_EVACUATION, Reason.USUAL, Reason.USUAL);
        assertThat(stops.get(0).phases()).contains(new ExplainedStop.PhaseTime("Object Copy", 1, 198, 8));
        assertThat(Stops.longestRows(recording.gcEvents(), new TimeRange(1.5, 3.5), 10))
                .containsExactly(1, 2);
    }

    @Test
    void aFullCollectionIsPutDownToLiveDataOnlyIfThereWasEnough() throws IOException {
        Recording recording = Rig.log(folder, """
        [5.000s][gc] GC(0) Pause Full (System.gc()) 327M->2M(926M) 1767.000ms
        [9.000s][gc] GC(1) Pause Full (System.gc()) 900M->800M(926M) 1500.000ms
        """);
        assertThat(Stops.longest(recording, TimeRange.ALL, 2))
                .extracting(ExplainedStop::reason)
                .containsExactly(Reason.UNKNOWN, Reason.LIVE_DATA);
    }

    @ParameterizedTest
    @MethodSource("gcworkbench.suite.KeptLogs#all")
    void realStopsHaveACauseInPlainWords(KeptLogs.Log log) throws IOException {
        Recording recording = log.read();
        GcEvents events = recording.gcEvents();
        assertThat(events.rows(TimeRange.ALL).mapToObj(events::title).distinct().map(Stops::cause))
                .noneMatch(cause -> cause.contains("gives the cause as")
                        || cause.contains("for its operation")
                        || cause.contains("one of its steps"));
        assertThat(Stops.longest(recording, TimeRange.ALL, 3))
                .extracting(ExplainedStop::explanation)
                .allMatch(sentence -> sentence.endsWith(".") && !sentence.contains("not available"));
    }
}
