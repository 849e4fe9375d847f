package gcworkbench.open;

import gcworkbench.experiment.MeasuredRun;
import gcworkbench.read.input.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads runs and logs for a comparison, one at a time, and keeps only their figures. */
public final class SavedRuns {
    private SavedRuns() {}

    public static List<MeasuredRun> measure(List<Path> files, double warmUpSeconds, Progress progress)
            throws IOException {
        List<MeasuredRun> runs = new ArrayList<>();
        for (Path file : files) {
            progress.reached((double) runs.size() / files.size());
            MeasuredRun.Source source = () -> Opener.openRecording(file).recording();
            runs.add(MeasuredRun.of(source.read(), warmUpSeconds, file, source));
        }
        return runs;
    }
}
