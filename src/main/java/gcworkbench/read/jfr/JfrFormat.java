package gcworkbench.read.jfr;

import gcworkbench.model.Recording;
import gcworkbench.model.RecordingWriter;
import gcworkbench.read.input.FileFormat;
import gcworkbench.read.input.ImportedFile;
import gcworkbench.read.input.JvmSummary;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Flight recordings: one file, or several of one JVM, such as the chunks in its repository. */
public final class JfrFormat implements FileFormat {
    private static final String FORMAT = "Flight recording";

    private record Imported(Recording recording, Path location, List<JvmSummary> jvms) implements ImportedFile {}

    @Override
    public boolean recognises(Path file) throws IOException {
        return Files.isRegularFile(file) && ChunkHeader.begins(ChunkHeader.bytesOf(file));
    }

    @Override
    public ImportedFile read(ReadRequest request) throws IOException {
        List<Path> files = ChunkHeader.inOrder(request.paths());
        Path first = files.get(0);
        RecordingWriter writer = RecordingWriter.ofFile(
                first.getFileName() + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : ""), FORMAT);
        double total = files.stream().mapToLong(file -> file.toFile().length()).sum();
        double done = 0;
        JvmSequence jvms = new JvmSequence();
        try (Chunks chunks = new Chunks()) {
            FlightRecordingReader reader = new FlightRecordingReader(writer, chunks);
            for (Path file : files) {
                try (InputStream in = Files.newInputStream(file)) {
                    for (Chunks.Chunk chunk = chunks.next(in, file); chunk != null; chunk = chunks.next(in, file)) {
                        JvmSequence.Step step = jvms.add(chunk);
                        if (step != JvmSequence.Step.REPEATS
                                && (request.jvm() == ReadRequest.ALL_JVMS || request.jvm() == jvms.current())) {
                            reader.read(chunk, step == JvmSequence.Step.ANOTHER_JVM);
                        }
                        done += (double) chunk.header().size();
                        request.progress().reached(done / total);
                    }
                }
            }
            if (!reader.hasEvents() && !chunks.flaws().isEmpty()) {
                throw new UnreadableFileException(first, refusal(chunks.flaws()));
            }
            reader.finish();
            chunks.flaws().forEach(flaw -> writer.recording().warnings().put(flaw.name(), warning(flaw)));
        }
        return new Imported(writer.recording(), files.get(files.size() - 1), jvms.several());
    }

    private static String refusal(Set<Chunks.Flaw> flaws) {
        if (flaws.contains(Chunks.Flaw.UNFINISHED)) {
            return "is a flight recording that its JVM did not finish, and nothing in it can be read.";
        }
        return "is a flight recording that is " + (flaws.contains(Chunks.Flaw.CUT) ? "cut short" : "damaged")
                + ", and nothing in it can be read.";
    }

    private static String warning(Chunks.Flaw flaw) {
        return switch (flaw) {
            case UNFINISHED ->
                "The flight recording is unfinished: its JVM was killed or is still running. The last second or more is missing.";
            case CUT -> "The flight recording is cut short, so its end is missing.";
            case DAMAGED -> "The flight recording is damaged, so events are missing.";
        };
    }
}
