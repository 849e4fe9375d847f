package gcworkbench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.ShellWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs other programs, the packaged jar among them. */
public final class Shell {
    public static final Path JAR = Path.of("target", "gc-workbench.jar").toAbsolutePath();
    public static final String JAVA =
            Jdk.tool(Path.of(System.getProperty("java.home")), "java").toString();

    /** How a program ended. */
    public record Result(int exitCode, String out, String err) {
        public JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    private Shell() {}

    /** The jar's command line, with no display. Leading -D options go to its JVM. */
    public static ProcessBuilder workbench(String arguments) {
        List<String> words = ShellWords.split(arguments);
        List<String> command = new ArrayList<>(List.of(JAVA));
        words.stream().takeWhile(word -> word.startsWith("-D")).forEach(command::add);
        Collections.addAll(command, "-jar", JAR.toString());
        words.stream().dropWhile(word -> word.startsWith("-D")).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("DISPLAY");
        return builder;
    }

    public static Result runWorkbench(String arguments) {
        return run(workbench(arguments), "");
    }

    public static Result run(String... command) {
        return run(new ProcessBuilder(command), "");
    }

    public static Result run(ProcessBuilder builder, String input) {
        try {
            Process process = builder.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            return finish(process);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Result finish(Process process) {
        CompletableFuture<String> out = text(process.getInputStream());
        CompletableFuture<String> err = text(process.getErrorStream());
        try {
            return new Result(
                    process.onExit().orTimeout(10, TimeUnit.MINUTES).join().exitValue(), out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    private static CompletableFuture<String> text(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
    }

    public static String quoted(Path path) {
        return ShellWords.join(List.of(path.toString()));
    }
}
