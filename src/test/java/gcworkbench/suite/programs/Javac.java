package gcworkbench.suite.programs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles the sources in the folder that its first argument names, into the second. */
public final class Javac {
    private Javac() {}

    public static void main(String[] arguments) throws Exception {
        try (Stream<Path> files = Files.list(Paths.get(arguments[0]))) {
            String[] options = Stream.concat(Stream.of("-proc:none", "-d", arguments[1]), files.map(Path::toString))
                    .toArray(String[]::new);
            System.exit(ToolProvider.getSystemJavaCompiler().run(System.in, System.out, System.err, options));
        }
    }
}
