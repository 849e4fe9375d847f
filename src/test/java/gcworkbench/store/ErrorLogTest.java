package gcworkbench.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorLogTest {
    @Test
    void anyLoggerOfOursWritesItsStackTraceIntoTheHome() throws IOException {
        String what = "A test failed on purpose at " + System.nanoTime();
        System.getLogger(getClass().getName()).log(System.Logger.Level.WARNING, what, new IllegalStateException());
        System.getLogger("javax.management.remote").log(System.Logger.Level.WARNING, "routine " + what);
        assertThat(Files.readString(ErrorLog.file(Home.standard())))
                .containsSubsequence(
                        what, "IllegalStateException", "at " + getClass().getName())
                .doesNotContain("routine " + what);
    }

    @Test
    void theLogStaysBounded(@TempDir Path folder) throws IOException {
        Home home = new Home(folder);
        for (int entry = 0; entry < 50; entry++) {
            ErrorLog.append(home, "x".repeat(100_000), null);
        }
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isBetween(1_000_000L, 2_400_000L);
        }
    }
}
