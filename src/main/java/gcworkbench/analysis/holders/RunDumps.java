package gcworkbench.analysis.holders;

import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.read.input.Progress;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.dump.DumpFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalDouble;

/** Analyses the dumps that a run has taken, and saves each summary with the run. */
public final class RunDumps {
    private RunDumps() {}

    /** Blocks. A dump that cannot be analysed gets the reason as its problem, which is not saved: another machine may do better. */
    public static void analyse(HeapDumps dumps, Path runFolder, Progress progress) {
        for (HeapDump dump : dumps.all()) {
            if (dump.awaitsAnalysis()) {
                HeapDump changed = dump;
                try {
                    changed = dump.withSummary(summarise(dumps, dump.file().orElseThrow(), progress));
                    new DumpFiles(runFolder).save(changed);
                } catch (IOException e) {
                    changed = changed.withProblem(UnreadableFileException.explain(e));
                }
                dumps.put(changed);
            }
        }
    }

    /** Shows its progress in the recording too. */
    static HeapSummary summarise(HeapDumps dumps, Path file, Progress progress) throws IOException {
        try {
            dumps.setAnalysisProgress(OptionalDouble.of(0));
            return DumpAnalyzer.forThisMachine().analyse(file, fraction -> {
                progress.reached(fraction);
                dumps.setAnalysisProgress(OptionalDouble.of(fraction));
            });
        } finally {
            dumps.setAnalysisProgress(OptionalDouble.empty());
        }
    }
}
