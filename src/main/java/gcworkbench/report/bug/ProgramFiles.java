package gcworkbench.report.bug;

import gcworkbench.model.setup.Program;
import gcworkbench.store.files.AtomicFile;
import gcworkbench.store.run.ZipWriter;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Copies a program's jar, source file, class path and module path into a report, as they are. */
final class ProgramFiles {
    static final String FOLDER = "program/";

    private static final Set<String> TAKE_PATHS = Set.of("-cp", "-classpath", "--class-path", "-p", "--module-path");

    private final ZipWriter zip;
    private final Set<String> omissions;
    private final Map<Path, String> copies = new HashMap<>();

    ProgramFiles(ZipWriter zip, Set<String> omissions) {
        this.zip = zip;
        this.omissions = omissions;
    }

    /** Returns the cleaned arguments, with the paths of the copies in place of the originals. */
    List<String> add(Program program, List<String> cleaned) throws IOException {
        List<String> arguments = new ArrayList<>(cleaned);
        List<String> given = program.arguments();
        int main = program.mainIndex();
        for (int index = 0; index <= main; index++) {
            String before = index == 0 ? "" : given.get(index - 1);
            boolean isList = index < main && TAKE_PATHS.contains(before);
            if (isList
                    || (index == main
                            && (program.isSourceFile()
                                    || program.arguments().subList(0, main).contains("-jar")))) {
                List<String> paths = new ArrayList<>();
                for (String part :
                        isList ? List.of(given.get(index).split(File.pathSeparator)) : List.of(given.get(index))) {
                    String wildcard = part.endsWith("*") ? "/*" : "";
                    Path source = Path.of(program.workingFolder()).resolve(part.replaceFirst("\\*$", ""));
                    paths.add(copy(source.normalize()) + wildcard);
                }
                arguments.set(index, String.join(":", paths));
            }
        }
        omissions.add(
                copies.isEmpty()
                        ? "The program's code is not included, since its arguments name no jar, source file or class path."
                        : "The program's code is included as it is, and has not been cleaned.");
        omissions.add("Files that the program reads, or that its own arguments name, are not included.");
        return arguments;
    }

    private String copy(Path source) throws IOException {
        String known = copies.get(source);
        if (known != null) {
            return known;
        }
        String target = FOLDER + (copies.size() + 1);
        if (Files.isDirectory(source)) {
            copyCode(source, target);
        } else if (Files.isRegularFile(source) && AtomicFile.extension(source).matches("jar|java|zip")) {
            target += "/" + source.getFileName();
            zip.add(target, out -> Files.copy(source, out));
        } else {
            omissions.add(
                    "An entry of the program's class path is not a jar or a source file on this machine, and is left out.");
        }
        copies.put(source, target);
        return target;
    }

    /** Only class files and jars: the rest of a folder may be anything. */
    private void copyCode(Path folder, String target) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(path -> AtomicFile.extension(path).matches("class|jar"))
                    .toList()) {
                zip.add(
                        target + "/" + folder.relativize(file).toString().replace('\\', '/'),
                        out -> Files.copy(file, out));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
