package gcworkbench.jvm.digest;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.run.Digests;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.units.BadValueException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Takes a run's {@link Digests}. They are made from each file's size and CRC-32, which is enough to tell builds apart
 * and takes little CPU from the JVM that is starting: a jar lists these in its directory.
 */
public final class Digester {
    private static final List<String> LIBRARIES = List.of(
            "lib/server/libjvm.so",
            "lib/server/libjvm.dylib",
            "bin/server/jvm.dll",
            "lib/client/libjvm.so",
            "bin/client/jvm.dll",
            "lib/zero/libjvm.so");

    private static final int DIGITS = 12;

    private record FileVersion(Path file, long bytes, long modified) {}

    /** An experiment starts the same JVM many times. */
    private static final Map<FileVersion, String> KNOWN_JVMS = new ConcurrentHashMap<>();

    private Digester() {}

    /** Works on another thread, so that the launch does not wait. A digest that cannot be taken is left empty. */
    public static CompletableFuture<Digests> start(RunSpec spec) {
        return CompletableFuture.supplyAsync(() -> {
            String code = spec.program().map(Digester::ofProgram).orElse("");
            return new Digests(ofJvm(spec.jvm().jdk()), code);
        });
    }

    static String ofJvm(Jdk jdk) {
        return LIBRARIES.stream()
                .map(name -> Path.of(jdk.home(), name))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(file -> new FileVersion(
                        file, file.toFile().length(), file.toFile().lastModified()))
                .map(version -> KNOWN_JVMS.computeIfAbsent(version, Digester::ofLibrary))
                .orElse("");
    }

    private static String ofLibrary(FileVersion library) {
        try {
            return digest(List.of(checksum(library.file())));
        } catch (IOException e) {
            return "";
        }
    }

    static String ofProgram(Program program) {
        try {
            List<String> checksums = new ArrayList<>();
            for (Path file : CodeFiles.of(program)) {
                checksums.addAll(CodeFiles.isArchive(file) ? entryChecksums(file) : List.of(checksum(file)));
            }
            return checksums.isEmpty() ? "" : digest(checksums);
        } catch (IOException | UncheckedIOException | InvalidPathException | BadValueException e) {
            // Such runs are told apart by their folders, as those of version 1.0.0 are.
            return "";
        }
    }

    /** Time stamps are left out, so the same code that was built twice has one digest. */
    private static List<String> entryChecksums(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile());
                Stream<? extends ZipEntry> entries = zip.stream()) {
            return entries.filter(entry -> !entry.isDirectory())
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .map(entry -> entry.getName() + " " + entry.getSize() + " " + entry.getCrc())
                    .toList();
        }
    }

    private static String checksum(Path file) throws IOException {
        CRC32 crc = new CRC32();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);
            }
        }
        return Files.size(file) + " " + crc.getValue();
    }

    private static String digest(List<String> checksums) {
        String hash = UUID.nameUUIDFromBytes(String.join("\n", checksums).getBytes(UTF_8))
                .toString();
        return hash.substring(hash.length() - DIGITS);
    }
}
