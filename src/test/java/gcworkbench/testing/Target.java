package gcworkbench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.jvm.launch.ChildProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** A JVM that a test starts in order to watch it. It does as its standard input says, and ends with that input. */
public final class Target implements AutoCloseable {
    public static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private static final String SOURCE = """
            import java.io.*;
            import java.lang.management.*;

            public class Service {
                static final Object[] recent = new Object[500];
                static Object chain;
                static byte[][] kept = new byte[0][];

                public static void main(String[] arguments) throws Exception {
                    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                    System.out.println("ok");
                    for (String line; (line = in.readLine()) != null; System.out.println("ok")) {
                        String[] words = line.split(" ");
                        int blocks = words.length > 1 ? Integer.parseInt(words[1]) * 64 : 0;
                        if (words[0].equals("allocate")) {
                            for (int index = 0; index < blocks; index++) recent[index % 500] = new byte[16368];
                        } else if (words[0].equals("keep")) {
                            kept = new byte[blocks][16368];
                        } else if (words[0].equals("fill")) {
                            byte[] answer = "ok\\n".getBytes();
                            System.out.write(answer, 0, System.in.available());
                            try {
                                while (true) chain = new Object[] {chain, new byte[4000]};
                            } catch (OutOfMemoryError e) {
                                System.out.write(answer, 0, answer.length);
                                System.in.read();
                                return;
                            }
                        } else if (words[0].equals("collect")) {
                            for (int index = 1; index < blocks / 64; index++) System.gc();
                            System.gc();
                        } else if (words[0].equals("pools")) {
                            for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
                                System.out.print(pool.getType().name().concat(":").concat(pool.getName()).concat("="));
                                System.out.println(pool.getUsage().getUsed());
                            }
                        }
                    }
                }
            }
            """;

    private static final Path CLASSES = compile();

    private final Process process;
    private final Path output;
    private int answers = 1;

    /** {@code java} is the command up to the class path. */
    public Target(Path folder, List<String> java, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of("-cp", CLASSES.toString(), "Service"));
        command.addAll(List.of(arguments));
        output = Files.createTempFile(folder, "output", ".txt");
        process = ChildProcess.builder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        awaitAnswer();
    }

    public static Target start(Path folder, String... flags) throws IOException {
        return start(THIS_JDK, folder, flags);
    }

    public static Target start(Path jdk, Path folder, String... flags) throws IOException {
        return new Target(folder, java(jdk, flags));
    }

    public static List<String> java(Path jdk, String... flags) {
        List<String> java = new ArrayList<>(List.of(jdk.resolve("bin/java").toString(), "-Xmx64m"));
        java.addAll(List.of(flags));
        return java;
    }

    private static Path compile() {
        try {
            Path classes =
                    Files.createDirectories(Path.of("target", "watched-service").toAbsolutePath());
            Path source = Files.writeString(classes.resolve("Service.java"), SOURCE);
            ToolProvider.getSystemJavaCompiler()
                    .run(null, null, null, "--release", "8", "-Xlint:-options", source.toString());
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long pid() {
        return process.pid();
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** "allocate MIB", "keep MIB", "fill", "collect [TIMES]" or "pools". Returns when the JVM has done it. After "fill" it does no more. */
    public void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        answers++;
        awaitAnswer();
    }

    private void awaitAnswer() {
        Rig.until(() -> !process.isAlive()
                || Files.readAllLines(output).stream().filter("ok"::equals).count() >= answers);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** All that it has printed besides its answers. */
    public List<String> printed() throws IOException {
        return Files.readAllLines(output).stream()
                .filter(line -> !line.equals("ok"))
                .toList();
    }

    /** Lets it end by itself. */
    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        Rig.until(() -> !process.isAlive());
    }
}
