package gcworkbench.open;

import gcworkbench.analysis.holders.ImportedDump;
import gcworkbench.experiment.Experiment;
import gcworkbench.read.FileFormats;
import gcworkbench.read.hprof.HprofFile;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.store.format.ExperimentIndex;
import gcworkbench.store.run.RunArchive;
import gcworkbench.store.run.RunFiles;
import gcworkbench.store.run.RunFolder;
import gcworkbench.store.run.RunReader;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The one entry that opens an experiment, a saved run or an imported file. Nothing in them is ever run. */
public final class Opener {
    private Opener() {}

    public static Opened open(ReadRequest request) throws IOException {
        for (Path path : request.paths()) {
            boolean isExperiment = ExperimentIndex.isIn(path);
            if ((isExperiment || isRun(path)) && request.paths().size() > 1) {
                throw new UnreadableFileException(
                        path,
                        "is " + (isExperiment ? "an experiment" : "a saved run")
                                + ". Only the rotated files of one GC log are read together.");
            } else if (isExperiment) {
                return new OpenedExperiment(
                        ExperimentIndex.read(path).title(), Experiment.reopen(path, request.progress()));
            } else if (isRun(path)) {
                RunFiles files = Files.isDirectory(path) ? new RunFolder(path) : archive(path);
                return new OpenedRecording.Stored(RunReader.read(files, request.progress()), files);
            } else if (HprofFile.recognises(path)) {
                return new OpenedRecording.Imported(ImportedDump.read(request), request);
            }
        }
        return new OpenedRecording.Imported(FileFormats.read(request), request);
    }

    /** For where an experiment will not do. */
    public static OpenedRecording openRecording(Path path) throws IOException {
        if (open(ReadRequest.of(List.of(path))) instanceof OpenedRecording opened) {
            return opened;
        }
        throw new UnreadableFileException(path, "is an experiment, not one run. Name the folders inside it.");
    }

    private static boolean isRun(Path path) throws IOException {
        return Files.isDirectory(path)
                ? Files.exists(path.resolve(RunFiles.INFO))
                : path.toString().endsWith(RunArchive.EXTENSION)
                        || (Files.isRegularFile(path) && RunArchive.isZip(path) && holdsRun(path));
    }

    /** A bug report counts, so that it is refused for what it is. Any other zip may hold logs. */
    private static boolean holdsRun(Path zip) throws IOException {
        try (ZipFile entries = new ZipFile(zip.toFile())) {
            return entries.getEntry(RunFiles.INFO) != null || entries.getEntry("run" + RunArchive.EXTENSION) != null;
        } catch (ZipException | EOFException e) {
            return false;
        }
    }

    private static RunArchive archive(Path path) throws IOException {
        if (!RunArchive.isZip(path)) {
            throw new UnreadableFileException(
                    path,
                    Files.size(path) == 0
                            ? "is empty."
                            : "is not a saved run: a .gcrun file is a zip, and this is not.");
        }
        return new RunArchive(path);
    }

    /** Sorts files into what opens together: gc.log goes with gc.log.0 and gc.log.1.gz. */
    public static Collection<List<Path>> groups(List<Path> paths) {
        return paths.stream()
                .collect(Collectors.groupingBy(
                        path -> path.toString().replaceFirst("(\\.\\d+)?(\\.current)?(\\.(gz|xz|bz2))?$", ""),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }
}
