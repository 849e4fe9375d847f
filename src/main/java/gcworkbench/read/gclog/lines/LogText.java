package gcworkbench.read.gclog.lines;

import gcworkbench.read.gclog.syntax.LogSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The text of one log file, which can be read any number of times.
 *
 * @param unwrapper null if the lines are as the JVM wrote them
 */
public record LogText(
        Source source, Supplier<LogSyntax> syntax, @Nullable Unwrapper unwrapper) {
    /** Opens the text at its first byte. */
    public interface Source {
        InputStream open() throws IOException;
    }
}
