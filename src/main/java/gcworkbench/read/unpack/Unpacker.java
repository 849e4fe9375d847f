package gcworkbench.read.unpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.read.input.Progress;
import gcworkbench.read.input.ReadRequest;
import gcworkbench.read.input.UnreadableFileException;
import gcworkbench.workload.Unit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Finds the plain files in what the user named. Whatever is packed, piped or in UTF-16 is copied to a temporary file. */
public final class Unpacker {
    /** The most that is unpacked at once. */
    public static final long MAX_BYTES = 2L << 30;

    private static final int MAX_FILES = 2000;
    private static final int MAX_FOLDER_DEPTH = 4;

    /** Enough for a zip of compressed tar files of compressed logs. */
    private static final int MAX_LAYERS = 5;

    private static final int BUFFER = 1 << 16;

    /** Tells the files that a format reads as they are, packed or not. */
    public interface Signatures {
        boolean isKnown(Path file) throws IOException;
    }

    private final TempFolder temp;
    private final Progress progress;
    private final Signatures signatures;
    private final List<Path> files = new ArrayList<>();
    private final Set<Path> originals = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private long unpackedBytes;
    private int entries;

    public Unpacker(TempFolder temp, Progress progress, Signatures signatures) {
        this.temp = temp;
        this.progress = progress;
        this.signatures = signatures;
    }

    public List<Path> files() {
        return files;
    }

    /** Whether it is the user's own file, and not a temporary copy. */
    public boolean isOriginal(Path file) {
        return originals.contains(file);
    }

    /** Sentences about files that could be unpacked only in part. */
    public List<String> warnings() {
        return warnings;
    }

    public void add(Path path) throws IOException {
        if (path.equals(ReadRequest.STANDARD_INPUT)) {
            addUnpacked(path, copy(path, "Standard input", System.in), 0);
        } else if (Files.isDirectory(path)) {
            addFolder(path);
        } else if (Files.isRegularFile(path)) {
            addFile(path);
        } else if (Files.exists(path)) {
            try (InputStream pipe = Files.newInputStream(path)) {
                addUnpacked(path, copy(path, "Piped input", pipe), 0);
            }
        } else {
            throw new NoSuchFileException(path.toString());
        }
    }

    private void addFolder(Path folder) throws IOException {
        List<Path> inside;
        try (Stream<Path> all = Files.walk(folder.toRealPath(), MAX_FOLDER_DEPTH)) {
            inside = all.filter(Files::isRegularFile)
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (Path file : inside) {
            count(folder);
            if (Files.isReadable(file)) {
                addFile(file);
            } else {
                warnings.add(file.getFileName() + " was passed over: permission denied.");
            }
        }
    }

    private void addFile(Path file) throws IOException {
        boolean isNew = originals.add(file.toRealPath());
        originals.add(file);
        if (isNew) {
            addUnpacked(file, file, 0);
        }
    }

    private void count(Path named) throws UnreadableFileException {
        if (++entries > MAX_FILES) {
            throw new UnreadableFileException(
                    named, "holds more than " + Unit.number(MAX_FILES) + " files. Name the logs in it.");
        }
    }

    private void addUnpacked(Path named, Path file, int layers) throws IOException {
        Packing packing = Packing.of(file);
        if (packing == Packing.NONE || layers == MAX_LAYERS || signatures.isKnown(file)) {
            files.add(file);
            return;
        }
        String name = String.valueOf(file.getFileName());
        List<Path> contents = new ArrayList<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER)) {
            unpack(named, file, packing, in, contents);
        } catch (UnreadableFileException | WriteFailure e) {
            throw e;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // The libraries report some kinds of damage with unchecked exceptions.
            warnings.add(name + " is damaged or cut short. Only what could be unpacked of it is read.");
        }
        if (!isOriginal(file)) {
            Files.delete(file);
        }
        for (Path content : contents) {
            addUnpacked(named, content, layers + 1);
        }
    }

    /** A file is listed before it is filled, so that what a damaged archive holds of it is kept. */
    private void unpack(Path named, Path file, Packing packing, InputStream in, List<Path> contents)
            throws IOException {
        String name = String.valueOf(file.getFileName());
        if (packing.isArchive()) {
            ArchiveInputStream<?> archive = packing.entries(in);
            for (ArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                count(named);
                // macOS adds a file of attributes beside each file that it packs.
                if (entry.isDirectory() || entry.getName().matches("(.*/)?\\._.*")) {
                    continue;
                } else if (!archive.canReadEntryData(entry)) {
                    warnings.add(name + " has a file that is encrypted or packed in an unknown way.");
                    continue;
                }
                Path content = newContent(entry.getName(), contents);
                fill(named, content, archive);
                Files.setLastModifiedTime(
                        content, FileTime.from(entry.getLastModifiedDate().toInstant()));
            }
        } else {
            try (InputStream plain = packing == Packing.UTF_16 ? asUtf8(in) : packing.decompressed(in)) {
                Path content = newContent(name.replaceFirst("(?<=.)\\.(gz|xz|bz2)$", ""), contents);
                fill(named, content, plain);
                Files.setLastModifiedTime(content, Files.getLastModifiedTime(file));
            }
        }
    }

    private Path newContent(String name, List<Path> contents) throws IOException {
        Path content = Files.createFile(temp.newFile(name));
        contents.add(content);
        return content;
    }

    private static InputStream asUtf8(InputStream in) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                .setCharset(UTF_8)
                .get();
    }

    private Path copy(Path named, String name, InputStream in) throws IOException {
        Path file = temp.newFile(name);
        fill(named, file, in);
        return file;
    }

    private void fill(Path named, Path file, InputStream in) throws IOException {
        // A decompressor that meets damage loses what it had read in that call, so the calls are small.
        byte[] buffer = new byte[BUFFER / 16];
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                unpackedBytes += count;
                if (unpackedBytes > MAX_BYTES) {
                    throw new UnreadableFileException(
                            named,
                            "unpacks to more than " + Unit.BYTES.format((double) MAX_BYTES)
                                    + ", the most that is read at once. Open a part of it.");
                }
                progress.reached(0);
                try {
                    out.write(buffer, 0, count);
                } catch (IOException e) {
                    throw new WriteFailure(named, e);
                }
            }
        }
    }

    /** A full disk is no damage to the archive. */
    private static final class WriteFailure extends IOException {
        WriteFailure(Path named, IOException cause) {
            super(named.getFileName() + " could not be unpacked to the temporary folder: " + cause.getMessage(), cause);
        }
    }
}
