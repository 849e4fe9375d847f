package gcworkbench.read.unpack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;

/** The outermost layer around a file's contents, told by its first bytes and never by its name. */
enum Packing {
    NONE,
    UTF_16,
    GZIP,
    BZIP2,
    XZ,
    ZIP,
    TAR;

    private static final int HEAD_BYTES = 512;

    /** Four times what the strongest preset of xz needs. */
    private static final int XZ_MEMORY_KIB = 256 << 10;

    static Packing of(Path file) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(HEAD_BYTES);
        }
        for (byte value : head) {
            // Plain text does not pay for loading the libraries.
            if (value < '\t') {
                return ofBinary(head);
            }
        }
        return NONE;
    }

    private static Packing ofBinary(byte[] head) {
        if (GzipCompressorInputStream.matches(head, head.length)) {
            return GZIP;
        } else if (ZipArchiveInputStream.matches(head, head.length)) {
            return ZIP;
        } else if (BZip2CompressorInputStream.matches(head, head.length)) {
            return BZIP2;
        } else if (XZCompressorInputStream.matches(head, head.length)) {
            return XZ;
        } else if (TarArchiveInputStream.matches(head, head.length)) {
            return TAR;
        }
        int[] mark = {head[0] & 0xff, head.length > 1 ? head[1] & 0xff : 0};
        return ByteOrderMark.UTF_16LE.matches(mark) || ByteOrderMark.UTF_16BE.matches(mark) ? UTF_16 : NONE;
    }

    boolean isArchive() {
        return this == ZIP || this == TAR;
    }

    ArchiveInputStream<?> entries(InputStream in) {
        return this == ZIP ? new ZipArchiveInputStream(in, "UTF-8", true, true) : new TarArchiveInputStream(in);
    }

    /** Several compressed files that were joined with cat read as one. */
    InputStream decompressed(InputStream in) throws IOException {
        return switch (this) {
            case GZIP -> new GZIPInputStream(in, 1 << 16);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case XZ ->
                XZCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .setMemoryLimitKiB(XZ_MEMORY_KIB)
                        .get();
            default -> in;
        };
    }
}
