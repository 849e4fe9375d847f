package gcworkbench.analysis.rules;

import gcworkbench.model.Recording;
import gcworkbench.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** Writes a unified GC log, for what a real JVM will not do on demand. Its heap is 256 MiB. */
final class MadeUpLog {
    private final StringBuilder text = new StringBuilder();
    private double time;
    private int id = -1;

    MadeUpLog(String collector, String version) {
        line("gc", "Using " + collector);
        line("gc,init", "Version: " + version + " (release)");
        line("gc,init", "Heap Max Capacity: 256M");
    }

    static MadeUpLog g1() {
        return new MadeUpLog("G1", "21.0.1+12");
    }

    MadeUpLog line(String tags, String message) {
        text.append(String.format(Locale.ROOT, "[%.3fs][info][%s] %s\n", time, tags, message));
        return this;
    }

    MadeUpLog after(double seconds) {
        time += seconds;
        return this;
    }

    /** The details are lines of the same collection, each of tags and a message. They come before the pause's own line. */
    MadeUpLog pause(String title, int beforeMib, int afterMib, double millis, String... details) {
        id++;
        line("gc,start", "GC(" + id + ") Pause " + title);
        for (String detail : details) {
            String[] parts = detail.split(" ", 2);
            line(parts[0], "GC(" + id + ") " + parts[1]);
        }
        after(millis / 1e3);
        return line(
                "gc",
                String.format(
                        Locale.ROOT, "GC(%d) Pause %s %dM->%dM(256M) %.3fms", id, title, beforeMib, afterMib, millis));
    }

    /** Sixty pauses, so many seconds apart, after each of which the heap holds so many MiB. */
    MadeUpLog pauses(String title, double secondsApart, IntUnaryOperator floor, double millis) {
        for (int index = 1; index <= 60; index++) {
            after(secondsApart).pause(title, 250, floor.applyAsInt(index), millis);
        }
        return this;
    }

    /** Ten young pauses of 200 ms, in which eight workers used these seconds of CPU. */
    MadeUpLog pausesWithCpu(String user, String system) {
        for (int index = 0; index < 10; index++) {
            after(5).pause(
                            "Young (Normal) (G1 Evacuation Pause)",
                            100,
                            10,
                            200,
                            "gc,task Using 8 workers of 8 for evacuation");
            line("gc,cpu", "GC(" + id + ") User=" + user + "s Sys=" + system + "s Real=0.20s");
        }
        return this;
    }

    MadeUpLog safepoint(String operation, long millisToReach, long millisAt) {
        after((millisToReach + millisAt) / 1e3);
        return line(
                "safepoint",
                "Safepoint \"" + operation + "\", Time since last: 1000 ns, Reaching safepoint: "
                        + millisToReach * 1_000_000 + " ns, At safepoint: " + millisAt * 1_000_000 + " ns, Total: "
                        + (millisToReach + millisAt) * 1_000_000 + " ns");
    }

    Recording read(Path folder) throws IOException {
        return Rig.log(folder, text.toString());
    }
}
