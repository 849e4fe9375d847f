package gcworkbench.read.gclog;

import gcworkbench.model.Recording;
import gcworkbench.read.FileFormats;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.unpack.TempFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads logs the way the product does. */
final class Logs {
    private Logs() {}

    /** One of 1 ms each second. */
    static String pauses(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(id -> "[" + id + ".500s][info][gc] GC(" + id
                        + ") Pause Young (Normal) (G1 Evacuation Pause) 24M->11M(256M) 1.000ms\n")
                .collect(Collectors.joining());
    }

    /** As if it had been pasted. */
    static Recording read(String text) {
        try {
            return read(TempFolder.save(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Recording read(Path... paths) throws IOException {
        return FileFormats.read(ReadRequest.of(List.of(paths))).recording();
    }
}
