package gcworkbench.open;

import gcworkbench.experiment.MeasuredRun;
import gcworkbench.experiment.setup.SetUp;
import gcworkbench.model.Recording;
import gcworkbench.read.input.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads runs and logs for a comparison, one at a time, and keeps only their figures. */
public final class SavedRuns {
    private SavedRuns() {}

    public static List<MeasuredRun> measure(List<Path> files, double warmUpSeconds, Progress progress)
            throws IOException {
        List<MeasuredRun> runs = new ArrayList<>();
        Map<Optional<SetUp>, Integer> repeats = new HashMap<>();
        for (Path file : files) {
            progress.reached((double) runs.size() / files.size());
            MeasuredRun.Source source = () -> Opener.openRecording(file).recording();
            Recording recording = source.read();
            int earlier = repeats.merge(SetUp.of(recording), 1, Integer::sum) - 1;
            runs.add(MeasuredRun.of(recording, earlier, warmUpSeconds, file, source));
        }
        return runs;
    }
}
