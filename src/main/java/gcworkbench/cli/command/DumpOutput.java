package gcworkbench.cli.command;

import com.google.gson.JsonObject;
import gcworkbench.analysis.holders.DumpAnalyzer;
import gcworkbench.analysis.holders.ImportedDump;
import gcworkbench.analysis.holders.RunDumps;
import gcworkbench.cli.json.HoldersJson;
import gcworkbench.cli.terminal.Streams;
import gcworkbench.model.RecordingNames;
import gcworkbench.model.dump.HeapDump;
import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.open.OpenedRecording;
import gcworkbench.read.hprof.HprofFile;
import gcworkbench.read.input.Progress;
import gcworkbench.report.dump.HolderExports;
import gcworkbench.report.image.ImageFormat;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.report.text.HolderText;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** What the commands do with heap dumps. */
record DumpOutput(Streams streams) {
    /** Analyses the dumps that a run has taken, and says where they are or why there is none. */
    void analyse(OpenedRecording opened) {
        HeapDumps dumps = opened.recording().dumps();
        opened.files().ifPresent(files -> {
            for (HeapDump dump : dumps.all()) {
                if (dump.awaitsAnalysis()) {
                    streams.printMessage(
                            "Analysing the heap dump " + dump.file().orElseThrow());
                }
            }
            RunDumps.analyse(dumps, files.path(), Progress.NONE);
        });
        dumps.lastProblem().ifPresent(streams::printMessage);
    }

    void export(OpenedRecording opened, String chart, ImageFormat format, Path target) throws IOException {
        analyse(opened);
        HolderTable table = opened.recording()
                .dumps()
                .latest()
                .orElseThrow(
                        () -> new BadValueException("This recording has no heap dump. Take one with --dump-heap."));
        HolderExports.save(
                table, RecordingNames.name(Privacy.DEFAULT.apply(opened.recording())), chart, format, target);
    }

    static boolean anyIsDump(List<Path> files) throws IOException {
        for (Path file : files) {
            if (HprofFile.recognises(file)) {
                return true;
            }
        }
        return false;
    }

    /** Prints how the holders of the second dump have grown since the first. */
    int compare(List<Path> files, ParseResult parsed) throws IOException {
        if (files.size() != 2) {
            throw new BadValueException("Name two heap dumps, the earlier one first.");
        }
        Optional<Path> target = Command.output(parsed, ComparisonExport.TO);
        for (Path file : files) {
            ImportedDump.requireDump(file);
        }
        HeapSummary first = DumpAnalyzer.forThisMachine().analyse(files.get(0), Progress.NONE);
        HeapSummary second = DumpAnalyzer.forThisMachine().analyse(files.get(1), Progress.NONE);
        if (first.taken().isAfter(second.taken())) {
            streams.printMessage("The first dump was taken after the second, so a leak shows as shrinking.");
        }
        HolderTable table = new HolderTable(second, Optional.of(first));
        if (parsed.hasMatchedOption(Command.JSON)) {
            JsonObject json = new JsonObject();
            json.addProperty("conclusion", table.conclusion());
            json.add("holders", HoldersJson.of(table));
            streams.print(json);
        } else {
            streams.out()
                    .print(HolderText.of(
                            Command.privacy(parsed).includes(PrivateItem.THREADS)
                                    ? table
                                    : table.withoutThreadNames()));
        }
        if (target.isPresent()) {
            String title = files.get(1).getFileName() + ", compared with "
                    + files.get(0).getFileName();
            String chart = Command.option(parsed, ComparisonExport.CHART).orElse("");
            HolderExports.save(table, title, chart, ImageFormat.DEFAULT, target.get());
        }
        return ExitCode.OK;
    }
}
