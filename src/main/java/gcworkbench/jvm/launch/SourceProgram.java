package gcworkbench.jvm.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.setup.Jdk;
import gcworkbench.model.setup.Program;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program in one .java file, compiled beforehand so that javac is not on its chart. */
public record SourceProgram(Program source, Jdk jdk, Path runFolder) {
    /** In the run's folder. */
    public static final String CLASSES = "program-classes";

    private static final Pattern COMMENTS_AND_TEXT = Pattern.compile(
            "(?s)/\\*.*?\\*/|//[^\\n]*+|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'");
    private static final Pattern TYPE_OR_BRACE =
            Pattern.compile("[{}]|\\b(public\\s+(?:\\w+\\s+)*?)?(?:class|interface|enum|record)\\s+([\\p{L}\\w$]+)");
    private static final Set<String> COMPILER_OPTIONS =
            Set.of("--add-modules", "--add-exports", "--module-path", "-p", "--source", "--enable-preview");

    private record TopType(String name, boolean isPublic) {}

    private Path file() {
        return Path.of(source.workingFolder()).resolve(source.arguments().get(source.mainIndex()));
    }

    /** To be run in the program's working folder. */
    public List<String> compileCommand() throws IOException {
        if (!Files.exists(jdk.tool("javac"))) {
            throw new IOException(
                    jdk.label() + " has no javac to compile " + source.mainName() + " with. Choose a full JDK.");
        }
        List<String> command =
                new ArrayList<>(List.of(jdk.tool("javac").toString(), "-proc:none", "-encoding", "UTF-8"));
        Collections.addAll(command, "-d", runFolder.resolve(CLASSES).toString(), "-cp", classPath());
        List<String> options = source.options();
        for (int index = 0; index < options.size(); index++) {
            String option = options.get(index);
            if (COMPILER_OPTIONS.contains(option.split("=")[0])) {
                command.add(option);
                if (!option.contains("=") && !option.equals("--enable-preview")) {
                    command.add(options.get(++index));
                }
            }
        }
        if (options.contains("--enable-preview") && !options.contains("--source")) {
            Collections.addAll(command, "--source", Integer.toString(jdk.feature()));
        }
        command.add(fileForCompiler().toString());
        return command;
    }

    /** Unlike {@code java File.java}, javac insists that a public class is in a file of its name. */
    private Path fileForCompiler() throws IOException {
        Optional<String> wanted = topTypes(code()).stream()
                .filter(TopType::isPublic)
                .map(type -> type.name() + ".java")
                .findFirst();
        if (wanted.isEmpty() || wanted.get().equals(source.mainName())) {
            return file();
        }
        return Files.copy(
                file(), Files.createDirectories(runFolder.resolve(CLASSES)).resolve(wanted.get()));
    }

    /** The same program as a class path and a main class. */
    public Program compiled() throws IOException {
        String code = code();
        Matcher packageName = Pattern.compile("\\bpackage\\s+([^\\s;]+)").matcher(code);
        String prefix = packageName.find() ? packageName.group(1) + "." : "";
        // As the launcher does: the first class if it has a main method, else the one named after the file.
        String mainClass = Stream.concat(
                        topTypes(code).stream().map(TopType::name),
                        Stream.of(source.mainName().replaceFirst("\\.java$", "")))
                .map(prefix::concat)
                .filter(this::mentionsMain)
                .findFirst()
                .orElseThrow(() -> new IOException(source.mainName() + " has no main method."));
        List<String> arguments = new ArrayList<>(source.options());
        int level = arguments.indexOf("--source");
        if (level >= 0) {
            arguments.subList(level, level + 2).clear();
        }
        Collections.addAll(arguments, "-cp", runFolder.resolve(CLASSES) + File.pathSeparator + classPath(), mainClass);
        arguments.addAll(source.arguments()
                .subList(source.mainIndex() + 1, source.arguments().size()));
        return new Program(arguments, source.workingFolder());
    }

    /** Whether the class file has the constant "main": tag 1, length 4. */
    private boolean mentionsMain(String className) {
        try {
            Path classFile = runFolder.resolve(CLASSES).resolve(className.replace('.', '/') + ".class");
            return Files.readString(classFile, StandardCharsets.ISO_8859_1).contains("\1\0\4main");
        } catch (IOException e) {
            return false;
        }
    }

    private String classPath() {
        return source.classPath().isEmpty() ? "." : String.join(File.pathSeparator, source.classPath());
    }

    private String code() throws IOException {
        return COMMENTS_AND_TEXT
                .matcher(new String(Files.readAllBytes(file()), UTF_8))
                .replaceAll(" ");
    }

    private static List<TopType> topTypes(String code) {
        List<TopType> types = new ArrayList<>();
        int depth = 0;
        for (Matcher token = TYPE_OR_BRACE.matcher(code); token.find(); ) {
            if (token.group(2) == null) {
                depth += token.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                types.add(new TopType(token.group(2), token.group(1) != null));
            }
        }
        return types;
    }
}
