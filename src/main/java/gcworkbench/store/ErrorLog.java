package gcworkbench.store;

import gcworkbench.product.Product;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.text.MessageFormat;
import java.time.Instant;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the workbench's own errors, with their stack traces, in its home. The JDK finds this class as a service, so that
 * any {@link System.Logger} writes here, and no library's logging reaches a terminal.
 */
public final class ErrorLog extends System.LoggerFinder {
    /** Past this size the log is moved aside, replacing the one that was moved aside before. */
    private static final long MAX_BYTES = 1 << 20;

    public static Path file(Home home) {
        return home.folder().resolve("errors.log");
    }

    public static void record(String what, Throwable failure) {
        System.getLogger(ErrorLog.class.getName()).log(System.Logger.Level.ERROR, what, failure);
    }

    @Override
    public System.Logger getLogger(String name, Module module) {
        // The JDK warns of what is routine here, such as a JVM that ends during a poll.
        return new FileLogger(
                name, name.startsWith("gcworkbench") ? System.Logger.Level.WARNING : System.Logger.Level.ERROR);
    }

    static synchronized void append(Home home, String message, @Nullable Throwable failure) {
        StringWriter entry = new StringWriter();
        PrintWriter out = new PrintWriter(entry);
        out.println(Instant.now() + " " + Product.NAME + " " + Product.version() + ", Java " + Runtime.version() + ": "
                + message);
        if (failure != null) {
            failure.printStackTrace(out);
        }
        Path file = file(home);
        try {
            Files.createDirectories(home.folder());
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, entry.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            System.err.print(entry);
        }
    }

    private record FileLogger(String getName, Level lowest) implements System.Logger {
        @Override
        public boolean isLoggable(Level level) {
            return level.getSeverity() >= lowest.getSeverity();
        }

        @Override
        public void log(Level level, @Nullable ResourceBundle bundle, String message, @Nullable Throwable failure) {
            if (isLoggable(level)) {
                append(Home.standard(), message, failure);
            }
        }

        @Override
        public void log(Level level, @Nullable ResourceBundle bundle, String format, Object @Nullable ... values) {
            log(
                    level,
                    bundle,
                    values == null || values.length == 0 ? format : MessageFormat.format(format, values),
                    (Throwable) null);
        }
    }
}
