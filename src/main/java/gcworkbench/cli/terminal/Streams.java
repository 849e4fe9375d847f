package gcworkbench.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import gcworkbench.model.PlainText;
import java.io.Console;
import java.io.PrintStream;

/** Results go to standard output; progress and messages to standard error, where a terminal has one line for progress. */
public final class Streams {
    private static final int PROGRESS_WIDTH = 79;

    private final PrintStream out;
    private final PrintStream err;
    private final boolean terminal;
    private int progressLength;

    private Streams(PrintStream out, PrintStream err, boolean terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    public static Streams standard() {
        return new Streams(
                new PrintStream(System.out, true, UTF_8), new PrintStream(System.err, true, UTF_8), hasTerminal());
    }

    // On JDK 22 to 24 there is a console even when the streams are redirected.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    public PrintStream out() {
        clearProgress();
        return out;
    }

    public PrintStream err() {
        clearProgress();
        return err;
    }

    public boolean isTerminal() {
        return terminal;
    }

    public void printMessage(String message) {
        err().println(PlainText.forTerminal(message));
    }

    public void print(JsonElement json) {
        out().println(new GsonBuilder()
                .setPrettyPrinting()
                .serializeNulls()
                .disableHtmlEscaping()
                .create()
                .toJson(json));
    }

    /** Shown only on a terminal, until something else is written. */
    public synchronized void progress(String text) {
        if (terminal) {
            String line = text.substring(0, Math.min(text.length(), PROGRESS_WIDTH));
            err.print("\r" + line + " ".repeat(Math.max(0, progressLength - line.length())));
            err.flush();
            progressLength = line.length();
        }
    }

    private synchronized void clearProgress() {
        if (progressLength > 0) {
            err.print("\r" + " ".repeat(progressLength) + "\r");
            err.flush();
            progressLength = 0;
        }
    }
}
