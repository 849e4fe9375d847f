package gcworkbench.jvm.watch.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogCopierTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream copy = new ByteArrayOutputStream();
    private long clock;

    private void append(String text) throws IOException {
        Path log =
                Files.writeString(folder.resolve("gc.log"), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Files.setLastModifiedTime(log, FileTime.fromMillis(1000 * ++clock));
    }

    private LogCopier copier() {
        return new LogCopier(new RotatingLog(folder, "gc.log"), line -> true, copy);
    }

    @Test
    void everyLineIsCopiedOnceAcrossTwoRotationsBetweenTwoLooks() throws IOException {
        try (LogCopier copier = copier()) {
            append("1\n2");
            copier.copyNew();
            assertThat(copy.toString(UTF_8)).isEqualTo("1\n");
            append("2\n");
            Files.move(folder.resolve("gc.log"), folder.resolve("gc.log.1"));
            append("3\n");
            Files.move(folder.resolve("gc.log"), folder.resolve("gc.log.0"));
            append("4\n");
            copier.copyNew();
            copier.copyNew();
            assertThat(copy.toString(UTF_8)).isEqualTo("1\n22\n3\n4\n");
        }
    }

    @Test
    void aLogThatWasThereIsFollowedFromItsLastWholeLineAndThroughATruncation() throws IOException {
        append("old\nne");
        try (LogCopier copier = copier()) {
            copier.skipToEnd();
            append("w\n");
            copier.copyNew();
            Files.writeString(folder.resolve("gc.log"), "written anew, and longer\n");
            copier.copyNew();
            assertThat(copy.toString(UTF_8)).isEqualTo("new\nwritten anew, and longer\n");
        }
    }
}
