package gcworkbench.jvm.digest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gcworkbench.model.setup.Program;
import gcworkbench.model.setup.ShellWords;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the files that a program's code is loaded from: its jars, its class files, or its sources. */
final class CodeFiles {
    /** The default class path is the working folder, which may be a whole home. */
    private static final int MOST_VISITED = 100_000;

    private static final Pattern IDENTIFIER =
            Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+");

    private final Path folder;
    private final Set<Path> found = new LinkedHashSet<>();
    private int visited;

    private CodeFiles(Path folder) {
        this.folder = folder;
    }

    /** In the order in which the JVM looks at them. Throws if there are too many to look through. */
    static Set<Path> of(Program program) throws IOException {
        CodeFiles files = new CodeFiles(Path.of(program.workingFolder()));
        files.add(files.withArgumentFiles(program));
        return files.found;
    }

    static boolean isArchive(Path file) {
        return !file.toString().endsWith(".class") && !file.toString().endsWith(".java");
    }

    private Program withArgumentFiles(Program program) throws IOException {
        Program expanded = program;
        for (int count = 0; count < program.arguments().size() && expanded.mainIndex() >= 0; count++) {
            List<String> words = new ArrayList<>(expanded.arguments());
            int main = expanded.mainIndex();
            if (!words.get(main).startsWith("@")) {
                break;
            }
            Path file = folder.resolve(words.remove(main).substring(1));
            if (!Files.isRegularFile(file)) {
                throw new IOException("Reading a pipe would take its content from the JVM");
            }
            words.addAll(main, ShellWords.split(Files.readString(file).replaceAll("(?m)^#.*", "")));
            expanded = new Program(words, program.workingFolder());
        }
        return expanded;
    }

    private void add(Program program) throws IOException {
        int main = program.mainIndex();
        if (main < 0) {
            return;
        }
        List<String> words = program.arguments();
        List<String> paths = new ArrayList<>();
        for (int index = 0; index < main; index++) {
            String[] option = words.get(index).split("=", 2);
            if (Program.takesCodePath(option[0])) {
                paths.add(option.length > 1 ? option[1] : words.get(index + 1));
            }
        }
        if (program.isSourceFile()) {
            Path source = folder.resolve(words.get(main)).toAbsolutePath().normalize();
            List<Path> beside = new ArrayList<>();
            collect(requireNonNull(source.getParent()), ".java", beside);
            addSource(source, beside);
        } else if (words.subList(0, main).contains("-jar")) {
            addEntry(folder.resolve(words.get(main)));
        } else if (paths.isEmpty()) {
            paths.add(requireNonNullElse(System.getenv("CLASSPATH"), "."));
        }
        boolean modules = words.subList(0, main).stream().anyMatch(word -> word.matches("-p|--module-path(=.*)?"));
        for (String path : paths) {
            for (String entry : path.split(File.pathSeparator, -1)) {
                Path place = folder.resolve(entry.replaceFirst("\\*$", ""));
                if (entry.endsWith("*") || modules) {
                    addChildren(place, modules);
                }
                if (!entry.endsWith("*")) {
                    addEntry(place);
                }
            }
        }
    }

    /** The jars of {@code lib/*}, or the modules in a folder of the module path. */
    private void addChildren(Path place, boolean foldersToo) throws IOException {
        for (Path child : children(place)) {
            if (child.toString().endsWith(".jar") || (foldersToo && Files.isDirectory(child))) {
                addEntry(child);
            }
        }
    }

    private void addEntry(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            List<Path> classes = new ArrayList<>();
            collect(entry, ".class", classes);
            found.addAll(classes);
        } else if (Files.isRegularFile(entry) && found.add(entry.normalize())) {
            for (String linked : manifestClassPath(entry)) {
                addEntry(entry.resolveSibling(linked.replace("%20", " ")).normalize());
            }
        }
    }

    private static List<String> manifestClassPath(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            Manifest manifest = file.getManifest();
            String path = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            return path == null || path.isBlank()
                    ? List.of()
                    : List.of(path.strip().split("\\s+"));
        }
    }

    /** A source file, and those beside it that it names, which the compiler finds by itself. */
    private void addSource(Path source, List<Path> beside) throws IOException {
        if (!Files.isRegularFile(source) || !found.add(source)) {
            return;
        }
        Set<String> named = IDENTIFIER
                .matcher(Files.readString(source, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        for (Path other : beside) {
            if (named.contains(String.valueOf(other.getFileName()).replace(".java", ""))) {
                addSource(other, beside);
            }
        }
    }

    /** Looks only into folders that could be packages. */
    private void collect(Path place, String extension, List<Path> into) throws IOException {
        for (Path child : children(place)) {
            String name = String.valueOf(child.getFileName());
            if (name.endsWith(extension) && Files.isRegularFile(child)) {
                into.add(child);
            } else if (IDENTIFIER.matcher(name).matches() && !Files.isSymbolicLink(child)) {
                collect(child, extension, into);
            }
        }
    }

    private List<Path> children(Path place) throws IOException {
        if (!Files.isDirectory(place) || !Files.isReadable(place)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(place)) {
            List<Path> sorted = children.limit(MOST_VISITED).sorted().toList();
            visited += sorted.size();
            if (visited >= MOST_VISITED) {
                throw new IOException("Too many files to look through");
            }
            return sorted;
        }
    }
}
