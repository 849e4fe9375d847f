package gcworkbench.model.dump;

import java.nio.file.Path;
import java.util.Optional;

/**
 * One heap dump of a recording, at whatever stage it has reached.
 *
 * @param number from 1, in the order in which they were asked for
 * @param time where it lies on the recording's time axis
 * @param file empty until it is written, once it is deleted, and in a .gcrun
 * @param problem a sentence that says why there is no dump or no summary, or empty
 */
public record HeapDump(int number, double time, Optional<Path> file, Optional<HeapSummary> summary, String problem) {
    public static final String NOT_HERE = "The heap dump is not here, and was never analysed.";

    public static HeapDump beingWritten(int number, double time) {
        return new HeapDump(number, time, Optional.empty(), Optional.empty(), "");
    }

    public boolean isBeingWritten() {
        return !wasTaken() && problem.isEmpty();
    }

    public boolean wasTaken() {
        return file.isPresent() || summary.isPresent();
    }

    public boolean awaitsAnalysis() {
        return file.isPresent() && summary.isEmpty() && problem.isEmpty();
    }

    public String title() {
        return "Dump " + number;
    }

    public HeapDump withFile(Path written) {
        return new HeapDump(number, time, Optional.of(written), summary, problem);
    }

    public HeapDump withoutFile() {
        return new HeapDump(number, time, Optional.empty(), summary, awaitsAnalysis() ? NOT_HERE : problem);
    }

    public HeapDump withSummary(HeapSummary found) {
        return new HeapDump(number, time, file, Optional.of(found), "");
    }

    public HeapDump withProblem(String sentence) {
        return new HeapDump(number, time, file, summary, sentence);
    }
}
